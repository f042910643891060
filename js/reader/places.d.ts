// The build writes places.js: where each part of Python is on the site.
declare const places: Record<"pyodide" | "wasm" | "library", string> & {
  bytes: number;
  start: string[];
  onDemand: unknown;
  lock: unknown;
};
export default places;
