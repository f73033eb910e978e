import { button, byId, dialog, input, messageOf, setText } from "../dom.js";
import { t } from "../i18n.js";
import { fragmentOf, LinkError, mapOf } from "../link.js";
import { toast } from "./toast.js";
/** @import { Workspace } from "../workspace.js" */

const pageAddress = () => location.href.split("#")[0];

/** @param {Workspace} workspace */
export function setUpSharing(workspace) {
  button("share").onclick = async () => {
    try {
      const fragment = await fragmentOf(await workspace.engine.print(workspace.level));
      input("link").value = pageAddress() + fragment;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      toast(t("tooLargeToShare"));
      return;
    }
    setText(byId("share-help"), t(location.protocol === "file:" ? "shareFileHelp" : "shareHelp"));
    setText(button("copy-link"), t("copy"));
    dialog("share-dialog").showModal();
  };
  input("link").onfocus = () => input("link").select();
  button("copy-link").onclick = async () => {
    try {
      await navigator.clipboard.writeText(input("link").value);
      setText(button("copy-link"), t("copied"));
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      setText(byId("share-help"), t("copyByHand"));
      input("link").focus();
    }
  };
  addEventListener("hashchange", () => openAddress(workspace));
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

/** @type {(workspace: Workspace, fragment: string) => Promise<void>} */
export async function openLink(workspace, fragment) {
  try {
    workspace.open(await workspace.engine.parse(await mapOf(fragment)));
  } catch (error) {
    toast(error instanceof LinkError ? t(error.fault) : t("linkUnreadable", messageOf(error)));
  }
}
