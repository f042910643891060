// What a turn needs and a player cannot see without scrolling: outside the window, cut by a box, or covered.
(root) => {
  const PARTS = ".board, .banner, .note, .curtain, [data-own], header .tool, [data-fold], .transport > *";
  const CHOICES = ".board :is([data-move], [data-piece], [data-cell], form button), :is(.banner, .note, .curtain, .cutting-in) button";
  const shadow = root.getRootNode();
  const above = (one) => one.parentElement ?? one.getRootNode().host;
  const frames = new Map([[undefined, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }]]);
  /** What is left of the window inside an element. A board counts as cutting what spills from it. */
  const frameOf = (one) => {
    if (frames.has(one)) return frames.get(one);
    let frame = frameOf(above(one));
    const cuts = one.matches(".board") || getComputedStyle(one).overflowY !== "visible";
    if (cuts && !one.matches("html, body")) {
      const box = one.getBoundingClientRect();
      frame = {
        left: Math.max(frame.left, box.left),
        top: Math.max(frame.top, box.top),
        right: Math.min(frame.right, box.right),
        bottom: Math.min(frame.bottom, box.bottom),
      };
    }
    frames.set(one, frame);
    return frame;
  };
  const faultOf = (one) => {
    const box = one.getBoundingClientRect();
    if (!box.width && !box.height) return null;
    // A drawn control's box takes in its halo, and the way to it, so only its middle counts.
    const drawn = one instanceof SVGElement;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const { left, top, right, bottom } = drawn ? { left: x, right: x, top: y, bottom: y } : box;
    const frame = frameOf(above(one));
    const out = Math.max(frame.left - left, frame.top - top, right - frame.right, bottom - frame.bottom);
    if (out > 1) return `${Math.round(out)} px out of view`;
    if (drawn || !one.matches(CHOICES)) return null;
    if (Math.min(box.width, box.height) < 23.5) return "too small to tap";
    const hit = shadow.elementFromPoint(x, y);
    return one.contains(hit) || (one.closest(".curtain ~ .board") && hit?.closest(".curtain")) ? null : "covered";
  };
  // For a finger, Une vie de chien keeps its squares large. Walks of over three steps may then take a drag to see.
  const isFar = (one) =>
    matchMedia("(pointer: coarse)").matches &&
    one.dataset.move?.startsWith("go ") &&
    one.dataset.move.match(/\w\d+/g).length > 3;
  const name = (one) => one.dataset.move ?? one.dataset.cell ?? one.dataset.act ?? one.getAttribute("class");
  const wanted = [...root.querySelectorAll(`${PARTS}, ${CHOICES}, .board > * > :not(.unseen)`)];
  if (!root.querySelector(".banner")) return ["there is no table"];
  return wanted
    .filter((one) => one.checkVisibility() && !isFar(one))
    .flatMap((one) => [faultOf(one)].filter(Boolean).map((fault) => `${name(one)}: ${fault}`));
};
