import assert from "node:assert/strict";
import { test } from "node:test";
import { lettersOf } from "../../js/game/letters";
import { PENCIL, WRONG } from "../../js/game/solve";
import { gameOf, puzzleOf, seeded } from "./playing";

//  0  1  2  3     Across are 1A, 4A and 5A; down are 1D, 2D and 3D.
//  4  #  6  7
//  8  9 10  #
const ROWS = ["CART", "O#AO", "WIN#"];
const start = () => gameOf(puzzleOf(ROWS));

const KEYS: [rule: string, keys: string, grid: string, where: string][] = [
  ["a letter moves on", "c", "C....#.....#", "1A 1"],
  ["a digit is a letter", "7", "7....#.....#", "1A 1"],
  ["filled squares are skipped", "ArrowRight x Home y", "YX...#.....#", "1A 2"],
  ["the end of a word leads back to its gap", "ArrowRight xyz", ".XYZ.#.....#", "1A 0"],
  ["a finished word jumps to the next gap", "cart", "CART.#.....#", "4A 6"],
  [
    "typing over a full word goes square by square",
    "cart ArrowUp ArrowUp ArrowLeft ArrowLeft x",
    "CXRT.#.....#",
    "1A 2",
  ],
  ["Backspace clears and stays", "ca ArrowLeft Backspace", "C....#.....#", "1A 1"],
  ["Backspace on a gap steps back", "ca Backspace", "C....#.....#", "1A 1"],
  ["Backspace goes into the previous clue", "cart Backspace", "CAR..#.....#", "1A 3"],
  ["Delete clears and stays", "ca Delete Home Delete", ".A...#.....#", "1A 0"],
  ["an arrow across the word turns first", "ArrowDown", ".....#.....#", "1D 0"],
  ["and then moves", "ArrowDown ArrowDown", ".....#.....#", "1D 4"],
  ["an arrow goes over blocks", "ArrowRight ArrowDown", ".....#.....#", "5A 9"],
  ["an arrow stops at the edge", "End ArrowRight", ".....#.....#", "1A 3"],
  ["Space turns", "Space", ".....#.....#", "1D 0"],
  ["Space stays where no word crosses", "ArrowRight Space", ".....#.....#", "1A 1"],
  ["Tab walks across, then down", "Tab Enter Tab", ".....#.....#", "1D 0"],
  ["Shift+Tab walks back, and round", "Shift+Tab Shift+Enter", ".....#.....#", "2D 2"],
  ["Tab skips full clues and lands on a gap", "cart ao Tab Tab Tab", "CART.#AO...#", "5A 8"],
  ["with the grid full, Tab goes to the next clue", "xxxx xx xxx x Tab", "XXXXX#XXXXX#", "2D 2"],
];

for (const [rule, keys, grid, where] of KEYS) {
  test(rule, () => {
    const game = start();
    game.keys(keys);
    assert.deepEqual([game.grid(), game.where()], [grid, where]);
  });
}

test("a click keeps the direction, and turns on the cursor's own square", () => {
  const game = start();
  const after = (place: number) => {
    game.click(place);
    return game.where();
  };
  assert.deepEqual([2, 2, 8, 5, 9].map(after), ["1A 2", "2D 2", "1D 8", "1D 8", "5A 9"]);
});

test("locked squares are typed past, and stay when the word is cleared", () => {
  const game = start();
  game.keys("cx Home");
  game.check("word");
  game.keys("zz");
  assert.equal(game.grid(), "CXZ..#.....#");
  game.clear("grid");
  assert.equal(game.grid(), "C....#.....#");
});

test("a key makes one move, which names only its square", () => {
  const game = start();
  game.keys("c");
  assert.deepEqual(game.made, [{ kind: "write", squares: [0], letters: ["C"] }]);
});

test("a clue over several fields is typed straight through", () => {
  const puzzle = puzzleOf(ROWS);
  const [first, , last] = puzzle.words;
  first.squares.push(...last.squares);
  last.partOf = first.id;
  const game = gameOf(puzzle);
  game.keys("cartwi");
  assert.deepEqual([game.grid(), game.where()], ["CART.#..WI.#", "1A 10"]);
  game.keys("Tab Tab");
  assert.equal(game.where(), "1D 4");
});

test("a square in no word can be reached and filled", () => {
  const game = gameOf(puzzleOf(["AB#C"]));
  game.keys("ab ArrowRight c");
  assert.ok(game.solve.finished);
});

test("a rebus is capped, a blank one writes nothing, and Backspace clears it whole", () => {
  const game = start();
  game.rebus("abcdefgh");
  game.rebus(" ");
  assert.deepEqual([game.solve.letters[0], game.where()], ["ABCDEF", "1A 1"]);
  game.keys("Backspace");
  assert.equal(game.solve.letters[0], "");
});

test("pasting fills the word, and is undone in one step", () => {
  const game = start();
  game.keys("End");
  game.paste(" ca-r t\n");
  assert.deepEqual([game.grid(), game.where()], ["CART.#.....#", "4A 6"]);
  game.undo();
  assert.equal(game.grid(), ".....#.....#");
});

test("undo brings pencil back, and passes by locked squares", () => {
  const game = start();
  game.pencil = true;
  game.keys("cx");
  game.pencil = false;
  game.keys("Home");
  game.check("square");
  game.clear("word");
  game.undo();
  assert.deepEqual([game.grid(), game.solve.marks[1]], ["CX...#.....#", PENCIL]);
  game.undo();
  game.undo();
  assert.equal(game.grid(), "C....#.....#");
  game.redo();
  assert.equal(game.grid(), "CX...#.....#");
});

test("undo spends no press on a square that is locked", () => {
  const game = start();
  game.keys("xar");
  game.click(1);
  game.check("square");
  game.click(2);
  game.check("square");
  game.undo();
  assert.equal(game.grid(), ".AR..#.....#");
});

test("undo gives a cleared letter its slash back, and slashes no other", () => {
  const game = start();
  game.keys("xy Home");
  game.check("square");
  game.clear("grid");
  game.undo();
  assert.deepEqual([game.grid(), game.solve.marks.slice(0, 2)], ["XY...#.....#", [WRONG, 0]]);
});

test("a later page can undo the Clears of an earlier one, also under its own letters", () => {
  const later = start();
  const moves = [
    { kind: "write", squares: [0, 1, 8], letters: ["X", "A", "W"] },
    { kind: "erase", squares: [8, 9, 10] },
    { kind: "erase", squares: [0, 1, 2, 3] },
  ];
  for (const [index, move] of moves.entries()) later.solve.apply({ ...move, at: index / 10, dt: 0 });
  later.solve.stamps.fill(0);
  later.keys("q");
  const grids = [1, 2, 3, 4].map(() => {
    later.undo();
    return later.grid();
  });
  assert.deepEqual(grids, [".....#.....#", "XA...#.....#", "XA...#..W..#", "XA...#..W..#"]);
});

test("turning autocheck on slashes the wrong letters, and locks none", () => {
  const game = start();
  game.keys("cx");
  game.slashWrongLetters();
  game.slashWrongLetters();
  assert.deepEqual([game.solve.marks.slice(0, 2), game.made.length], [[0, WRONG], 3]);
});

test("an emptied rebus field empties the square", () => {
  const game = start();
  game.rebus("star");
  game.keys("Home");
  game.rebus("");
  assert.deepEqual([game.grid(), game.where()], [".....#.....#", "1A 0"]);
});

test("a rebus typed as its first letter is shown whole only at the finish", () => {
  const game = gameOf(puzzleOf(["AB"], { answers: ["STAR", "B"], accepted: { STAR: ["S", "STAR"] } }));
  game.keys("s");
  assert.equal(game.solve.shown(0), "S");
  game.keys("b");
  assert.equal(game.solve.shown(0), "STAR");
});

const CHOICES: [skipsFilled: boolean, leavesWord: boolean, keys: string, grid: string, where: string][] = [
  [false, true, "ArrowRight x Home ca", "CA...#.....#", "1A 2"],
  [false, true, "ArrowRight xyz", ".XYZ.#.....#", "4A 6"],
  [false, true, "Tab a Shift+Tab Tab", ".....#A....#", "4A 6"],
  [true, false, "cartx", "CART.#.....#", "1A 3"],
  [true, false, "ArrowRight art", ".ART.#.....#", "1A 0"],
  [false, false, "ArrowRight art", ".ART.#.....#", "1A 3"],
];

for (const [skipsFilled, leavesWord, keys, grid, where] of CHOICES) {
  test(`${keys}, with skipsFilled ${skipsFilled} and leavesWord ${leavesWord}`, () => {
    const game = start();
    Object.assign(game.cursor, { skipsFilled, leavesWord });
    game.keys(keys);
    assert.deepEqual([game.grid(), game.where()], [grid, where]);
  });
}

test("autocheck slashes a letter that undo brings back", () => {
  const game = start();
  game.autocheck = true;
  game.keys("x Backspace");
  game.undo();
  assert.equal(game.solve.marks[0], WRONG);
});

test("capitals follow the alphabet, a letter to a square", () => {
  const english = puzzleOf(ROWS);
  const turkish = { ...english, capitals: { i: "İ", ı: "I" } };
  assert.deepEqual(lettersOf("iı c\u0327", turkish), ["İ", "I", "Ç"]);
  assert.deepEqual(lettersOf("iß⚔️", english), ["I", "ß", "⚔️"]);
});

test("whatever the keys, the cursor stays on its word and undo empties the grid", () => {
  const keys =
    "x y ArrowUp ArrowDown ArrowLeft ArrowRight Space Tab Shift+Tab Home End Backspace Delete".split(" ");
  for (let seed = 0; seed < 50; seed++) {
    const random = seeded(seed);
    const game = start();
    for (let count = 0; count < 100; count++) {
      game.keys(keys[Math.floor(random() * keys.length)]);
      assert.ok(game.cursor.word?.squares.includes(game.cursor.place));
    }
    for (let count = 0; count < 100; count++) game.undo();
    assert.equal(game.grid(), ".....#.....#");
  }
});
