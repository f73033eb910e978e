import { button, byId } from "../dom.js";
/** @import { Mode } from "../modes/mode.js" */
/** @import { Workspace } from "../workspace.js" */

/** The row of tabs, which decides the mode. */
export class Tabs {
  name = "draw";
  #workspace;
  #modes;

  /**
   * @param {Workspace} workspace
   * @param {Record<string, Mode>} modes
   */
  constructor(workspace, modes) {
    this.#workspace = workspace;
    this.#modes = modes;
    const names = Object.keys(modes);
    names.forEach((name, index) => {
      const tab = button(`tab-${name}`);
      tab.onclick = () => this.#choose(name, true);
      tab.onkeydown = (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!step) return;
        event.preventDefault();
        const next = names[(index + step + names.length) % names.length];
        this.#choose(next, false);
        button(`tab-${next}`).focus();
      };
    });
  }

  get mode() {
    return this.#modes[this.name];
  }

  /** @param {string} name an unknown one, from a saved board, means the first tab */
  show(name, takeFocus = false) {
    this.name = Object.hasOwn(this.#modes, name) ? name : "draw";
    for (const each of Object.keys(this.#modes)) {
      const chosen = each === this.name;
      button(`tab-${each}`).ariaSelected = String(chosen);
      button(`tab-${each}`).tabIndex = chosen ? 0 : -1;
      byId(`mode-${each}`).hidden = !chosen;
    }
    byId("rule-section").hidden = this.name === "generate";
    this.mode.enter?.(takeFocus);
    this.#workspace.refresh();
  }

  /** @type {(name: string, takeFocus: boolean) => void} */
  #choose(name, takeFocus) {
    this.show(name, takeFocus);
    this.#workspace.requestSave();
  }
}
