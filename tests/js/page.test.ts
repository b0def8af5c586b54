import assert from "node:assert/strict";
import { test } from "node:test";
import { rebusLayout } from "../../js/grid/rebus-size";
import { arrange, underOwnBars } from "../../js/screens/solve/arrange";
import { chord, isHeldDown } from "../../js/ui/commands";
import { explain } from "../../js/ui/failures";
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

test("a published page's bars give way only to a grid that needs their room", () => {
  const upright = [underOwnBars(5, 300, false), underOwnBars(21, 412, false), underOwnBars(21, 300, false)];
  assert.deepEqual(upright, [212, 324, 300]);
  assert.deepEqual([underOwnBars(5, 332, true), underOwnBars(15, 332, true)], [244, 332]);
});

test("a key that is held down repeats only if it moves, erases or undoes", () => {
  const held = (key: string, more = {}) => isHeldDown({ key, code: "", repeat: true, ...more });
  const mod = { ctrlKey: true, metaKey: false };
  assert.deepEqual(
    [held("X", { ...mod, shiftKey: true }), held("j", mod), held("Escape")],
    [true, true, true],
  );
  assert.deepEqual([held("z", mod), held("ArrowDown"), held("j", { repeat: false })], [false, false, false]);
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

test("a rebus takes as many lines as make its type largest, and one where that is legible", () => {
  const layout = (text: string, side: number) =>
    rebusLayout(text, { side, letter: side * 0.56, number: 0 }, (line) => line.length * 0.7);
  assert.deepEqual(layout("STAR", 60).lines, ["STAR"]);
  assert.deepEqual(layout("HEART", 21).lines, ["HEA", "RT"]);
  assert.deepEqual(layout("CHRISTMAS", 21).lines, ["CHR", "IST", "MAS"]);
  assert.ok(layout("STAR", 21).size >= 11);
});

test("no failure puts Python's words before the reader's own", () => {
  learn({ pl: { common: polish } }, "pl");
  const language = { t: common("pl"), lang: "pl" } as const;
  const plain = new Set(Object.values(polish));
  for (const [kind, message] of [
    ["PuzzleError", "The file is empty."],
    ["ValueError", "There is no word 99A."],
    ["StoreError", "database is locked"],
    ["PermissionError", "PermissionError: [Errno 13] Permission denied"],
    ["KeyError", "KeyError: 'x'"],
    ["MissingExtra", "Install the extra."],
  ]) {
    const { text, detail } = explain(language, { kind, reason: "", message });
    assert.ok(plain.has(text), text);
    assert.equal(detail, message);
  }
  const offline = { kind: "Offline", reason: "busy", message: "503" };
  assert.match(explain(language, offline, { site: "Sabah" }).text, /^Serwis Sabah jest zajęty/);
});
