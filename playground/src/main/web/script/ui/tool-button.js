import { element, icon } from "../dom.js";
/** @import { Tool } from "../model/tools.js" */

/**
 * A radio button or check box that shows a tool's icon and name. Its id is `group-tool`.
 *
 * @param {string} group
 * @param {Tool} tool
 * @param {"radio" | "checkbox"} type
 */
export function toolButton(group, tool, type) {
  return element(
    "label",
    { class: "tool" },
    element("input", { type, name: group, id: `${group}-${tool}` }),
    icon(tool),
    element("span", { "data-text": tool }),
  );
}
