// A game's symbols. Most are not on the table, and a page that held them all would be slow to appear.
import { patch } from "./patch.ts";
import type { Scene } from "./types.ts";

/**
 * Returns what makes a scene ready: it defines the symbols that the scene uses, in `holder`, and puts the
 * backdrops where the scene includes them. Parts that it has met come back as the same objects.
 */
export function drawingWith(symbols: Scene[], holder: Element): (scene: Scene) => Scene {
  const unused = new Map(symbols.map((symbol) => [`#${symbol[1].id}`, symbol]));
  const used: Scene[] = [];
  const met = new WeakMap<Scene, Scene>();
  const include = (scene: Scene): Scene => {
    const known = met.get(scene);
    if (known) return known;
    const [tag, attributes, ...children] = scene;
    const id = attributes.href ?? "";
    const symbol = unused.get(id);
    let whole: Scene = [
      tag,
      attributes,
      ...children.map((one) => (typeof one === "string" ? one : include(one))),
    ];
    if (symbol && "data-include" in attributes)
      whole = ["g", { key: id }, ...(include(symbol).slice(2) as Scene[])];
    else if (symbol && unused.delete(id)) used.push(include(symbol));
    met.set(scene, whole);
    return whole;
  };
  // A pattern or a gradient is not named by an href.
  for (const [id, [tag]] of unused) if (tag !== "g" && tag !== "symbol") include(["use", { href: id }]);
  let defined = -1;
  return (scene) => {
    const whole = include(scene);
    if (used.length > defined) patch(holder, [["svg", { "aria-hidden": "true" }, ["defs", {}, ...used]]]);
    defined = used.length;
    return whole;
  };
}
