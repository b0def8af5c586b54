import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../fixtures/edits.json";
import { Setter } from "../../js/screens/editor/setter";
import { Sheet } from "../../js/screens/editor/sheet";
import type { Edit, State } from "../../js/screens/editor/state";

/** A blank 3×4 with a half-turn symmetry, and the edits made to it. */
function blank(more: Partial<State> = {}) {
  const empty = Array(12).fill("");
  const shape = { rows: 3, cols: 4, separator: "block", motions: [[11, -4, -1]], flags: Array(12).fill(0) };
  const rest = {
    solution: empty,
    entries: empty,
    lines: [],
    settings: { entry_characters: "" },
    alphabet: { capitals: { i: "İ" }, folds: {} },
  };
  const switches = { navigate_over_separators: true };
  const made: Edit[] = [];
  const sheet = new Sheet({ ...shape, ...rest, ...more } as State);
  const make = (edit: Edit) => {
    made.push(edit);
    sheet.apply(edit);
  };
  const setter = new Setter({ sheet, make, switches });
  const keys = (keys: string) => {
    for (const key of keys.split(" ")) if (!setter.press(key.replace("Space", " "))) setter.type(key);
  };
  const rows = (layer = sheet.solution) =>
    layer
      .map((letter, place) => (sheet.isBlock(place) ? "#" : letter || "."))
      .join("")
      .match(/..../g);
  return { sheet, setter, switches, made, keys, rows };
}

test("edits give the squares, numbers and clues that Python gives", () => {
  for (const { state, edits, after, words } of vectors) {
    const { flags, entries, numbering } = new Sheet(state as unknown as State, edits as Edit[]);
    assert.deepEqual({ flags, entries }, after);
    assert.deepEqual(
      numbering.words.map(({ id, squares, line }) => [id, squares, line?.markup ?? ""]),
      words,
    );
  }
});

test("in Grid, the keys walk every square and Space draws a block and its image", () => {
  const { keys, rows, setter } = blank();
  keys("Space End PageDown ArrowLeft ArrowUp Space Home PageUp");
  assert.deepEqual(rows(), ["#...", ".##.", "...#"]);
  assert.equal(setter.place, 0);
});

test("a click draws a block, or a bar on the edge that it is on", () => {
  const blocked = blank();
  blocked.setter.click(1, "top", false, true);
  assert.deepEqual(blocked.rows(), [".#..", "....", "..#."]);
  const { setter, sheet, made } = blank({ separator: "bar" });
  setter.click(1, "top", true, true);
  setter.click(1, "right", false, true);
  assert.deepEqual(made, []);
  setter.click(1, "left", true, true);
  assert.ok(sheet.hasBar(0, 1) && sheet.hasBar(10, 11));
});

test("typing starts the solution, goes over crossing letters and runs on into the next word", () => {
  const { keys, rows, setter } = blank();
  keys("abcdi");
  assert.deepEqual([rows(), setter.mode], [["ABCD", "İ...", "...."], "solution"]);
  keys("ArrowUp ArrowUp xyz");
  assert.deepEqual(rows(), ["AXCD", "İY..", ".Z.."]);
});

test("a letter typed on a block takes its place, and # draws one", () => {
  const { keys, rows } = blank();
  keys("Space a#c");
  assert.deepEqual(rows(), ["A#C.", "....", "..#."]);
});

test("Backspace erases, then steps back; a paste is one edit", () => {
  const { keys, rows, setter, made } = blank();
  setter.paste("a-b c?e");
  assert.deepEqual([rows()?.[0], made.length], ["ABC.", 1]);
  keys("End Backspace Backspace");
  assert.equal(rows()?.[0], "A...");
});

test("entries are typed apart from the solution, and draw no blocks", () => {
  const { keys, rows, sheet } = blank({ locked: true });
  keys("a#");
  assert.deepEqual([rows(sheet.entries)?.[0], rows()?.[0]], ["A...", "...."]);
});

test("undo and redo of edits that Python has not heard show at once", () => {
  const { keys, sheet, made } = blank();
  keys("ab");
  const [undo, redo] = [{ kind: "undo" }, { kind: "redo" }] as const;
  assert.equal(new Sheet(sheet.state, [...made, undo]).solution.join(""), "A");
  assert.equal(new Sheet(sheet.state, [...made, undo, undo, redo, redo]).solution.join(""), "AB");
});

test("arrows stop at a block unless they navigate over separators", () => {
  const { keys, setter, switches } = blank();
  keys("End Space Home a");
  switches.navigate_over_separators = false;
  keys("ArrowRight ArrowRight ArrowRight");
  assert.equal(setter.place, 2);
  switches.navigate_over_separators = true;
  keys("ArrowRight");
  assert.equal(setter.place, 3);
});

test("what is not an entry character is not typed", () => {
  const { keys, rows } = blank({ settings: { entry_characters: "abi" } as State["settings"] });
  keys("a 7 i z #");
  assert.equal(rows()?.[0], "Aİ#.");
});
