import assert from "node:assert/strict";
import { test } from "node:test";
import { FormHistory } from "../../js/screens/inspector/history";
import { gameOf, puzzleOf } from "./playing";

const BREAKS = { "2,2": [[2, false]], "2-2": [[2, true]] };

function gameWith(enumeration: string) {
  const puzzle = puzzleOf(["ABCD", "EFGH"]);
  puzzle.words[0].breaks = BREAKS[enumeration];
  return gameOf(puzzle);
}

test("a space or a hyphen that is typed as a part of an answer is passed over", () => {
  for (const keys of ["ab Space cd", "ab-cd", "a Space b'cd", "ab Space Space cd"]) {
    const game = gameWith("2,2");
    game.keys(keys);
    assert.equal(game.grid(), "ABCD....", keys);
  }
});

test("Space still turns in a word with no break, and away from typing", () => {
  for (const [enumeration, keys] of [
    ["4", "ab Space"],
    ["2-2", "Space"],
    ["2,2", "a Space Space"],
  ]) {
    const game = gameWith(enumeration);
    game.keys(keys);
    assert.equal(game.cursor.direction, "down", keys);
  }
});

test("typing in one field of the inspector is one step to undo", () => {
  const [history, field] = [new FormHistory("a"), {}];
  history.record("ab", field);
  history.record("abc", field);
  history.record("x");
  assert.deepEqual(
    [history.go(-1), history.go(-1), history.go(-1), history.go(1)],
    ["abc", "a", undefined, "abc"],
  );
});
