// What a device remembers of the rooms at this address. A browser may forbid storage: then it lasts until a reload.
export class Memory {
  private readonly held = new Map<string, string>();

  constructor(private readonly storage: "localStorage" | "sessionStorage") {}

  get(key: string): string {
    try {
      return this.held.get(key) ?? window[this.storage].getItem(`sheepwidgets ${key}`) ?? "";
    } catch {
      return "";
    }
  }

  /** An empty text forgets. */
  set(key: string, text: string): void {
    this.held.set(key, text);
    try {
      if (text) window[this.storage].setItem(`sheepwidgets ${key}`, text);
      else window[this.storage].removeItem(`sheepwidgets ${key}`);
    } catch {
      // Forbidden, or full.
    }
  }
}

export const device = new Memory("localStorage");
export const tab = new Memory("sessionStorage");

/** Made before it is first sent, so that a welcome which is lost on the way makes no second pupil. */
export function secretFor(key: string): string {
  if (!device.get(key)) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
    device.set(key, bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return device.get(key);
}
