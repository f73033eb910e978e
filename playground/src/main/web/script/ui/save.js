import { button, dialog, element, messageOf } from "../dom.js";
import { t } from "../i18n.js";
import { toast } from "./toast.js";
/** @import { Workspace } from "../workspace.js" */

const LONGEST_PNG_SIDE = 4096;

/**
 * @param {Workspace} workspace
 * @param {() => string} modeName
 */
export function setUpSaving(workspace, modeName) {
  const map = async () =>
    new Blob([await workspace.engine.print(workspace.level)], { type: "text/plain" });
  const svg = async () => {
    const hasTraps = workspace.showTraps && workspace.answers?.analysis?.traps.length;
    const kind = modeName() === "watch" ? "distances" : hasTraps ? "traps" : "route";
    const text = await workspace.engine.picture(workspace.level, kind);
    return new Blob([text], { type: "image/svg+xml" });
  };
  button("save").onclick = () => dialog("save-dialog").showModal();
  button("save-map").onclick = () => download("level.txt", map);
  button("save-svg").onclick = () => download("level.svg", svg);
  button("save-png").onclick = () => download("level.png", async () => rasterize(await svg()));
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

/** @type {(svg: Blob) => Promise<Blob>} */
async function rasterize(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = Math.min(2, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * zoom), Math.ceil(image.height * zoom));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
