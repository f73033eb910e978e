import { ARROWS, keyName } from "../model/keys.js";
import { isTyping } from "../dom.js";
/** @import { BoardView } from "./view.js" */
/** @import { Mode } from "../modes/mode.js" */

/**
 * Shortcuts work wherever nothing is being typed. Keys that a focused control uses stay its own.
 *
 * @param {BoardView} view
 * @param {() => Mode} mode
 */
export function listenToKeys(view, mode) {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") view.canvas.classList.add("keyboard");
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const key = keyName(event);
    const isForMode = key in ARROWS && mode().ownsArrows;
    if (!isForMode && (isTyping(event) || belongsToControl(event))) return;
    const handled =
      event.ctrlKey || event.metaKey
        ? handleShortcut(mode(), key, event.shiftKey)
        : mode().key?.(key) || handleViewKey(view, key, event.shiftKey);
    if (handled) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (key === "Enter" || key === " ")
    return target.matches("button:not([aria-selected=true]), input:not([type=range])");
  return key in ARROWS && target.matches("input");
}

/** @type {(mode: Mode, key: string, shifted: boolean) => boolean} */
function handleShortcut(mode, key, shifted) {
  if (key === "z" && !shifted) mode.undo();
  else if (key === "z" || key === "y") mode.redo?.();
  else return false;
  return true;
}

/** @type {(view: BoardView, key: string, shifted: boolean) => boolean} */
function handleViewKey(view, key, shifted) {
  const arrow = ARROWS[key];
  const stride = shifted ? 10 : 1;
  if (arrow) {
    view.focus();
    view.moveCursor(arrow[0] * stride, arrow[1] * stride);
  } else if (key === "+" || key === "=") view.zoomIn();
  else if (key === "-") view.zoomOut();
  else if (key === "0") view.fit();
  else return false;
  return true;
}
