import { say, t } from "../i18n.js";
import { withEnds } from "../model/edits.js";
import { NO_CELL } from "../model/level.js";

/** @import { Level } from "../model/level.js" */
/** @import { Workspace } from "../workspace.js" */

/** @typedef {{level: Level, remarks: string[]}} Read */

/** @param {Level} level is about to be given the ends that it lacks, which these notices say */
export const missingEndNotices = (level) => [
  ...(level.start === NO_CELL ? [t("noStartGiven")] : []),
  ...(level.goals.length === 0 ? [t("noGoalGiven")] : []),
];

/**
 * Gives a level, or the formats to choose from. It throws a refusal in the page's language.
 *
 * @param {Workspace} workspace
 * @param {Uint8Array} bytes
 * @param {string} format a problem, "map", or nothing for whatever fits
 * @param {string} symbols
 * @returns {Promise<Read | {offers: string[]}>}
 */
export async function readText(workspace, bytes, format, symbols) {
  const { engine } = workspace;
  const matching =
    format !== "" ? [format] : symbols === "" ? await engine.matchingProblems(bytes) : [];
  const [only = "map"] = matching;
  const isUnanswered = workspace.problems.some(
    ({ name, hasAnswer }) => name === only && !hasAnswer,
  );
  if (format === "" && (matching.length > 1 || isUnanswered)) {
    const { level } = await engine.readMap(bytes, "");
    const offers = level ? [...matching, "map"] : matching;
    if (offers.length > 1) return { offers };
  }
  if (isUnanswered) throw new Error(t("ownRule", only));
  return only === "map" ? readMap(workspace, bytes, symbols) : readInput(workspace, bytes, only);
}

/** @type {(workspace: Workspace, bytes: Uint8Array, symbols: string) => Promise<Read>} */
async function readMap(workspace, bytes, symbols) {
  const { level, notes, refusal } = await workspace.engine.readMap(bytes, symbols);
  if (!level) throw new Error(refusal ? say(refusal) : t("commandLineOnly"));
  const remarks = notes.map(say);
  if (level.rule === "") remarks.push(t("noRuleGiven"));
  remarks.push(...missingEndNotices(level));
  return { level: withEnds({ ...level, rule: level.rule || workspace.level.rule }), remarks };
}

/** @type {(workspace: Workspace, bytes: Uint8Array, problem: string) => Promise<Read>} */
async function readInput({ engine }, bytes, problem) {
  const { cases = [], refusal } = await engine.readInput(bytes, problem);
  if (refusal) throw new Error(say(refusal));
  /** @type {Level[]} */
  const all = [];
  cases.forEach(({ numbers, ...level }, index) => {
    all.push({
      ...level,
      judge: { problem, numbers, cases: cases.length > 1 ? { all, index } : undefined },
    });
  });
  return { level: all[0], remarks: [] };
}
