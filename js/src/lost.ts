// After a reload, JupyterLab's widget manager (jupyterlab_widgets 3.0.17) looks for each output's model for 2 s,
// and does not look again after its last pause. If the models come during that pause, as on a slow machine,
// the output says "model not found" for good, though its widget is alive.
import type { Manager } from "./types.ts";

const VIEW = "application/vnd.jupyter.widget-view+json";
/** Only an output that failed has this class. */
const FAILED = "jupyter-widgets";
/** The manager's pause is 100 ms, so by now it has given up or found the model. */
const AFTER_ITS_PAUSE_MS = 200;

const isLost = (node: Element): boolean => node.textContent.endsWith("model not found");

function placeOf(node: Element): [cell: number, output: number] {
  const cell = node.closest<HTMLElement>("[data-windowed-list-index]");
  const outputs = [...(cell?.querySelectorAll(".jp-Cell-outputArea > .jp-OutputArea-child") ?? [])];
  return [Number(cell?.dataset.windowedListIndex), outputs.findIndex((output) => output.contains(node))];
}

/** The lost output may be another notebook's, so this one must have a live widget there, and no view of it. */
async function showAgain(lost: Element, manager: Manager): Promise<void> {
  const place = placeOf(lost);
  const output = manager.context?.model.cells.get(place[0])?.outputs?.get(place[1]);
  const id = output?.data[VIEW]?.model_id;
  if (!id || !manager.get_model || !manager.has_model?.(id)) return;
  const views = await Promise.all(Object.values((await manager.get_model(id)).views));
  // Each of our widgets comes here, and another may have been quicker.
  if (!isLost(lost) || views.some(({ el }) => `${placeOf(el)}` === `${place}`)) return;
  lost.classList.remove(FAILED);
  output?.setData({}); // it changes nothing, but has the output drawn again
}

/** Call when a widget's model has come. It mends all of the notebook's outputs, as ours may be in a box. */
export function showLostOutputs(manager?: Manager): void {
  setTimeout(() => {
    for (const output of document.querySelectorAll(`.jp-OutputArea-output.${FAILED}`))
      if (manager && isLost(output)) void showAgain(output, manager);
  }, AFTER_ITS_PAUSE_MS);
}
