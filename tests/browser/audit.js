// What axe-core does not look at: the layout, drawn targets, and the contrast of text on a drawing or a gradient.
window.audit = (() => {
  const LEAST_TARGET = 24;
  const LONGEST_NAME = 16;
  const TARGETS =
    "button, summary, input, select, textarea, label.tool, [data-act], [data-move], [role=button]";
  const styles = new WeakMap();
  const style = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const boxOf = (element) => element.getBoundingClientRect();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const name = (element) =>
    `${lineage(element)
      .filter((one) => one === element || one.classList.length)
      .slice(0, 3)
      .reverse()
      .map((one) => [one.localName, ...one.classList].join("."))
      .join(" ")}` + ` "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("defs, title, option") &&
    !element.closest(".unseen, .symbols") &&
    style(element).clipPath !== "inset(50%)";
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter(isShown);

  const isScrolledAway = (element, box) =>
    lineage(element.parentElement)
      .filter((outer) => style(outer).overflowY === "auto" || outer.matches("[data-map]"))
      .map(boxOf)
      .some((frame) => box.top < frame.top - 1 || box.bottom > frame.bottom + 1 || box.left > frame.right);

  /** Each line of text, as [its element, its box]. */
  const lines = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node instanceof Text && node.data.trim() && isShown(element))
        .flatMap((node) => {
          const range = new Range();
          range.selectNode(node);
          return [...range.getClientRects()].map((box) => [element, box]);
        }),
    );

  /** Text, controls and drawings that leave the window or a box that clips them. A box may scroll, and a map pans. */
  function cutOff(root) {
    const page = document.documentElement;
    const found = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
    const boxes = shown(root, `${TARGETS}, svg:not(svg *), img, table`).map((one) => [one, boxOf(one)]);
    for (const [element, box] of [...lines(root), ...boxes]) {
      // These end in "…" by design: a long name, and the start of an answer, which a click shows whole.
      if (
        element.matches(".marks .chip") ||
        (element.matches(".name") && element.textContent.length > LONGEST_NAME)
      )
        continue;
      const slack = box.height / 4; // a line's box is taller than its letters
      for (const outer of lineage(element)) {
        const { overflowX, contain } = style(outer);
        if (/auto|scroll/.test(overflowX) || outer.matches("[data-map]")) break;
        if (outer !== root && overflowX === "visible" && contain === "none") continue;
        const { left, right, top, bottom } = boxOf(outer);
        if (
          box.left < left - 1 ||
          box.right > right + 1 ||
          box.top < top - slack ||
          box.bottom > bottom + slack
        ) {
          found.push(name(element));
        }
      }
    }
    return found;
  }

  /** Words and figures that a line's end cuts in two, as "0.28" and "65". Only a very long one may be. */
  function cutInTwo(root) {
    const range = new Range();
    const isCut = (node, { index, 0: word }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      return boxes.some((box) => box.top > boxes[0].top + box.height / 2);
    };
    return shown(root, "*:not(svg *)").flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node instanceof Text)
        .flatMap((node) => [...node.data.matchAll(/[\p{L}\d.,%\u202f]+/gu)].filter((word) => isCut(node, word)))
        .filter(([word]) => word.length <= LONGEST_NAME)
        .map(([word]) => `${word} in ${name(element)}`),
    );
  }

  /** WCAG 2.5.8: a small target is allowed if a circle of 24 px on its centre meets no other target, nor such a circle. */
  function smallTargets(root, excused) {
    const inView = (one) => boxOf(one).width && !isScrolledAway(one, boxOf(one));
    const targets = shown(root, TARGETS)
      .filter(inView)
      .map((element) => {
        const box = boxOf(element);
        const isSmall = Math.min(box.width, box.height) < LEAST_TARGET - 0.1;
        return { element, box, isSmall, x: box.x + box.width / 2, y: box.y + box.height / 2 };
      });
    const crowds = ({ x, y }, other) => {
      const { left, right, top, bottom } = other.box;
      const toEdge = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      return (
        toEdge < LEAST_TARGET / 2 - 0.1 ||
        (other.isSmall && Math.hypot(x - other.x, y - other.y) < LEAST_TARGET - 0.1)
      );
    };
    const hasEquivalent = ({ element }) =>
      Object.entries(excused).some(
        ([small, large]) =>
          element.matches(small) && targets.some((other) => !other.isSmall && other.element.matches(large)),
      );
    return targets
      .filter(
        (one) =>
          one.isSmall && targets.some((other) => other !== one && crowds(one, other)) && !hasEquivalent(one),
      )
      .map(
        ({ element, box }) =>
          `${name(element)} ${element.dataset.act ?? ""} ${Math.round(box.width)}×${Math.round(box.height)}`,
      );
  }

  const pixels = async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height);
  };
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
      const part = colour[i] / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const ratio = (a, b) => Math.max(luminance(a), luminance(b)) / Math.min(luminance(a), luminance(b));
  const rgba = (colour) =>
    colour.match(/[\d.]+/g).map((part, i) => part * (colour.startsWith("color(") && i < 3 ? 255 : 1));

  /** Paint all letters in one colour, or with null as they were. */
  function paintText(root, colour) {
    root.querySelector("#repaint")?.remove();
    const rules = `* { -webkit-text-fill-color: ${colour} !important } text, tspan { fill: ${colour} !important }`;
    if (colour) root.insertAdjacentHTML("beforeend", `<style id="repaint">${rules}</style>`);
  }

  /** WCAG 1.4.3, from two pictures of the page: one with no letters, and one that shows where they are. */
  async function faintText(root, withoutText, withMagenta) {
    const [ground, marked] = await Promise.all([withoutText, withMagenta].map(pixels));
    const found = [];
    for (const [element, box] of lines(root)) {
      if (element.closest("[aria-disabled=true], :disabled") || isScrolledAway(element, box)) continue;
      const [drawn, own] = [element instanceof SVGElement, style(element)];
      const [red, green, blue, alpha = 1] = rgba(drawn ? own.fill : own.color);
      const cover = lineage(element).reduce((all, one) => all * style(one).opacity, alpha * own.fillOpacity);
      const ratios = [];
      for (let y = Math.ceil(box.top + scrollY); y < Math.min(box.bottom + scrollY, ground.height); y++) {
        for (let x = Math.max(0, Math.ceil(box.left)); x < Math.min(box.right, ground.width); x++) {
          const at = 4 * (y * ground.width + x);
          if (ground.data[at + 1] === marked.data[at + 1] && ground.data[at] === marked.data[at]) continue;
          const behind = [ground.data[at], ground.data[at + 1], ground.data[at + 2]];
          if (behind.every((part, i) => Math.abs(part - marked.data[at + i]) < 40 * cover)) continue;
          ratios.push(
            ratio(
              [red, green, blue].map((part, i) => cover * part + (1 - cover) * behind[i]),
              behind,
            ),
          );
        }
      }
      const matrix = drawn && element.getScreenCTM();
      const size = parseFloat(own.fontSize) * (drawn ? Math.hypot(matrix.a, matrix.b) : 1);
      const least = size >= (own.fontWeight >= 700 ? 18.66 : 24) ? 3 : 4.5;
      // A line that crosses a letter is not its background, so the worst tenth is left out.
      const worst = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 10)];
      if (worst < least)
        found.push(`${name(element)} ${worst.toFixed(2)} for ${least}, in ${drawn ? own.fill : own.color}`);
    }
    return found;
  }

  return { cutOff, cutInTwo, smallTargets, paintText, faintText };
})();
