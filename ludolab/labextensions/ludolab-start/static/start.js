// A prebuilt JupyterLab extension, written by hand so that it needs no build step.
// It runs a course notebook that is exactly as shipped. Any other notebook of ours gets a Start button.

(() => {
  /** @typedef {any} Lab JupyterLab's objects, whose type definitions are not installed. */

  const WIDGET = "application/vnd.jupyter.widget-view+json";
  /** @type {{ course: Record<string, string[][]>, start: string, why: string }} */
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").ludolab;

  /** @param {Lab} panel @returns {Lab[]} */
  const cellsOf = (panel) => [...(panel.model?.cells ?? [])]; // A tab may be closed at any moment.

  /** @param {Lab} panel */
  function isAsShipped(panel) {
    const cells = cellsOf(panel).map((cell) => [cell.type, cell.sharedModel.getSource()]);
    return JSON.stringify(cells) === JSON.stringify(config.course[panel.context.path]);
  }

  /** @param {Lab} panel */
  const isOurs = (panel) => panel.context.path in config.course || panel.model?.getMetadata("ludolab");

  /** A silent request does not count, so asking leaves the kernel fresh. @param {Lab} kernel */
  async function hasRunNothing(kernel) {
    const reply = await kernel.requestExecute({ code: "", silent: true, store_history: false }).done;
    return reply.content.execution_count === 0;
  }

  /**
   * Widgets of a kernel that has gone would say "model not found". So each shows its picture until the kernel is known.
   * @param {Lab} panel
   * @returns {(() => void)[]} Each puts one widget back.
   */
  function showPictures(panel) {
    /** @param {Lab} outputs @param {number} index @param {Lab} output */
    function swap(outputs, index, output) {
      const { dirty } = panel.model;
      outputs.set(index, output);
      panel.model.dirty = dirty;
      return outputs.get(index);
    }
    return cellsOf(panel).flatMap(({ outputs }) =>
      (outputs?.toJSON() ?? []).flatMap((/** @type {Lab} */ live, /** @type {number} */ index) => {
        const { [WIDGET]: widget, ...data } = live.data ?? {};
        if (!widget || !data["text/html"]) return [];
        const picture = swap(outputs, index, { ...live, data });
        return () => outputs.get(index) === picture && swap(outputs, index, live);
      }),
    );
  }

  /** @param {Lab} app @param {Lab} panel */
  async function run(app, panel) {
    const notebook = panel.content;
    await app.commands.execute("notebook:run-all-cells");
    if (panel.isDisposed) return;
    notebook.activeCellIndex = 0;
    notebook.deselectAll();
    await notebook.scrollToItem(0, "start");
    // After a reload, the saved outputs lead back to the games that the kernel still holds.
    if (panel.context.contentsModel?.writable) await panel.context.save();
  }

  /** A strip under the notebook's toolbar. @param {Lab} panel @param {() => void} press */
  function startBar(panel, press) {
    const bar = document.createElement("div");
    bar.style.cssText =
      "position:absolute;z-index:1;left:0;right:0;height:64px;display:flex;align-items:center;" +
      "justify-content:center;gap:16px;padding:0 12px;background:#fff3cf;color:#23262f;" +
      "font:16px system-ui,sans-serif";
    const button = document.createElement("button");
    button.style.cssText =
      "min-height:48px;padding:0 24px;border:0;border-radius:9px;background:#2456c4;color:#fff;" +
      "font:700 20px system-ui,sans-serif;cursor:pointer";
    button.textContent = config.start;
    button.dataset.action = "start-notebook";
    button.dataset.lmSuppressShortcuts = "true";
    button.onclick = press;
    bar.append(config.why, button);
    const notebook = panel.content.node;
    return {
      show() {
        bar.style.top = `${notebook.offsetTop}px`;
        notebook.style.borderTop = "64px solid transparent";
        panel.node.append(bar);
      },
      remove() {
        notebook.style.borderTop = "";
        bar.remove();
      },
    };
  }

  /** @param {Lab} app @param {Lab} panel @param {Promise<(() => void)[]>} hidden */
  async function watch(app, panel, hidden) {
    const session = panel.sessionContext;
    const [widgets] = await Promise.all([hidden, session.ready, panel.revealed]);
    if (!isOurs(panel) || !cellsOf(panel).some((cell) => cell.type === "code")) return;
    const bar = startBar(panel, () => {
      bar.remove();
      app.shell.activateById(panel.id);
      run(app, panel);
    });
    session.statusChanged.connect((/** @type {Lab} */ _, /** @type {string} */ status) => {
      if (["restarting", "autorestarting", "dead", "terminating"].includes(status)) bar.show();
    });
    session.iopubMessage.connect((/** @type {Lab} */ _, /** @type {Lab} */ message) => {
      if (message.header.msg_type === "display_data" || message.header.msg_type === "execute_result") bar.remove();
    });

    const kernel = session.session?.kernel;
    const fresh = !kernel || (await hasRunNothing(kernel));
    if (panel.isDisposed) return;
    if (!fresh && widgets.length) return widgets.forEach((putBack) => putBack());
    // Lab's command runs whichever notebook is in front, so nothing may be awaited between this test and it.
    if (kernel && fresh && app.shell.currentWidget === panel && isAsShipped(panel)) return run(app, panel);
    bar.show();
  }

  /** @param {Lab} app */
  function activate(app) {
    /** Notebooks that have not yet been in front. @type {WeakMap<Lab, Promise<(() => void)[]>>} */
    const waiting = new WeakMap();
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(/** @type {Lab} */ panel) {
        const hide = () => (isOurs(panel) ? showPictures(panel) : []);
        waiting.set(panel, panel.context.ready.then(hide));
      },
    });
    const look = () => {
      const panel = app.shell.currentWidget;
      const hidden = waiting.get(panel);
      waiting.delete(panel);
      if (hidden) watch(app, panel, hidden);
    };
    app.restored.then(() => {
      app.shell.collapseLeft();
      app.shell.collapseRight();
      app.shell.currentChanged.connect(look);
      look();
    });
  }

  const plugin = { id: "ludolab-start:plugin", autoStart: true, activate };
  const containers = (/** @type {Lab} */ (window)._JUPYTERLAB ??= {});
  containers["ludolab-start"] = { init() {}, get: async () => () => plugin };
})();
