import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../fixtures/edits.json";
import { Controller } from "../../js/screens/editor/controller";
import { DraftModel } from "../../js/screens/editor/draft-model";
import type { Edit, State } from "../../js/screens/editor/state";
import { namedWords } from "../../js/screens/editor/word-names";
import type { Common } from "../../js/ui/words";

/** A blank 3×4 with a half-turn symmetry, and the edits made to it. */
function blank(more: Partial<State> = {}) {
  const empty = Array(12).fill("");
  const shape = { rows: 3, cols: 4, separator: "block", motions: [[11, -4, -1]], flags: Array(12).fill(0) };
  const rest = {
    solution: empty,
    entries: empty,
    pins: { across: [], down: [] },
    lines: [],
    settings: { entry_characters: "" },
    alphabet: { capitals: { i: "İ" }, folds: {} },
  };
  const switches = { navigate_over_separators: true };
  const made: Edit[] = [];
  const draft = new DraftModel({ ...shape, ...rest, ...more } as State);
  const make = (edit: Edit) => {
    made.push(edit);
    draft.apply(edit);
  };
  const controller = new Controller({ draft, make, switches });
  const keys = (keys: string) => {
    for (const key of keys.split(" ")) if (!controller.press(key.replace("Space", " "))) controller.type(key);
  };
  const rows = (layer = draft.solution) =>
    layer
      .map((letter, place) => (draft.isBlock(place) ? "#" : letter || "."))
      .join("")
      .match(/..../g);
  return { draft, controller, switches, made, keys, rows };
}

test("edits give the squares, numbers and clues that Python gives", () => {
  for (const { state, edits, after, words } of vectors) {
    const { flags, entries, numbering } = new DraftModel(state as unknown as State, edits as Edit[]);
    assert.deepEqual({ flags, entries }, after);
    assert.deepEqual(
      numbering.words.map(({ id, squares, line }) => [id, squares, line?.markup ?? ""]),
      words,
    );
  }
});

test("in Grid, the keys walk every square and Space draws a block and its image", () => {
  const { keys, rows, controller } = blank();
  keys("Space End PageDown ArrowLeft ArrowUp Space Home PageUp");
  assert.deepEqual(rows(), ["#...", ".##.", "...#"]);
  assert.equal(controller.place, 0);
});

test("a click draws a block, or a bar on the edge that it is on", () => {
  const blocked = blank();
  blocked.controller.click(1, "top", false, true);
  assert.deepEqual(blocked.rows(), [".#..", "....", "..#."]);
  const { controller, draft, made } = blank({ separator: "bar" });
  controller.click(1, "top", true, true);
  controller.click(1, "right", false, true);
  assert.deepEqual(made, []);
  controller.click(1, "left", true, true);
  assert.ok(draft.hasBar(0, 1) && draft.hasBar(10, 11));
});

test("typing starts the solution, goes over crossing letters and runs on into the next word", () => {
  const { keys, rows, controller } = blank();
  keys("abcdi");
  assert.deepEqual([rows(), controller.mode], [["ABCD", "İ...", "...."], "solution"]);
  keys("ArrowUp ArrowUp xyz");
  assert.deepEqual(rows(), ["AXCD", "İY..", ".Z.."]);
});

test("a letter typed on a block takes its place, and # draws one", () => {
  const { keys, rows } = blank();
  keys("Space a#c");
  assert.deepEqual(rows(), ["A#C.", "....", "..#."]);
});

test("Backspace erases, then steps back; a paste is one edit", () => {
  const { keys, rows, controller, made } = blank();
  controller.paste("a-b c?e");
  assert.deepEqual([rows()?.[0], made.length], ["ABC.", 1]);
  keys("End Backspace Backspace");
  assert.equal(rows()?.[0], "A...");
});

test("entries are typed apart from the solution, and draw no blocks", () => {
  const { keys, rows, draft } = blank({ locked: true });
  keys("a#");
  assert.deepEqual([rows(draft.entries)?.[0], rows()?.[0]], ["A...", "...."]);
});

test("undo and redo of edits that Python has not heard show at once", () => {
  const { keys, draft, made } = blank();
  keys("ab");
  const [undo, redo] = [{ kind: "undo" }, { kind: "redo" }] as const;
  assert.equal(new DraftModel(draft.state, [...made, undo]).solution.join(""), "A");
  assert.equal(new DraftModel(draft.state, [...made, undo, undo, redo, redo]).solution.join(""), "AB");
});

test("arrows stop at a block unless they navigate over separators", () => {
  const { keys, controller, switches } = blank();
  keys("End Space Home a");
  switches.navigate_over_separators = false;
  keys("ArrowRight ArrowRight ArrowRight");
  assert.equal(controller.place, 2);
  switches.navigate_over_separators = true;
  keys("ArrowRight");
  assert.equal(controller.place, 3);
});

test("what is not an entry character is not typed", () => {
  const { keys, rows } = blank({ settings: { entry_characters: "abi" } as State["settings"] });
  keys("a 7 i z #");
  assert.equal(rows()?.[0], "Aİ#.");
});

test("another draft starts in the mode that suits it, and the same draft keeps its mode", () => {
  const { controller } = blank();
  const modeAfter = (more: Partial<State>) => {
    controller.target.draft = blank(more).controller.draft;
    controller.followDraft();
    return controller.mode;
  };
  const solution = Array(12).fill("A");
  assert.equal(modeAfter({ solution }), "grid");
  assert.equal(modeAfter({ solution, turn: 1 }), "solution");
  assert.equal(modeAfter({ locked: true, turn: 2 }), "entries");
  assert.equal(modeAfter({ turn: 3 }), "grid");
});

test("no key changes a pinned word, and clearing a word leaves the pinned letters", () => {
  const solution = [..."CATSAREAPETS"];
  const { controller, keys, rows, made } = blank({ solution, pins: { across: [], down: [1, 5, 9] } });
  const refused: string[] = [];
  controller.refused.on(({ id }) => refused.push(id));
  keys("b a x Home ArrowRight z Delete");
  assert.deepEqual([rows()?.[0], refused, controller.place], ["BAXS", ["2D", "2D"], 1]);
  controller.clearWord();
  assert.deepEqual([rows()?.[0], made.length], [".A..", 3]);
});

test("words are named as people type them", () => {
  const { numbering } = blank().draft;
  const t = ((key: string) => ({ across: "Poziomo", down: "Pionowo" })[key]) as Common;
  const ids = (text: string) => namedWords(t, text, numbering, "down").map(({ id }) => id);
  assert.deepEqual(ids("1, 5 3"), ["1D", "5A", "3D"]);
  assert.deepEqual(ids("1 across; 2-Down / 6a & 1 ac. 1 poziomo 4 ↓"), ["1A", "2D", "6A", "1A", "1A", "4D"]);
  assert.deepEqual(ids("5 down, 9, cat, 1 sideways"), Array(4).fill(undefined));
  assert.deepEqual(ids("  "), []);
});
