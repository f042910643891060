// Light or dark. Every host says so in its own way, but all of them set the colour of their text.

/** A computed colour reads `rgb(236, 238, 237)`, or in marimo `color(srgb 0.92 0.93 0.93)`. */
function isPale(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = colour.match(/\b[\d.]+/g)?.map(Number) ?? [];
  return (red + green + blue) * (colour.startsWith("color(") ? 255 : 1) > 400;
}

export function followTheme(host: HTMLElement, root: HTMLElement, signal: AbortSignal): void {
  const look = (): void => {
    if (!host.isConnected) return;
    const isDark = isPale(getComputedStyle(host).color);
    for (const element of [root, host]) element.toggleAttribute("data-dark", isDark);
  };
  const restyled = new MutationObserver(look);
  for (const element of [document.documentElement, document.body]) {
    restyled.observe(element, { attributes: true });
  }
  const attached = new ResizeObserver(look);
  attached.observe(root);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", look, { signal });
  signal.addEventListener("abort", () => {
    restyled.disconnect();
    attached.disconnect();
  });
  look();
}
