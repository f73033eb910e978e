import { button, byId, input, setAvailable } from "../dom.js";
import { count, t } from "../i18n.js";
import { cleared, resized, scattered } from "../model/edits.js";
import { MAX_CELLS, MAX_SIDE, NO_CELL } from "../model/level.js";
import { strokeOf, isAvailable, TOOLS } from "../model/tools.js";
import { toast } from "../ui/toast.js";
import { toolButton } from "../ui/tool-button.js";
import { solvedScene } from "./mode.js";
/** @import { BoardView } from "../board/view.js" */
/** @import { Drag, Frame, Mode } from "./mode.js" */
/** @import { Side } from "../model/tools.js" */
/** @import { Workspace } from "../workspace.js" */

const WALL_DENSITY = 0.18;

/** @implements {Mode} */
export class DrawMode {
  #workspace;
  #view;

  /**
   * @param {Workspace} workspace
   * @param {BoardView} view
   */
  constructor(workspace, view) {
    this.#workspace = workspace;
    this.#view = view;
    byId("tools").append(...TOOLS.map((tool) => toolButton("tool", tool, "radio")));
    byId("tools").onchange = () => workspace.refresh();
    button("undo").onclick = () => this.undo();
    button("redo").onclick = () => this.redo();
    button("clear").onclick = () => workspace.commit(cleared(workspace.level));
    button("scatter").onclick = () => workspace.commit(scattered(workspace.level, WALL_DENSITY));
    input("rows").onchange = input("columns").onchange = () => this.#resize();
    workspace.addEventListener("edit", () => this.#followLevel());
    this.#followLevel();
  }

  get #tool() {
    return TOOLS.find((tool) => input(`tool-${tool}`).checked) ?? "wall";
  }

  undo() {
    this.#workspace.undo();
  }

  redo() {
    this.#workspace.redo();
  }

  /** @type {(cell: number, side?: Side) => Drag} */
  press(cell, side) {
    const workspace = this.#workspace;
    const before = workspace.level;
    const stroke = strokeOf(this.#tool, before, cell, side);
    let made = before;
    /** @param {number} next */
    const moveTo = (next) => {
      // An undo or a new level in mid-stroke ends the stroke.
      if (workspace.level === made) workspace.preview((made = stroke(made, next)));
    };
    moveTo(cell);
    return { moveTo, finish: () => workspace.commit(), cancel: () => workspace.preview(before) };
  }

  /** @param {string} key */
  key(key) {
    if (/^[1-9]$/.test(key)) input(`tool-${TOOLS[Number(key) - 1]}`).click();
    else if (key !== "Enter" && key !== " ") return false;
    else if (this.#view.cursor !== NO_CELL) this.press(this.#view.cursor).finish();
    return true;
  }

  /** @returns {Frame} */
  render() {
    const workspace = this.#workspace;
    setAvailable(button("undo"), workspace.history.past.length > 0);
    setAvailable(button("redo"), workspace.history.future.length > 0);
    return {
      scene: { ...solvedScene(workspace), cursor: this.#view.cursor },
      status: t(`${this.#tool}Help`),
      keys: [
        [t("keyCursor"), "← ↑ → ↓"],
        [t("keyApply"), t("spaceKey")],
        [t("keyTools"), "1 – 9"],
        [t("keyUndo"), "Ctrl Z / Y"],
        [t("keyZoom"), "+ − 0"],
      ],
    };
  }

  #followLevel() {
    const { level, problem } = this.#workspace;
    input("rows").valueAsNumber = level.rows;
    input("columns").valueAsNumber = level.columns;
    for (const tool of TOOLS)
      input(`tool-${tool}`).disabled = !isAvailable(tool, level, problem?.extraTools ?? "");
    byId("tools").classList.toggle("many-starts", !input("tool-extraStart").disabled);
    input(`tool-${input(`tool-${this.#tool}`).disabled ? "wall" : this.#tool}`).checked = true;
  }

  #resize() {
    const sides = [input("rows"), input("columns")];
    const [rows, columns] = sides.map((side) => side.valueAsNumber);
    const fits = Math.max(rows, columns) <= MAX_SIDE && rows * columns <= MAX_CELLS;
    if (fits && sides.every((side) => side.validity.valid)) {
      this.#workspace.commit(resized(this.#workspace.level, rows, columns));
    } else {
      toast(t("badSize", count(MAX_SIDE), count(MAX_CELLS)));
      this.#followLevel();
    }
  }
}
