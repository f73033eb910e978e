import { button, byId, dialog, input, messageOf, setText } from "../dom.js";
import { t } from "../i18n.js";
import { fragmentOf, LinkError, readLink } from "../link.js";
import { hasEnds } from "../model/level.js";
import { fromRecord, toRecord } from "../model/records.js";
import { toast } from "./toast.js";

/** @import { Workspace } from "../workspace.js" */

const pageAddress = () => location.href.split("#")[0];

/** @param {Workspace} workspace */
export function setUpSharing(workspace) {
  const fields = ["puzzle-link", "link"];
  button("share").onclick = async () => {
    const { level } = workspace;
    try {
      for (const id of fields) {
        const json = JSON.stringify({ level: toRecord(level), puzzle: id === "puzzle-link" });
        input(id).value = pageAddress() + (await fragmentOf(json));
      }
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      toast(t("tooLargeToShare"));
      return;
    }
    byId("share-puzzle").hidden = !hasEnds(level);
    setText(byId("share-help"), t(location.protocol === "file:" ? "shareFileHelp" : "shareHelp"));
    for (const id of fields) setText(button(`copy-${id}`), t("copy"));
    dialog("share-dialog").showModal();
  };
  for (const id of fields) {
    input(id).onfocus = () => input(id).select();
    button(`copy-${id}`).onclick = () => copy(id);
  }
  addEventListener("hashchange", () => openAddress(workspace));
}

/** @param {string} id */
async function copy(id) {
  try {
    await navigator.clipboard.writeText(input(id).value);
    setText(button(`copy-${id}`), t("copied"));
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    setText(byId("share-help"), t("copyByHand"));
    input(id).focus();
  }
}

/**
 * Opens the level in the address, if there is one. The address is then cleared, or a reload would
 * put that level back over whatever has been drawn since.
 *
 * @param {Workspace} workspace
 */
export async function openAddress(workspace) {
  if (location.hash === "") return;
  await openLink(workspace, location.hash);
  history.replaceState(null, "", pageAddress());
}

/** @type {(workspace: Workspace, text: string) => Promise<void>} */
export async function openLink(workspace, text) {
  try {
    const { version, content } = await readLink(text);
    if (version === 1) return workspace.open(await workspace.engine.parse(content));
    const { level, puzzle } = readRecord(workspace, content);
    if (puzzle) workspace.play(level);
    else workspace.open(level);
  } catch (error) {
    toast(error instanceof LinkError ? t(error.key) : t("linkUnreadable", messageOf(error)));
  }
}

/**
 * @param {Workspace} workspace
 * @param {string} json
 */
function readRecord({ problems }, json) {
  try {
    const { level, puzzle } = JSON.parse(json);
    return {
      level: fromRecord(level, problems),
      puzzle: puzzle === true,
    };
  } catch {
    throw new LinkError("linkDamaged");
  }
}
