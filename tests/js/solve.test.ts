import assert from "node:assert/strict";
import { test } from "node:test";
import vectors from "../../fixtures/moves.json";
import { Clock, clockText } from "../../js/game/clock";
import { Solve } from "../../js/game/solve";
import { History } from "../../js/game/undo";

for (const { name, puzzle, moves, ...expected } of vectors.cases) {
  test(name, () => {
    const solve = new Solve(vectors.puzzles[puzzle].sent);
    for (const move of moves) solve.apply(move);
    const { seconds, helped, finished } = solve;
    const marks = solve.marks.map((mark) => mark.toString(16)).join("");
    assert.deepEqual({ letters: solve.letters.join(), marks, seconds, helped, finished }, expected);
  });
}

for (const { name, steps, ...expected } of vectors.histories) {
  test(name, () => {
    const solve = new Solve(vectors.puzzles.english.sent);
    let history = new History();
    let seq = 0;
    const make = (action) => solve.apply({ ...action, seq: ++seq, at: seq, dt: 0 });
    for (const step of steps) {
      if (step === "rerun") history = new History();
      else if (step === "undo" || step === "redo") history[step](solve).forEach(make);
      else history.record(solve, step, () => make(step));
    }
    const marks = solve.marks.map((mark) => mark.toString(16)).join("");
    assert.deepEqual({ letters: solve.letters.join(), marks }, expected);
  });
}

test("the clock hands out only the time that it ran, and little of a sleep", () => {
  let now = 0;
  const clock = new Clock(() => now);
  const lapAfter = (ms: number) => {
    now += ms;
    return clock.lap();
  };
  assert.equal(lapAfter(1000), 0);
  clock.start();
  assert.deepEqual([lapAfter(1500), lapAfter(250), lapAfter(3_600_000)], [1.5, 0.25, 30]);
  clock.stop();
  assert.equal(lapAfter(1000), 0);
  assert.deepEqual([0, 59.9, 61, 3725].map(clockText), ["0:00", "0:59", "1:01", "1:02:05"]);
});
