// The keyed renderer. It compares each scene with the last one, not with the page, so what the browser keeps
// for itself (focus, an open <details>, typed text) stays. Text only ever becomes text nodes.
import type { Shape } from "./dom.ts";
import type { Scene } from "./types.ts";

const NAMESPACES: Record<string, string> = {
  svg: "http://www.w3.org/2000/svg",
  math: "http://www.w3.org/1998/Math/MathML",
};
/** "71/960 ≈ 7.4%" stays on one line. Two fractions, or a long one, could be too wide and be cut in a figure. */
const EQUALS_AFTER_FRACTION = /(\/[\d,\u202f]{1,6}) ([=≈]) (?![\d,\u202f]+\/)/g;
const drawn = new WeakMap<Node, { key: string; scene: Scene | string }>();

interface Changes {
  fresh: Shape[];
  /** To remove what holds the focus lays the page out, so it is hidden at first, and removed last. */
  leaving?: Shape;
}

/** Make `parent` hold `scenes`, and return the elements that are new. */
export function patch(parent: Element, scenes: (Scene | string)[]): Shape[] {
  const changes: Changes = { fresh: [] };
  patchChildren(parent, scenes, changes);
  changes.leaving?.remove();
  return changes.fresh;
}

function patchChildren(parent: Element, scenes: (Scene | string)[], changes: Changes): void {
  const old = new Map<string, ChildNode>();
  for (const node of parent.childNodes) old.set(drawn.get(node)?.key ?? "", node);

  const counts = new Map<string, number>();
  const nodes = scenes.map((scene) => {
    const kind = typeof scene === "string" ? "" : `${scene[0]} ${scene[1].key ?? ""}`;
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    const key = `${kind} ${count}`;
    const node = old.get(key) ?? create(parent, scene, changes.fresh);
    old.delete(key);
    update(node, key, scene, changes);
    return node;
  });

  for (const node of old.values()) {
    if (node instanceof Element && node.matches(":focus-within")) {
      changes.leaving = node as Shape;
      changes.leaving.style.display = "none";
    } else node.remove();
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    if (next === changes.leaving) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function create(parent: Element, scene: Scene | string, fresh: Shape[]): ChildNode {
  if (typeof scene === "string") return document.createTextNode("");
  const element = document.createElementNS(NAMESPACES[scene[0]] ?? parent.namespaceURI, scene[0]) as Shape;
  fresh.push(element);
  return element;
}

function update(node: ChildNode, key: string, scene: Scene | string, changes: Changes): void {
  const last = drawn.get(node)?.scene;
  if (scene === last) return;
  drawn.set(node, { key, scene });
  if (typeof scene === "string") {
    node.nodeValue = scene.replace(EQUALS_AFTER_FRACTION, "$1\u00a0$2\u00a0");
    return;
  }
  const element = node as Shape;
  const [, attributes, ...children] = scene;
  const before = typeof last === "object" ? last[1] : {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "key" || before[name] === value) continue;
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  patchChildren(element, children, changes);
  // A slider that is being dragged is ahead of Python, and must not be pulled back.
  const changed = attributes.value !== undefined && attributes.value !== before.value;
  if (changed && element.matches("input, select, textarea") && !element.matches("[type=range]:active")) {
    (element as HTMLInputElement).value = attributes.value ?? "";
  }
}
