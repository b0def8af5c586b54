import assert from "node:assert/strict";
import { test } from "node:test";
import { straightRuns } from "../../js/grid/tint";
import { arrange } from "../../js/screens/solve/arrange";
import { chord } from "../../js/ui/commands";
import { chooseLang, common, learn } from "../../js/ui/words";
import polish from "../../xwidget/locales/pl/common.json";

test("each grid gets the arrangement with the most room", () => {
  const name = (rows: number, cols: number, width: number) => arrange(rows, cols, width, 700).name;
  assert.deepEqual([name(5, 5, 860), name(8, 8, 860), name(9, 9, 860)], ["side", "side", "side"]);
  assert.deepEqual([name(11, 17, 684), name(11, 17, 500), name(5, 5, 340)], ["top", "bare", "bare"]);
});

test("from 360 pixels up, a grid of up to 21 columns fits its room", () => {
  for (let width = 338; width < 1200; width += 7) {
    for (let size = 2; size <= 21; size++) {
      const room = arrange(size, size, width, 600);
      assert.ok(room.side * size + 3 <= room.width && room.side >= 15, `${size} at ${width}`);
    }
  }
});

test("AltGr and ⌥ type letters, and commands work on any layout", () => {
  const key = (key: string, code: string, held: object, mac = false) => chord({ key, code, ...held }, mac);
  assert.equal(key("e", "KeyE", { ctrlKey: true }), "Mod+E");
  assert.equal(key("у", "KeyE", { ctrlKey: true }), "Mod+E");
  assert.equal(key("ę", "KeyE", { ctrlKey: true, altKey: true }), "");
  assert.equal(key("ç", "KeyC", { altKey: true }, true), "");
  assert.equal(key("Dead", "KeyE", { metaKey: true, altKey: true }, true), "Mod+Alt+E");
  assert.equal(key("?", "Slash", { shiftKey: true }), "?");
});

test("the language is the setting's, else the browser's", () => {
  assert.ok(learn({ pl: { common: polish } }, "pl"));
  assert.deepEqual(
    [chooseLang("pl", ["tr"]), chooseLang(null, ["de", "tr-TR"]), chooseLang(null, ["de"])],
    ["pl", "tr", "en"],
  );
  assert.deepEqual(
    [1, 3, 12].map((n) => common("pl")("letters", { n })),
    ["1 litera", "3 litery", "12 liter"],
  );
});

test("a word is tinted in straight runs, around the cursor", () => {
  assert.deepEqual(straightRuns([1, 6, 11, 16], 6, 5).flat(), [1, 1, 11, 16]);
  assert.deepEqual(straightRuns([3, 4, 5, 6, 11], -1, 5).flat(), [3, 4, 5, 6, 11, 11]);
});
