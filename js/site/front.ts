// The site's front page: its language, and a QR code for each link. The address is known only here.
import { encode } from "uqr";

const QUIET_ZONE = 4;
const LOCAL = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0|)$/;

function find<Found extends Element = HTMLElement>(within: Element, selector: string): Found {
  return within.querySelector(selector) as Found;
}

/** The language in the address, else the first of the browser's that we speak, else the first. */
function showLanguage(versions: HTMLElement[]): HTMLElement {
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const spoken = wanted.flatMap((tag) =>
    versions.filter((one) => one.lang === tag.toLowerCase().split("-")[0]),
  );
  const shown = (spoken[0] ?? versions[0]) as HTMLElement;
  for (const version of versions) version.hidden = version !== shown;
  document.documentElement.lang = shown.lang;
  return shown;
}

function drawCode(svg: SVGElement, address: string): void {
  const { size, data } = encode(address, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  find(svg, "path").setAttribute("d", squares.join(""));
}

function listenForSharing(version: HTMLElement): void {
  const dialog = find<HTMLDialogElement>(version, "dialog");
  const [address, copied] = [find(dialog, ".address"), find(dialog, ".copied")];
  find(dialog, ".local").hidden = !LOCAL.test(location.hostname);
  for (const button of version.querySelectorAll<HTMLElement>("[data-link]")) {
    button.addEventListener("click", () => {
      const { href } = new URL(button.dataset.link ?? "", location.href);
      find(dialog, "h2").textContent = button.dataset.title ?? "";
      address.textContent = href;
      copied.textContent = "";
      drawCode(find<SVGElement>(dialog, ".code"), href);
      dialog.showModal();
    });
  }
  find(dialog, ".copy").addEventListener("click", async () => {
    let done = true;
    try {
      await navigator.clipboard.writeText(address.textContent ?? "");
    } catch {
      // A school's own server may have no HTTPS, and then the page has no clipboard.
      getSelection()?.selectAllChildren(address);
      done = document.execCommand("copy");
    }
    copied.textContent = copied.dataset[done ? "done" : "failed"] ?? "";
  });
}

listenForSharing(showLanguage([...document.querySelectorAll<HTMLElement>(".version")]));
