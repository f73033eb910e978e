import { Camera } from "../board/camera.js";
import { paintScene } from "../board/scene.js";
import { button, byId, dialog, element, icon } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { t, tCount } from "../i18n.js";
import { equal } from "../model/level.js";
import { ruleName } from "./rule-picker.js";

/** @import { Level } from "../model/level.js" */
/** @import { BoardStore } from "../storage.js" */
/** @import { Workspace } from "../workspace.js" */

/** The examples, and the boards that other tabs have left. */
export class Gallery {
  #workspace;
  #store;

  /**
   * @param {Workspace} workspace
   * @param {BoardStore} store
   */
  constructor(workspace, store) {
    this.#workspace = workspace;
    this.#store = store;
    button("examples").onclick = () => this.#show();
  }

  /** Plays the example after the one on the board. After any other level, it shows them all. */
  async playNext() {
    const levels = await this.#levels();
    const index = levels.findIndex((level) => equal(level, this.#workspace.level));
    if (index >= 0 && index < levels.length - 1) this.#workspace.play(levels[index + 1]);
    else await this.#show();
  }

  #levels() {
    return Promise.all(EXAMPLES.map(({ map }) => this.#workspace.engine.parse(map)));
  }

  async #show() {
    const cards = (await this.#levels()).map((level, index) => {
      const { name, par } = EXAMPLES[index];
      return this.#card(level, `example-${name}`, t(`${name}Example`), tCount("moveCount", par));
    });
    const shelved = this.#store
      .shelved()
      .map((level, index) =>
        this.#card(level, `shelved-${index}`, t("shelvedBoard"), `${level.rows}×${level.columns}`),
      );
    byId("gallery").replaceChildren(...shelved, ...cards);
    dialog("examples-dialog").showModal();
  }

  /**
   * The picture leaves out the route, which would spoil the puzzle.
   *
   * @type {(level: Level, id: string, title: string, detail: string) => HTMLElement}
   */
  #card(level, id, title, detail) {
    const camera = Object.assign(new Camera(12), { width: 264, height: 164 });
    camera.fit(level);
    const picture = element("canvas");
    paintScene(picture, camera, { level });
    const open = element(
      "button",
      { class: "card", id },
      picture,
      element("b", {}, title),
      element("span", {}, `${ruleName(level.rule)} · ${detail}`),
    );
    const play = element(
      "button",
      { class: "primary", id: `play-${id}`, "aria-label": `${t("play")}: ${title}` },
      icon("play"),
      t("play"),
    );
    open.onclick = () => {
      dialog("examples-dialog").close();
      this.#workspace.open(level);
    };
    play.onclick = () => {
      dialog("examples-dialog").close();
      this.#workspace.play(level);
    };
    return element("div", {}, open, play);
  }
}
