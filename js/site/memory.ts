// Small things that a page recalls at the next visit. A browser that refuses them starts afresh.

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The bar says that this browser keeps nothing.
  }
}
