// anywidget 0.11 gives a widget's code 2 s to load. Past that, as on a slow or busy machine, it still draws
// the widget and still sends its clicks, but for ever drops all that Python sends: frames and answers alike.
// No public interface lifts that limit or brings a widget back, so this uses two private ones, and
// pyproject.toml admits only the anywidget with which tests/browser/test_slow_machine.py passes.
import type { Model } from "./types.ts";

type Listener = (message: unknown) => Promise<void>;

/** What a Jupyter host keeps behind anywidget's model. */
interface JupyterModel {
  _handle_comm_msg: Listener;
  comm?: { on_msg(listener: Listener): void; send(data: { method: string }): void };
}

const NOTHING = { content: { data: { method: "nothing" } } };

/** If this widget is deaf, hand its messages to ipywidgets' own listener. One that hears is left as it is. */
export async function restoreHearing(model: Model, catchUp: () => void): Promise<void> {
  if (!model.widget_manager?.create_view) return; // marimo has a runtime of its own, with no such limit
  const inner = model.set({}) as JupyterModel | undefined;
  if (!inner?.comm || !inner._handle_comm_msg) return;
  try {
    await inner._handle_comm_msg(NOTHING);
  } catch (error) {
    if (!String(error).includes("Failed to initialize model")) return;
    const ipywidgets: JupyterModel = Object.getPrototypeOf(Object.getPrototypeOf(inner));
    inner.comm.on_msg(ipywidgets._handle_comm_msg.bind(inner));
    // The traits and the frames that were dropped meanwhile.
    inner.comm.send({ method: "request_state" });
    catchUp();
  }
}
