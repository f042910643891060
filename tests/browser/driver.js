// The half of lab.py that runs in the page. It drives JupyterLab through its own commands, not its menus.
window.labDriver = (() => {
  let panel;

  const app = () => window.jupyterapp;
  const session = () => panel.sessionContext;
  const kernel = () => session().session?.kernel;
  const paint = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const plain = (error) => error.traceback.join("\n").replace(/\x1b\[[0-9;]*m/g, "");

  async function until(holds) {
    while (!holds()) await new Promise((done) => setTimeout(done, 20));
    return holds();
  }

  async function kernelAnswers() {
    await until(() => kernel()?.connectionStatus === "connected");
    await kernel().info;
    await run("");
  }

  // anywidget adds its element first and fills it later, so an empty leaf is a widget still to be drawn.
  function isDrawn(output) {
    if (output.textContent.startsWith("Loading widget")) return false;
    const leaves = [output, ...output.querySelectorAll(".lm-Widget:not(.jupyter-widgets, .jp-OutputArea)")];
    return leaves.every((node) => node.shadowRoot || node.hasChildNodes());
  }

  async function widgetsDrawn(within) {
    await until(() => [...within.querySelectorAll(".jp-OutputArea-output.lm-Panel")].every(isDrawn));
    await paint();
  }

  async function attach(path) {
    await until(app);
    await app().restored;
    panel = await app().commands.execute("docmanager:open", { path });
    await Promise.all([panel.revealed, panel.context.ready, session().ready]);
    app().shell.collapseLeft();
    app().shell.collapseRight();
    await kernelAnswers();
    await until(() => !document.getElementById("jupyterlab-splash"));
    await widgetsDrawn(panel.node);
  }

  async function runAll() {
    app().shell.activateById(panel.id);
    await until(() => app().shell.currentWidget === panel);
    await app().commands.execute("notebook:run-all-cells");
    await widgetsDrawn(panel.node);
    panel.content.activeCellIndex = 0;
    await paint();
    panel.content.outerNode.scrollTop = 0;
    await paint();
    const outputs = panel.model.toJSON().cells.flatMap((cell) => cell.outputs ?? []);
    return outputs.filter((output) => output.output_type === "error").map(plain);
  }

  // A rehearsed result is shown before Python has the move, and code could overtake it on another thread.
  const isAnswered = () =>
    [...document.querySelectorAll(".sheepwidgets")].every((one) => !one.shadowRoot?.querySelector("[data-rehearsed]"));

  async function run(code) {
    if (!kernel()) throw new Error("This notebook has no kernel.");
    await until(isAnswered);
    const future = kernel().requestExecute({ code, store_history: false, stop_on_error: false });
    let printed = "";
    future.onIOPub = ({ header, content }) => {
      if (header.msg_type === "stream" && content.name === "stdout") printed += content.text;
    };
    const { content } = await future.done;
    return {
      printed,
      error: content.status === "ok" ? null : content.traceback ? plain(content) : "aborted",
    };
  }

  async function secondView(index) {
    const views = () => [...document.querySelectorAll(".jp-LinkedOutputView")];
    const before = views();
    panel.content.activeCellIndex = index;
    await app().commands.execute("notebook:create-output-view", { path: panel.context.path, index });
    const view = await until(() => views().find((node) => !before.includes(node)));
    await until(() => view.querySelector(".jp-OutputArea-output"));
    await widgetsDrawn(view);
    return view.id;
  }

  // Only what an empty JupyterLab has may be left, or the next notebook's test could depend on this one's.
  async function putAway() {
    await session().shutdown();
    panel.context.model.dirty = false;
    panel.dispose();
    panel = undefined;
    await paint();
    if (document.fullscreenElement || document.querySelector(".sheepwidgets, .jp-OutputArea, .jp-Dialog"))
      throw new Error("The window is not empty.");
  }

  return {
    attach,
    putAway,
    runAll,
    run,
    secondView,
    cellCount: () => panel.model.cells.length,
    save: () => panel.context.save(),
    shutDown: () => session().shutdown(),
    async restart() {
      await session().restartKernel();
      await kernelAnswers();
    },
  };
})();
