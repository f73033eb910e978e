import { button, byId, find, input, messageOf, setAvailable, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { count, say, t } from "../i18n.js";
import { equal } from "../model/level.js";
import { ICE_TILES } from "../model/tools.js";
import { toast } from "../ui/toast.js";
import { toolTile } from "../ui/tool-tile.js";
import { solvedScene } from "./mode.js";

/** @import { Frame, Mode } from "./mode.js" */
/** @import { Level } from "../model/level.js" */
/** @import { Order } from "../replies.js" */
/** @import { Workspace } from "../workspace.js" */

const BUDGET_MS = 60_000;

/** A function, so that it follows a change of language. @typedef {() => [string, "good" | "bad" | ""]} Note */

/** @implements {Mode} */
export class GenerateMode {
  #workspace;
  /** A worker apart from the solver's, so that the page goes on and Cancel is instant. @type {Engine | null} */
  #worker = null;
  /** @type {Note} */
  #note = () => ["", ""];
  #began = 0;
  /** The last level that was made. @type {Level | null} */
  #made = null;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    byId("order-tiles").append(...ICE_TILES.map((tile) => toolTile("order", tile, "checkbox")));
    byId("order").oninput = () => workspace.refresh();
    byId("order").onsubmit = (event) => {
      event.preventDefault();
      this.generate(false);
    };
    button("order-go").onclick = (event) => {
      // The second half of a double click would replace the level that the first has made.
      if (event.detail > 1) event.preventDefault();
    };
    button("order-cancel").onclick = () => this.#stop(() => [t("cancelled"), ""]);
    button("order-play").onclick = () => this.#made && workspace.play(this.#made);
  }

  /** Whether the level on the board is the one that it made last. */
  get isShown() {
    return this.#made !== null && equal(this.#made, this.#workspace.level);
  }

  undo() {
    this.#workspace.undo();
  }

  redo() {
    this.#workspace.redo();
  }

  /** @returns {Frame} */
  render() {
    byId("order-running").hidden = !this.#worker;
    find("order-progress", HTMLProgressElement).value =
      (performance.now() - this.#began) / BUDGET_MS;
    setAvailable(button("order-go"), !this.#worker);
    button("order-play").hidden = !this.#made || this.#worker !== null;
    input("order-no-traps").disabled = input("order-pieces").valueAsNumber > 1;
    setText(byId("order-note"), ...this.#note());
    return { scene: solvedScene(this.#workspace), status: t("generateHelp"), keys: [] };
  }

  /** @param {boolean} thenPlay */
  async generate(thenPlay) {
    if (this.#worker || !find("order", HTMLFormElement).reportValidity()) return;
    const workspace = this.#workspace;
    const before = workspace.level;
    const worker = (this.#worker = new Engine());
    this.#began = performance.now();
    this.#note = () => [t("searching"), ""];
    const ticking = setInterval(() => workspace.refresh(), 200);
    workspace.refresh();
    try {
      const level = await this.#search(worker, readOrder());
      if (level)
        this.#deliver(level, workspace.level === before && !byId("mode-generate").hidden, thenPlay);
    } catch (error) {
      if (worker === this.#worker) this.#stop(() => [t("badOrder", messageOf(error)), "bad"]);
    } finally {
      clearInterval(ticking);
    }
  }

  /** @type {(worker: Engine, order: Order) => Promise<Level | void>} */
  async #search(worker, order) {
    await worker.order(order);
    const [seed] = crypto.getRandomValues(new Int32Array(1));
    for (let index = 0; ; index++) {
      const { level, shortfalls } = await worker.attempt(seed, index);
      if (level) return level;
      if (performance.now() - this.#began > BUDGET_MS)
        return this.#stop(() => [t("noneFound", say(shortfalls)), "bad"]);
      this.#note = () => [t("searchingSoFar", count(index + 1), say(shortfalls)), ""];
    }
  }

  /**
   * Someone who has gone on to draw or to play keeps their board.
   *
   * @type {(level: Level, isAwaited: boolean, thenPlay: boolean) => void}
   */
  #deliver(level, isAwaited, thenPlay) {
    this.#made = level;
    this.#stop(() => [t(this.isShown ? "generated" : "generatedWaits"), "good"]);
    if (!isAwaited) toast(t("generatedElsewhere"));
    else if (thenPlay) this.#workspace.play(level);
    else this.#workspace.open(level, { secret: true });
  }

  /** @param {Note} note */
  #stop(note) {
    this.#worker?.close();
    this.#worker = null;
    this.#note = note;
    this.#workspace.refresh();
  }
}

/** @returns {Order} */
function readOrder() {
  const pieces = input("order-pieces").valueAsNumber;
  return {
    rows: input("order-rows").valueAsNumber,
    columns: input("order-columns").valueAsNumber,
    rule: input("order-stop").checked ? "slide:stop" : "slide",
    moves: input("order-moves").valueAsNumber,
    pieces,
    thinWalls: input("order-thin-walls").valueAsNumber,
    tiles: ICE_TILES.filter((tile) => input(`order-${tile}`).checked),
    noTraps: input("order-no-traps").checked && pieces === 1,
    unique: input("order-unique").checked,
  };
}
