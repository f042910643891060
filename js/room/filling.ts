// A table fills the window under the bars above it. src/fit.ts leaves free the page's scroll padding.
const MOST_OF_WINDOW = 0.35;
const MARGIN = 8;

export function fillUnderBars(main: HTMLElement): void {
  const { style } = document.documentElement;
  const measure = (): void => {
    const table = [...main.querySelectorAll(".sheepwidgets")].find((host) =>
      host.shadowRoot?.querySelector(".fitted"),
    );
    const above = table ? table.getBoundingClientRect().top + scrollY - MARGIN : 0;
    const padding = `${above < innerHeight * MOST_OF_WINDOW ? Math.ceil(above) : 0}px`;
    if (style.scrollPaddingTop === padding) return;
    style.scrollPaddingTop = padding;
    dispatchEvent(new Event("resize"));
  };
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(main);
}
