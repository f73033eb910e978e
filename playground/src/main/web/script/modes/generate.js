import { button, byId, find, input, messageOf, setAvailable, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { count, say, t } from "../i18n.js";
import { equal } from "../model/level.js";
import { ICE_TILES } from "../model/tools.js";
import { toast } from "../ui/toast.js";
import { toolButton } from "../ui/tool-button.js";
import { solvedScene } from "./mode.js";

/** @import { Frame, Mode } from "./mode.js" */
/** @import { Level } from "../model/level.js" */
/** @import { GeneratorRequest } from "../replies.js" */
/** @import { Workspace } from "../workspace.js" */

const BUDGET_MS = 60_000;

/** A function, so that it follows a change of language. @typedef {() => [string, "good" | "bad" | ""]} Note */

/** @implements {Mode} */
export class GenerateMode {
  #workspace;
  /** A worker of its own, so that the page stays responsive and Cancel is instant. @type {Engine | null} */
  #worker = null;
  /** @type {Note} */
  #note = () => ["", ""];
  #startTime = 0;
  /** The last level that was made. @type {Level | null} */
  #generated = null;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    byId("request-tiles").append(
      ...ICE_TILES.map((tile) => toolButton("request", tile, "checkbox")),
    );
    byId("request").oninput = () => workspace.refresh();
    byId("request").onsubmit = (event) => {
      event.preventDefault();
      this.generate(false);
    };
    button("request-go").onclick = (event) => {
      // The second half of a double click would replace the level that the first has made.
      if (event.detail > 1) event.preventDefault();
    };
    button("request-cancel").onclick = () => this.#stop(() => [t("cancelled"), ""]);
    button("request-play").onclick = () => this.#generated && workspace.play(this.#generated);
  }

  /** Whether the level on the board is the one that it made last. */
  get isShown() {
    return this.#generated !== null && equal(this.#generated, this.#workspace.level);
  }

  undo() {
    this.#workspace.undo();
  }

  redo() {
    this.#workspace.redo();
  }

  /** @returns {Frame} */
  render() {
    byId("request-running").hidden = !this.#worker;
    find("request-progress", HTMLProgressElement).value =
      (performance.now() - this.#startTime) / BUDGET_MS;
    setAvailable(button("request-go"), !this.#worker);
    button("request-play").hidden = !this.#generated || this.#worker !== null;
    input("request-no-traps").disabled = input("request-pieces").valueAsNumber > 1;
    setText(byId("request-note"), ...this.#note());
    return { scene: solvedScene(this.#workspace), status: t("generateHelp"), keys: [] };
  }

  /** @param {boolean} thenPlay */
  async generate(thenPlay) {
    if (this.#worker || !find("request", HTMLFormElement).reportValidity()) return;
    const workspace = this.#workspace;
    const before = workspace.level;
    const worker = (this.#worker = new Engine());
    this.#startTime = performance.now();
    this.#note = () => [t("searching"), ""];
    const ticking = setInterval(() => workspace.refresh(), 200);
    workspace.refresh();
    try {
      const level = await this.#search(worker, readRequest());
      if (level)
        this.#deliver(level, workspace.level === before && !byId("mode-generate").hidden, thenPlay);
    } catch (error) {
      if (worker === this.#worker) this.#stop(() => [t("badRequest", messageOf(error)), "bad"]);
    } finally {
      clearInterval(ticking);
    }
  }

  /** @type {(worker: Engine, request: GeneratorRequest) => Promise<Level | void>} */
  async #search(worker, request) {
    await worker.configure(request);
    const [seed] = crypto.getRandomValues(new Int32Array(1));
    for (let index = 0; ; index++) {
      const { level, shortfalls } = await worker.attempt(seed, index);
      if (level) return level;
      if (performance.now() - this.#startTime > BUDGET_MS)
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
    this.#generated = level;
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

/** @returns {GeneratorRequest} */
function readRequest() {
  const pieces = input("request-pieces").valueAsNumber;
  return {
    rows: input("request-rows").valueAsNumber,
    columns: input("request-columns").valueAsNumber,
    rule: input("request-stop").checked ? "slide:stop" : "slide",
    moves: input("request-moves").valueAsNumber,
    pieces,
    thinWalls: input("request-thin-walls").valueAsNumber,
    tiles: ICE_TILES.filter((tile) => input(`request-${tile}`).checked),
    noTraps: input("request-no-traps").checked && pieces === 1,
    unique: input("request-unique").checked,
  };
}
