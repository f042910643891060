// A lesson, a section at a time. Turning a page needs no Python.
import { recall, remember } from "./memory.ts";
import { element } from "./news.ts";
import type { Plan } from "./plan.ts";

interface Place {
  index: number;
  title: string;
  top: number;
}

export function showInSections({ path, words }: Plan, onShow: (section: HTMLElement) => void): void {
  const sections = [...document.querySelectorAll<HTMLElement>("main > section")];
  const titles = sections.map((section) => section.dataset.title ?? "");
  if (sections.length < 2) {
    sections.forEach(onShow);
    return;
  }
  const key = `sw-place ${new URL("../notebooks/", import.meta.url).pathname} ${path}`;
  const place = found(recall<Place>(key), titles);

  const button = (className: string, to: () => number): HTMLButtonElement =>
    element("button", { type: "button", className, onclick: () => turn(to()) });
  const [back, next] = [button("back", () => place.index - 1), button("next", () => place.index + 1)];
  const steps = titles.map((title, index) => {
    const step = button("", () => index);
    step.append(element("span", {}, title));
    step.setAttribute("aria-label", `${index + 1}. ${title}`);
    return Object.assign(step, { title });
  });
  const count = element("span", { id: "sw-count" });
  back.textContent = `← ${words.back}`;
  document.getElementById("sw-status")?.after(count);
  document
    .getElementById("sw-news")
    ?.before(element("nav", { id: "sw-steps", ariaLabel: words.sections }, ...steps));
  document
    .querySelector("main")
    ?.append(element("nav", { id: "sw-turn", ariaLabel: words.turn }, back, next));

  function draw(): void {
    sections.forEach((section, index) => {
      section.hidden = index !== place.index;
    });
    steps.forEach((step, index) => {
      step.ariaCurrent = index === place.index ? "step" : null;
      step.classList.toggle("passed", index < place.index);
    });
    const following = titles[place.index + 1];
    count.textContent = `${place.index + 1} / ${sections.length}`;
    next.textContent = `${words.next.replace("{name}", () => following ?? "")} →`;
    [back.hidden, next.hidden] = [place.index === 0, following === undefined];
    onShow(sections[place.index] as HTMLElement);
  }

  function turn(index: number): void {
    Object.assign(place, { index, title: titles[index], top: 0 });
    draw();
    const heading = sections[index]?.querySelector<HTMLElement>("h1, h2");
    if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
    scrollTo(0, 0);
    remember(key, place);
  }

  history.scrollRestoration = "manual";
  draw();
  // The screens change size as they come to life, so the place is held until the pupil moves.
  const holding = new ResizeObserver(() => scrollTo(0, place.top));
  if (place.top) holding.observe(document.body);
  const follow = (): void => remember(key, Object.assign(place, { top: scrollY }));
  const release = (): void => {
    holding.disconnect();
    addEventListener("scroll", follow, { passive: true });
  };
  for (const type of ["pointerdown", "wheel", "keydown", "click"]) addEventListener(type, release, true);
}

/** The teacher may have moved the section since, or removed it. */
function found(place: Place | null, titles: string[]): Place {
  const index = place && (titles[place.index] === place.title ? place.index : titles.indexOf(place.title));
  return place && index !== null && index >= 0
    ? { ...place, index }
    : { index: 0, title: titles[0] ?? "", top: 0 };
}
