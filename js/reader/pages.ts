// A lesson, a section at a time. Every cell still runs: the style only hides those of the other sections.
import { type Bar, element } from "./bar.ts";
import type { Cell, Panel } from "./types.ts";

interface Section {
  title: string;
  cells: Cell[];
}

interface Place {
  index: number;
  title: string;
  top: number;
}

/** What comes before the first heading is on the first page. */
function sectionsOf(cells: Cell[]): Section[] {
  const sections: Section[] = [];
  let current: Section = { title: "", cells: [] };
  for (const cell of cells) {
    const heading =
      cell.model.type === "markdown" && cell.model.sharedModel.getSource().match(/^\s*## +(.+)/);
    if (heading) {
      current = {
        title: heading[1]?.replace(/[*`$]/g, "") ?? "",
        cells: sections.length ? [] : current.cells,
      };
      sections.push(current);
    }
    current.cells.push(cell);
  }
  return sections;
}

export function showInPages(panel: Panel, bar: Bar): void {
  const sections = sectionsOf(panel.content.widgets);
  if (sections.length < 2) return;
  const { words } = bar;
  const scroller = panel.content.outerNode;
  const key = `sw-place ${location.pathname} ${panel.context.path}`;
  const place = recall(key, sections);

  const button = (className: string, to: () => number): HTMLButtonElement =>
    element("button", { type: "button", className, onclick: () => turn(to()) });
  const [back, next] = [button("back", () => place.index - 1), button("next", () => place.index + 1)];
  const steps = sections.map(({ title }, index) => {
    const step = Object.assign(
      button("", () => index),
      { title, ariaLabel: `${index + 1}. ${title}` },
    );
    step.append(element("span", {}, title));
    return step;
  });
  const count = element("span", { id: "sw-count" });
  back.textContent = `← ${words.back}`;
  bar.addProgress(count, element("nav", { id: "sw-steps", ariaLabel: words.sections }, ...steps));
  scroller.append(element("nav", { id: "sw-turn", ariaLabel: words.turn }, back, next));

  function draw(): void {
    sections.forEach(({ cells }, index) => {
      for (const cell of cells) cell.node.classList.toggle("sw-away", index !== place.index);
    });
    steps.forEach((step, index) => {
      step.ariaCurrent = index === place.index ? "step" : null;
      step.classList.toggle("passed", index < place.index);
    });
    const following = sections[place.index + 1];
    count.textContent = `${place.index + 1} / ${sections.length}`;
    next.textContent = `${words.next.replace("{name}", () => following?.title ?? "")} →`;
    [back.hidden, next.hidden] = [place.index === 0, !following];
  }

  function turn(index: number): void {
    Object.assign(place, { index, title: sections[index]?.title, top: 0 });
    draw();
    const heading = sections[index]?.cells[0]?.node.querySelector<HTMLElement>("h1, h2");
    if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
    scroller.scrollTop = 0;
    remember(key, place);
  }

  draw();
  // The widgets arrive one by one, so the place is held until the pupil moves.
  const holding = new ResizeObserver(() => scroller.scrollTo(0, place.top));
  holding.observe(panel.content.viewportNode);
  const follow = (): void => {
    if (bar.showsCode) return;
    place.top = scroller.scrollTop;
    remember(key, place);
  };
  const release = (): void => {
    if (document.body.dataset.state === "loading") return;
    holding.disconnect();
    scroller.addEventListener("scroll", follow, { passive: true });
  };
  for (const type of ["pointerdown", "wheel", "keydown", "click"])
    window.addEventListener(type, release, true);
}

/** The teacher may have moved the section since, or removed it. */
function recall(key: string, sections: Section[]): Place {
  try {
    const { index, title, top }: Place = JSON.parse(localStorage.getItem(key) ?? "{}");
    const found =
      sections[index]?.title === title ? index : sections.findIndex((each) => each.title === title);
    if (found >= 0) return { index: found, title, top };
  } catch {
    // A browser that keeps nothing starts at the beginning.
  }
  return { index: 0, title: sections[0]?.title ?? "", top: 0 };
}

function remember(key: string, place: Place): void {
  try {
    localStorage.setItem(key, JSON.stringify(place));
  } catch {
    // The bar has said that this browser keeps nothing.
  }
}
