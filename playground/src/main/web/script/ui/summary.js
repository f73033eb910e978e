import { byId, setFacts, setText } from "../dom.js";
import { count, t, tCount } from "../i18n.js";
import { isSlide, NO_CELL, positionOf, symbolAt } from "../model/level.js";
/** @import { Fact } from "../dom.js" */
/** @import { Frame, Summary } from "../modes/mode.js" */
/** @import { Workspace } from "../workspace.js" */

/**
 * Shows the words round the board: the result above it, and the status line below.
 *
 * @type {(workspace: Workspace, frame: Frame) => void}
 */
export function renderSummary(workspace, frame) {
  const { figure, caption, facts } = frame.summary ?? summaryOf(workspace);
  byId("summary").ariaBusy = String(workspace.busy);
  byId("figure").classList.toggle("words", !/^\d/.test(figure));
  setText(byId("figure"), figure);
  setText(byId("caption"), caption);
  setFacts(byId("facts"), facts);
  setFacts(byId("keys"), frame.keys);

  const { level, cursor = NO_CELL } = frame.scene;
  const place = cursor === NO_CELL ? "" : `${positionOf(level, cursor)}  ·  `;
  const fault = faultOf(workspace);
  setText(byId("status"), fault ?? place + (frame.status ?? ""), fault ? "bad" : "");
}

/** @type {(workspace: Workspace) => Summary} */
function summaryOf({ answers }) {
  if (!answers) return { figure: t("solving"), caption: "", facts: [] };
  const { solution, analysis } = answers;
  if (solution.badCell !== NO_CELL) return { figure: t("unplayable"), caption: "", facts: [] };
  const { moves, turns, reachableCells } = solution;
  /** @type {Fact[]} */
  const facts = [];
  if (moves >= 0 && !analysis) facts.push([t("turns"), count(turns)]);
  if (moves >= 0 && analysis) facts.push([t("optimalRoutes"), abridged(analysis.optimalRoutes)]);
  if (analysis) facts.push([t("traps"), count(analysis.traps.length)]);
  facts.push([t("reachableCells"), count(reachableCells)]);
  return moves < 0
    ? { figure: t("noRoute"), caption: "", facts }
    : { figure: count(moves), caption: tCount("fewestMoves", moves), facts };
}

/** @param {string} digits a count that may run to hundreds of digits */
function abridged(digits) {
  if (digits.length <= 12) return count(Number(digits));
  const power = [...String(digits.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `≈ ${digits[0]}.${digits.slice(1, 3)} × 10${power.join("")}`;
}

/** @param {Workspace} workspace says why a board cannot be played, if it cannot */
function faultOf({ answers }) {
  if (!answers) return null;
  const { level, solution } = answers;
  if (solution.badCell !== NO_CELL) {
    return t(isSlide(level) ? "unpairedPortal" : "needsSlide", positionOf(level, solution.badCell));
  }
  const buried = solution.reachableCells === 0 && "#!".includes(symbolAt(level, level.start));
  return buried ? t("startBlocked", positionOf(level, level.start)) : null;
}
