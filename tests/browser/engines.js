// The half of engines.py that runs in the page.
const [seconds] = arguments;
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));

/** "A >> B" is B in the widgets that lie in A. Without ">>", it is in the page itself. */
function all(selector) {
  const [outer, inner] = selector.split(">>");
  if (!inner) return [...document.querySelectorAll(outer)];
  const widgets = document.querySelectorAll(`${outer} .sheepwidgets`);
  return [...widgets].flatMap((widget) => [...widget.shadowRoot.querySelectorAll(inner)]);
}

async function until(look, wanted = look) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    const found = look();
    if (found) return found;
    await new Promise((done) => setTimeout(done, 50));
  }
  throw new Error(`Waited in vain for ${wanted}. Errors in the page: ${errors}`);
}

function pointOn(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
  return shares
    .flatMap((across) => shares.map((down) => [left + across * width, top + down * height].map(Math.round)))
    .find((point) => element.contains(element.getRootNode().elementFromPoint(...point)));
}

/** Whether the next click falls on a match. One that does not goes no further. */
function landing(selector) {
  return new Promise((done) => {
    const judge = (event) => {
      const isHit = all(selector).some((one) => event.composedPath().includes(one));
      if (!isHit) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      done(isHit);
    };
    addEventListener("click", judge, { capture: true, once: true });
  });
}

/** Where a click would land on the first match that is shown, once that has stopped moving. */
function aim(selector) {
  window.engine.landed = landing(selector);
  let last;
  let still = 0;
  return until(() => {
    const shown = all(selector).filter((one) => one.checkVisibility() && one.ariaDisabled !== "true");
    const point = shown.map(pointOn).find(Boolean);
    if (!point) shown[0]?.scrollIntoView({ block: "center", behavior: "instant" });
    still = point && `${point}` === last ? still + 1 : 0;
    last = `${point}`;
    return still > 1 && point;
  }, selector);
}

window.engine = { all, until, aim, errors };
