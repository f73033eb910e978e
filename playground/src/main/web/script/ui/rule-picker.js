import { byId, element, find, input, setText } from "../dom.js";
import { t } from "../i18n.js";
import { withRule } from "../model/edits.js";
import { hasEnds, hasHelpers, isSlide } from "../model/level.js";
import { keyOf, rangeOf, RULES } from "../model/rules.js";
import { commitRule } from "./judge-panel.js";
import { toast } from "./toast.js";

/** @import { Workspace } from "../workspace.js" */

/** @param {string} rule */
export const ruleName = (rule) => `${t(keyOf(rule))} ${rangeOf(rule) ?? ""}`.trim();

/**
 * The rule, and what is shown of its solution.
 *
 * @param {Workspace} workspace
 */
export function setUpRulePicker(workspace) {
  const select = find("rule", HTMLSelectElement);
  const preference = find("preference", HTMLSelectElement);
  const range = input("range");
  let lastRange = range.defaultValue;
  select.append(...RULES.map(([value, key]) => element("option", { value, "data-text": key })));
  const followLevel = () => {
    const k = rangeOf(workspace.level.rule);
    select.value = k ? "dash" : workspace.level.rule;
    range.value = lastRange = k ?? lastRange;
  };
  select.onchange = range.onchange = () => {
    const rule = select.value === "dash" ? `dash:${range.valueAsNumber}` : select.value;
    if (!range.validity.valid) toast(t("badRange"));
    else
      commitRule(workspace, withRule(workspace.level, rule, workspace.problem?.hasRange ?? false));
    followLevel();
  };
  workspace.addEventListener("edit", followLevel);
  followLevel();

  preference.onchange = () => workspace.prefer(preference.value);
  input("show-traps").onchange = () => {
    workspace.showTraps = input("show-traps").checked;
    workspace.refresh();
  };
  workspace.addEventListener("render", () => {
    const { level } = workspace;
    const showsRoute = !byId("mode-draw").hidden && hasEnds(level) && !hasHelpers(level);
    byId("range-field").hidden = select.value !== "dash";
    byId("preference-field").hidden = !showsRoute;
    byId("traps-field").hidden = !showsRoute || !isSlide(level) || level.judge !== undefined;
    setText(byId("rule-help"), t(`${keyOf(level.rule)}Help`));
  });
}
