import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, holdsLink, readLink } from "../../main/web/script/link.js";
import { inChinese, UNTRANSLATED } from "../../main/web/script/words/zh-engine.js";

const MAP = "rule: slide\nS..#.\n.....\n.#..T\n";

test("a link is read wherever mail has broken it", async () => {
  const fragment = await fragmentOf(1, MAP);
  for (let at = 1; at < fragment.length; at++) {
    const mail = `See example.org/${fragment.slice(0, at)}\r\n> ${fragment.slice(at)} for more`;
    assert.deepEqual(await readLink(mail), { version: 1, content: MAP });
  }
});

test("a link that is cut short is damaged, and a map is no link", async () => {
  await assert.rejects(readLink((await fragmentOf(2, MAP)).slice(0, -9)), /linkDamaged/);
  assert.equal(holdsLink("#v1.\n#v1."), false);
});

test("a quotation stays as its author wrote it", () => {
  assert.equal(
    inChinese("line 2: skipped the title 'a wall, $& {0}'"),
    "第 2 行：已跳过标题 'a wall, $& {0}'",
  );
});

test("a message that no phrase fits keeps its place", () => {
  assert.equal(inChinese("line 7, column 2: something new"), `第 7 行第 2 列：${UNTRANSLATED}`);
});
