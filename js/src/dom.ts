export type Shape = HTMLElement | SVGElement;

export function all(within: ParentNode, selector: string): Shape[] {
  return [...within.querySelectorAll<Shape>(selector)];
}

/** The nearest element at or above an event's target that matches. */
export function targetOf(event: Event, selector: string): Shape | null {
  return event.target instanceof Element ? event.target.closest<Shape>(selector) : null;
}

export function isShown(element: Element): boolean {
  // The older way lays the whole notebook out, once for each widget that is drawn.
  const hasBox = element.checkVisibility?.() ?? element.getClientRects().length > 0;
  return hasBox && !element.closest("details:not([open]) > :not(summary)");
}

export function wantsLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function make(tag: string, className: string, parent: ParentNode): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  parent.append(element);
  return element;
}

/** Keep the current entry of a list in view, without scrolling the notebook. */
export function scrollToCurrent(within: ParentNode): void {
  for (const entry of within.querySelectorAll<HTMLElement>("[data-scrolls] [aria-current]")) {
    const list = entry.closest("[data-scrolls]") as HTMLElement;
    const top = entry.offsetTop - list.scrollTop;
    if (top < 0 || top + entry.offsetHeight > list.clientHeight)
      list.scrollTop += top - list.clientHeight / 3;
  }
}
