// What a browser that is too old for the widgets shows in their place.
import { make } from "./dom.ts";

/** sheepwidgets/site/static/notebook.html asks the same, before it loads any script. */
const NEEDS = ["selector(:has(*))", "(container-type: size)", "(color: color-mix(in srgb, red, red))"];
const ADVICE = {
  en: "This browser is too old to play here. Update it (on an iPad or iPhone, update the system), or use another device.",
  fr: "Ce navigateur est trop ancien pour jouer ici. Mettez-le à jour (sur iPad ou iPhone, mettez à jour le système), ou utilisez un autre appareil.",
};

export const isOutdated = (): boolean => !NEEDS.every((need) => CSS.supports(need));

export function showAdvice(el: HTMLElement, picture: string | undefined): () => void {
  const box = make("div", "", el);
  for (const [lang, textContent] of Object.entries(ADVICE))
    Object.assign(make("p", "", box), { lang, textContent });
  if (picture) {
    const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    Object.assign(make("img", "", box), { src, alt: "" }).style.maxWidth = "100%";
  }
  return () => box.remove();
}
