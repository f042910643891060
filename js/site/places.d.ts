// The build writes places.js: where each part of Python is on the site.
declare const places: Record<"pyodide" | "wasm", string> & {
  /** What each kind of page needs before it starts. */
  starts: Record<"page" | "lesson" | "jupyter", { library: string; archives: string[]; bytes: number }>;
  modules: [archives: string[], names: string[]][];
  lock: unknown;
};
export default places;
