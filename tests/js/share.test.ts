import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../fixtures/result-codes.json";
import type { Puzzle } from "../../js/game/puzzle";
import type { Action } from "../../js/game/solve";
import { startedOver, UNPLAYED, withMoves } from "../../js/link/saved-solve";
import { resultCode } from "../../js/screens/stats/code";

test("a result's code is Python's", () => {
  for (const { result, code } of vectors) assert.equal(resultCode(result), code);
});

test("a page counts checks as a notebook does, and knows a replay", () => {
  const puzzle = { cells: [{}, {}], answers: ["A", "B"], accepted: {}, folds: {}, spellings: {} };
  const actions: Action[] = [
    { kind: "check", squares: [0, 1] },
    { kind: "write", squares: [0], letters: ["X"], autocheck: true },
    { kind: "write", squares: [0], letters: ["X"], autocheck: true },
    { kind: "check", squares: [0, 1] },
    { kind: "write", squares: [0, 1], letters: ["A", "B"], autocheck: true },
  ];
  const moves = actions.map((action, index) => ({ ...action, seq: index + 1, at: index, dt: 1 }));
  const saved = withMoves(puzzle as unknown as Puzzle, UNPLAYED, "page", moves);
  assert.deepEqual([saved.checks, saved.finished, saved.replay], [2, true, undefined]);
  const again = startedOver(startedOver(saved));
  assert.deepEqual([again.checks, again.replay], [undefined, true]);
});
