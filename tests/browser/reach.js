// What tests/browser/test_reach.py asks of the page.
(() => {
  const CONTROLS =
    "button, input, select, textarea, summary, a[href], [data-act], [data-move], [data-tip], [data-cell]";
  const shadow = () => document.querySelector(".sheepwidgets").shadowRoot;
  const name = (one) => one.cloneNode().outerHTML.slice(0, 160);
  const isShown = (one) => one.checkVisibility() && getComputedStyle(one).display !== "none";
  const controls = () =>
    [...shadow().querySelectorAll(CONTROLS)].filter(
      (one) => isShown(one) && !one.matches(":disabled, [aria-disabled=true], [data-skip]"),
    );
  /** A file chooser is hidden in its label. */
  const face = (one) => (one.matches(".unseen") ? one.closest("label") : one);
  const look = (one) =>
    [one, ...[...one.children].slice(0, 4)]
      .map((part) => getComputedStyle(part))
      .map((style) => [style.outline, style.stroke, style.strokeWidth, style.filter, style.opacity])
      .join();
  const looks = new Map();

  /** Where the arrows lead from the focus. Beside a stepper's board, left and right step through the game. */
  const spread = (first) => {
    const steps = shadow().querySelector("[data-steps]") && !first.closest(".board, .choices, .tools, .odds");
    const keys = ["ArrowDown", "ArrowUp", ...(steps ? [] : ["ArrowRight", "ArrowLeft"])];
    const group = first.closest("[data-group]");
    const wanted = new Set(controls().filter((one) => group && one.closest("[data-group]") === group));
    const found = new Set();
    const explore = (here) => {
      found.add(here);
      wanted.delete(here);
      looks.set(here, look(face(here)));
      // Two fields may have one centre, and then no arrow tells them apart.
      const isField = here.matches("svg :not([data-move], [data-act], [data-cell])");
      for (const key of isField ? [...keys, "PageDown"] : keys) {
        if (!wanted.size) return;
        here.focus({ preventScroll: true });
        here.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
        if (!found.has(shadow().activeElement)) explore(shadow().activeElement);
      }
    };
    explore(first);
    first.focus({ preventScroll: true });
  };
  const isInView = (one) => {
    const box = face(one).getBoundingClientRect();
    return box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth;
  };
  const isHit = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const parts = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];
    const hits = (across, down) => {
      const top = shadow().elementFromPoint(x + width * across, y + height * down);
      // What only explains itself may lie under another piece, as a street does under a dog.
      return (
        one.contains(top) || (one.matches("svg :not([data-move], [data-act])") && top?.closest("[data-tip]"))
      );
    };
    return parts.some((across) => parts.some((down) => hits(across, down)));
  };

  let faults = [];
  document.body.insertAdjacentHTML("afterbegin", "<button id=before>Before</button>");
  document.body.insertAdjacentHTML("beforeend", "<button id=after>After</button>");
  document.addEventListener("keyup", (event) => {
    const focused = shadow().activeElement;
    if (event.key !== "Tab" || !focused) return;
    if (!isInView(focused)) faults.push(`out of view: ${name(focused)}`);
    spread(focused);
  });

  window.reach = {
    start() {
      looks.clear();
      faults = [];
      document.querySelector("#before").focus();
    },
    isOut: () => document.activeElement.id === "after",
    keyFaults: () => [
      ...faults,
      ...controls()
        .filter((one) => !looks.has(one))
        .map((one) => `not reached: ${name(one)}`),
      ...[...looks]
        .filter(([one, focused]) => focused === look(face(one)))
        .map(([one]) => `no sign of focus: ${name(one)}`),
    ],
    touchFaults: () => [
      ...controls()
        .filter((one) => !one.closest("[data-follow]")) // a finger drags such a map to what is out of view
        .map(face)
        .filter(
          (one) => !isHit(one) && !(one.scrollIntoView({ block: "center", inline: "center" }), isHit(one)),
        )
        .map((one) => `covered: ${name(one)}`),
      ...[...shadow().querySelectorAll(".scene *:not(svg *, [data-piece])")] // a tile is dragged
        .filter((one) => !/auto|manipulation|pan-y/.test(getComputedStyle(one).touchAction))
        .map((one) => `stops scrolling: ${name(one)}`),
    ],
    /** Focus a control of a kind that is not in `tried`, and return that kind. */
    focusAnother(tried) {
      const kind = ({ dataset }) => dataset.act ?? dataset.move?.split(" ")[0];
      const control = controls().findLast((one) => kind(one) && !tried.includes(kind(one)));
      control?.focus();
      return control && kind(control);
    },
    showsFocus() {
      const focused = shadow().activeElement;
      return !!focused?.matches(":focus-visible") && isInView(focused);
    },
  };
})();
