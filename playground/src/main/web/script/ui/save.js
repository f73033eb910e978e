import { pngOf, svgOf } from "../board/picture.js";
import { button, byId, dialog, element, messageOf } from "../dom.js";
import { t } from "../i18n.js";
import { ruleName } from "./rule-picker.js";
import { toast } from "./toast.js";

/** @import { Frame } from "../modes/mode.js" */
/** @import { Workspace } from "../workspace.js" */

/** @type {(workspace: Workspace, shown: () => Frame) => void} */
export function setUpSaving(workspace, shown) {
  const map = async () => {
    if (workspace.level.moreStarts.length > 0) toast(t("oneStartSaved"));
    return new Blob([await workspace.engine.print(workspace.level)], { type: "text/plain" });
  };
  /** @param {typeof pngOf} format */
  const picture = (format) => {
    const { scene, title = `${byId("figure").textContent} ${byId("caption").textContent}` } =
      shown();
    return format(
      { ...scene, cursor: undefined },
      `${ruleName(scene.level.rule)} · ${title}`.trim(),
    );
  };

  button("save").onclick = () => dialog("save-dialog").showModal();
  button("save-map").onclick = () => download("level.txt", map);
  button("save-svg").onclick = () => download("level.svg", () => picture(svgOf));
  button("save-png").onclick = () => download("level.png", () => picture(pngOf));
}

/** @type {(name: string, make: () => Promise<Blob>) => Promise<void>} */
async function download(name, make) {
  dialog("save-dialog").close();
  try {
    const href = URL.createObjectURL(await make());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    toast(t("saveFailed", messageOf(error)));
  }
}
