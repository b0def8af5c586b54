/** The anagram helper: letters, typed or tapped from the clue, to shuffle round those in the grid. */
import { arranged, shuffled } from "../../game/anagram";
import { plain } from "../../game/puzzle";
import { dialog } from "../../ui/dialog";
import { fill, h } from "../../ui/dom";
import { wordName } from "../../ui/words";
import type { SolveContext } from "./context";
import { words } from "./words";
import "./anagram.css";

const WORD = /(\p{L}[\p{L}\p{M}'’]*)/u;

export function anagramHelper({ app: { shell }, game }: SolveContext): void {
  const { word } = game.cursor;
  if (!word) return;
  const t = words(shell.lang);
  const { lang, rtl } = game.puzzle;
  const written = word.squares.map((place) => game.solve.letters[place]);
  let letters: string[] = [];
  const draw = (order: string[]) => {
    letters = order;
    const found = arranged(written, letters);
    const count = h("small", { dir: "ltr" }, `${letters.length}/${written.length}`);
    fill(tiles, ...found.map(({ letter, kind }) => h("b", { "data-kind": kind }, letter)), count);
    write.disabled = letters.length !== written.length || found.some(({ kind }) => kind === "spare");
  };
  const read = (): void =>
    draw(game.spelledOut(field.value).filter((letter) => /[\p{L}\p{N}]/u.test(letter)));
  const add = (text: string) => () => {
    const without = ` ${field.value} `.replace(` ${text} `, " ").trim();
    field.value = without === field.value.trim() ? `${without} ${text}`.trim() : without;
    read();
  };
  const writeIn = () => {
    close();
    game.writeWord(arranged(written, letters).map(({ letter }) => letter));
  };
  const button = (label: string, onclick: () => void, more = "") =>
    h(`button.xw-button${more}`, { onclick }, label);
  const clue = plain(word.clue)
    .split(WORD)
    .map((part, index) => (index % 2 ? h("button", { onclick: add(part) }, part) : part));
  const hint = t("anagramLetters");
  const field = h("input.xw-field", { placeholder: hint, "aria-label": hint, maxlength: 200, oninput: read });
  const tiles = h("div.xw-tiles", { role: "status", dir: rtl && "rtl" });
  const write = button(t("writeIn"), writeIn);
  const shuffle = button(t("shuffle"), () => draw(shuffled(written, letters)), ".xw-main");
  const buttons = h(
    "div.xw-buttons",
    {},
    shuffle,
    write,
    button(shell.t("close"), () => close()),
  );
  const content = h(
    "div.xw-anagram",
    { "data-timed": true },
    h("div", { lang, dir: "auto" }, ...clue),
    field,
    tiles,
    buttons,
  );
  field.spellcheck = false;
  read();
  const close = dialog(shell, wordName(shell.t, word, "Long"), [content], []);
}
