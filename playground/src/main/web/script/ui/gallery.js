import { Camera } from "../board/camera.js";
import { paint } from "../board/paint.js";
import { button, byId, dialog, element } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { t, tCount } from "../i18n.js";
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace */
export function setUpGallery(workspace) {
  button("examples").onclick = async () => {
    const cards = await Promise.all(EXAMPLES.map((example) => cardOf(workspace, example)));
    byId("gallery").replaceChildren(...cards);
    dialog("examples-dialog").showModal();
  };
}

/**
 * The picture leaves out the route, which would spoil the puzzle.
 *
 * @param {Workspace} workspace
 * @param {typeof EXAMPLES[number]} example
 */
async function cardOf(workspace, { name, map }) {
  const level = await workspace.engine.parse(map);
  const { moves } = await workspace.engine.solve(level);
  const camera = Object.assign(new Camera(12), { width: 264, height: 164 });
  camera.fit(level);
  const picture = element("canvas");
  paint(picture, camera, { level });
  const card = element(
    "button",
    { class: "card", id: `example-${name}` },
    picture,
    element("b", {}, t(`${name}Example`)),
    element("span", {}, `${level.rule} · ${tCount("moveCount", moves)}`),
  );
  card.onclick = () => {
    workspace.open(level);
    dialog("examples-dialog").close();
  };
  return card;
}
