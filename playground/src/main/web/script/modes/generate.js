import { button, byId, find, input, messageOf, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { count, t } from "../i18n.js";
import { ICE_TOOLS } from "../model/tools.js";
import { toolTile } from "../ui/tool-tile.js";
import { solvedScene } from "./mode.js";
/** @import { Frame, Mode } from "./mode.js" */
/** @import { Order } from "../engine.js" */
/** @import { Workspace } from "../workspace.js" */

const BUDGET_MS = 60_000;

/** @implements {Mode} */
export class GenerateMode {
  #workspace;
  /** A worker apart from the solver's, so that the page goes on and Cancel is instant. @type {Engine | null} */
  #worker = null;
  /** A function, so that it follows a change of language. @type {() => [string, "good" | "bad" | ""]} */
  #note = () => ["", ""];
  #began = 0;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    byId("order-tiles").append(...ICE_TOOLS.map((tile) => toolTile("order", tile, "checkbox")));
    byId("order").onsubmit = (event) => {
      event.preventDefault();
      this.#generate();
    };
    button("order-go").onclick = (event) => {
      if (!this.#worker) return;
      event.preventDefault();
      this.#stop(() => [t("cancelled"), ""]);
    };
  }

  undo() {
    this.#workspace.undo();
  }

  redo() {
    this.#workspace.redo();
  }

  /** @returns {Frame} */
  render() {
    const progress = find("order-progress", HTMLProgressElement);
    progress.hidden = !this.#worker;
    progress.value = (performance.now() - this.#began) / BUDGET_MS;
    setText(button("order-go"), t(this.#worker ? "cancel" : "generateLevel"));
    button("order-go").classList.toggle("primary", !this.#worker);
    setText(byId("order-note"), ...this.#note());
    return { scene: solvedScene(this.#workspace), status: t("generateHelp"), keys: [] };
  }

  async #generate() {
    const worker = (this.#worker = new Engine());
    this.#began = performance.now();
    this.#note = () => [t("searching"), ""];
    const ticking = setInterval(() => this.#workspace.refresh(), 200);
    this.#workspace.refresh();
    try {
      await this.#search(worker, readOrder());
    } catch (error) {
      if (worker === this.#worker) this.#stop(() => [t("badOrder", messageOf(error)), "bad"]);
    } finally {
      clearInterval(ticking);
    }
  }

  /** @type {(worker: Engine, order: Order) => Promise<void>} */
  async #search(worker, order) {
    await worker.order(order);
    const [seed] = crypto.getRandomValues(new Int32Array(1));
    let nearest = 0;
    for (let index = 0; performance.now() - this.#began < BUDGET_MS; index++) {
      const { level, moves } = await worker.attempt(seed, index);
      if (level) {
        this.#workspace.open(level);
        this.#stop(() => [t("generated"), "good"]);
        return;
      }
      if (Math.abs(moves - order.moves) < Math.abs(nearest - order.moves)) nearest = moves;
      this.#note = () => [t("searchingSoFar", count(index + 1), count(nearest)), ""];
    }
    this.#stop(() => [t("noneFound", count(nearest)), "bad"]);
  }

  /** @param {() => [string, "good" | "bad" | ""]} note */
  #stop(note) {
    this.#worker?.close();
    this.#worker = null;
    this.#note = note;
    this.#workspace.refresh();
  }
}

/** @returns {Order} */
function readOrder() {
  return {
    rows: input("order-rows").valueAsNumber,
    columns: input("order-columns").valueAsNumber,
    rule: input("order-stop").checked ? "slide:stop" : "slide",
    moves: input("order-moves").valueAsNumber,
    tiles: ICE_TOOLS.filter((tile) => input(`order-${tile}`).checked),
    noTraps: input("order-no-traps").checked,
    unique: input("order-unique").checked,
  };
}
