import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, shuffled } from "../../js/game/anagram";

const squares = (text: string) => [...text].map((letter) => letter.replace("?", ""));
const shown = (written: string, letters: string[]) =>
  arranged(squares(written), letters)
    .map(({ letter, kind }) => `${letter}${{ fixed: "=", stray: "!", loose: "", spare: "+" }[kind]}`)
    .join(" ");

test("letters go round those in the grid, each of which uses up one", () => {
  assert.equal(shown("S?A???A", [..."MANTISA"]), "S= M A= N T I A=");
  assert.equal(shown("A?A", [..."CAT"]), "A= C A! T+");
  assert.equal(shown("???", [..."C"]), "C  ");
});

test("a shuffle keeps the letters and changes what shows, if anything can", () => {
  let state = 1;
  const random = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
  let letters = [..."CAT"];
  for (let round = 0; round < 50; round++) {
    const next = shuffled(squares("C??"), letters, random);
    assert.notEqual(shown("C??", next), shown("C??", letters));
    assert.deepEqual([...next].sort(), [..."ACT"]);
    letters = next;
  }
  assert.deepEqual(shuffled(squares("??"), [..."AA"], random), [..."AA"]);
});
