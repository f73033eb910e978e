import { byId, messageOf } from "../dom.js";
import { t } from "../i18n.js";

/** @param {string} text stays until it is closed or the level changes */
export function toast(text) {
  byId("toast").hidden = false;
  byId("toast-text").textContent = text;
  byId("toast-close").onclick = hideToast;
}

export function hideToast() {
  byId("toast").hidden = true;
}

/** @param {unknown} error one that no part of the page expected */
export function reportFailure(error) {
  toast(t("failure", messageOf(error)));
}
