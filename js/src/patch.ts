// The keyed renderer. It compares each scene with the last one, not with the page, so what the browser keeps
// for itself (focus, an open <details>, typed text) stays. Text only ever becomes text nodes.
import type { Shape } from "./dom.ts";
import type { Scene } from "./types.ts";

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap<Node, { key: string; attributes: Record<string, string> }>();

/** Make `parent` hold `scenes`, and return the elements that are new. */
export function patch(parent: Element, scenes: (Scene | string)[], fresh: Shape[] = []): Shape[] {
  const old = new Map<string, ChildNode>();
  for (const node of parent.childNodes) old.set(drawn.get(node)?.key ?? "", node);

  const counts = new Map<string, number>();
  const nodes = scenes.map((scene) => {
    const kind = typeof scene === "string" ? "" : `${scene[0]} ${scene[1].key ?? ""}`;
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    const key = `${kind} ${count}`;
    const node = old.get(key) ?? create(parent, scene, fresh);
    old.delete(key);
    update(node, key, scene, fresh);
    return node;
  });

  for (const node of old.values()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return fresh;
}

function create(parent: Element, scene: Scene | string, fresh: Shape[]): ChildNode {
  if (typeof scene === "string") return document.createTextNode("");
  const inSvg = scene[0] === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, scene[0]) : document.createElement(scene[0]);
  fresh.push(element);
  return element;
}

function update(node: ChildNode, key: string, scene: Scene | string, fresh: Shape[]): void {
  if (typeof scene === "string") {
    if (node.nodeValue !== scene) node.nodeValue = scene;
    drawn.set(node, { key, attributes: {} });
    return;
  }
  const element = node as Shape;
  const [, attributes, ...children] = scene;
  const before = drawn.get(node)?.attributes ?? {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "key" || before[name] === value) continue;
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  drawn.set(node, { key, attributes });
  patch(element, children, fresh);
}
