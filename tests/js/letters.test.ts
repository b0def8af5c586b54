import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../fixtures/letters.json";
import { ExerciseCursor } from "../../js/game/exercise-cursor";
import { Game } from "../../js/game/game";
import { lettersOf } from "../../js/game/letters";
import { gameOf, puzzleOf } from "./playing";

const wordOf = (length: number, more: object) => puzzleOf(["A".repeat(length)], more);

for (const { lang, text, squares } of vectors.squares) {
  test(`${text} has its squares, typed at once or key by key`, () => {
    assert.deepEqual(lettersOf(text, vectors.alphabets[lang]), squares);
    if (["ko", "en"].includes(lang)) return; // an input method hands over whole syllables and emoji
    const game = gameOf(wordOf(squares.length, { ...vectors.alphabets[lang], answers: null, folds: {} }));
    for (const key of text) game.type(key);
    assert.deepEqual(game.solve.letters, squares);
  });
}

for (const { lang, answers, accepted, right, wrong } of vectors.words) {
  for (const text of [...right, ...wrong]) {
    test(`${text} is ${right.includes(text) ? "right" : "wrong"} for ${answers.join(" ")} in ${lang}`, () => {
      for (const keys of [[text], [...text]]) {
        const game = gameOf(wordOf(answers.length, { ...vectors.alphabets[lang], answers, accepted }));
        for (const key of keys) game.type(key);
        assert.equal(game.solve.finished, right.includes(text));
      }
    });
  }
}

function exerciseOf(length: number, more = {}) {
  const puzzle = wordOf(length, { answers: null, ...more });
  const game: Game = new Game(
    puzzle,
    (action) => game.solve.apply({ ...action, seq: 0, at: 0, dt: 0 }),
    ExerciseCursor,
  );
  return game;
}

test("a letter too many is dropped with its marks, and Backspace takes the last one back", () => {
  const game = exerciseOf(2);
  for (const key of "मताकि") game.type(key);
  assert.deepEqual(game.solve.letters, ["म", "ता"]);
  game.press("Backspace");
  game.type("न");
  assert.deepEqual(game.solve.letters, ["म", "न"]);
});

test("two letters close up to a ligature only where the exercise has one, and the word needs it", () => {
  const spellings = { Œ: "OE", Ĳ: "IJ" };
  for (const [text, ligatures, squares] of [
    ["coeur", true, "CŒUR"],
    ["cœur", true, "CŒUR"],
    ["blij", true, "BLĲ"],
    ["poem", true, "POEM"],
    ["poems", false, "POEM"],
  ] as const) {
    for (const way of ["type", "paste"] as const) {
      const game = exerciseOf(squares.length, { spellings, folds: spellings, ligatures });
      game[way](text);
      assert.deepEqual(game.solve.letters, [...squares], `${way} ${text}`);
    }
  }
});

test("kana are written as grids write them, whether right or wrong", () => {
  const spellings = { ね: "ネ", こ: "コ", ず: "ズ" };
  const game = gameOf(
    puzzleOf(["ねこ"], { spellings, folds: spellings, accepted: { ね: ["ネ"], こ: ["コ"] } }),
  );
  game.type("ねず");
  assert.deepEqual(game.solve.letters, ["ネ", "ズ"]);
});

test("letters can be tried one after another in a last square that was chosen", () => {
  const game = exerciseOf(2);
  game.press("End");
  game.type("abc");
  assert.deepEqual(game.solve.letters, ["", "C"]);
});

test("a mark joins the square that was chosen, and never stands alone", () => {
  const game = exerciseOf(2);
  game.type("ि");
  assert.deepEqual(game.solve.letters, ["", ""]);
  game.type("क");
  game.press("Home");
  game.type("ि");
  assert.deepEqual(game.solve.letters, ["कि", ""]);
});
