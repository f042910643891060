// Light or dark. Every host says so in its own way, but all of them set the colour of their text.

export function followTheme(host: HTMLElement, root: HTMLElement, signal: AbortSignal): void {
  const look = (): void => {
    if (!host.isConnected) return;
    const [red = 0, green = 0, blue = 0] =
      getComputedStyle(host)
        .color.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    root.toggleAttribute("data-dark", red + green + blue > 400);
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
