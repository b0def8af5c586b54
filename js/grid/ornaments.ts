/** What some puzzles have beside letters and numbers: corner marks, pictures, and a solution word. */
import type { Game } from "../game/game";
import type { CornerMark, Photo } from "../game/puzzle";
import type { Play } from "../link/play";
import { dialog } from "../ui/dialog";
import { type Child, h, setText } from "../ui/dom";
import { keepFocus } from "../ui/menu";
import type { Shell } from "../ui/shell";
import type { Grid } from "./grid";
import "./ornaments.css";

/** Only embedded pictures are shown, so that opening a puzzle asks no site for anything. */
export const isEmbedded = (src: string): boolean => src.startsWith("data:image/");

function addMarks(grid: Grid, marks: CornerMark[]): void {
  for (const { place, corner, text } of marks) {
    const mark = h("span.xw-mark", { "data-corner": corner }, text);
    const number = grid.shape.cells[place].number;
    if (corner === "TL" && number) mark.style.marginInlineStart = `${number.length + 0.6}ch`;
    grid.cells[place].classList.add("xw-ornate");
    grid.cells[place].append(mark);
  }
}

/** Draw pictures in the grid. Each square holds its own part, so that its letter can lie over that. */
function addPictures(grid: Grid, pictures: Photo[]): void {
  for (const { src, row, col, rows, cols } of pictures.filter(({ src }) => isEmbedded(src))) {
    for (let down = 0; down < rows; down++) {
      for (let along = 0; along < cols; along++) {
        const style = `top:${-down}em;inset-inline-start:${-along}em;width:${cols}em;height:${rows}em`;
        const part = h("span.xw-picture", {}, h("img", { src, alt: "", style }));
        const cell = grid.cells[(row + down) * grid.shape.cols + col + along];
        cell?.classList.add("xw-ornate");
        cell?.prepend(part);
      }
    }
  }
}

/** A clue's pictures. No file describes them, and a screen reader names this sign in its own language. */
export function cluePictures(sources: string[] = []): Child[] {
  return sources.filter(isEmbedded).map((src) => h("img.xw-clue-picture", { src, alt: "🖼" }));
}

/** A row of boxes, each of which repeats the letter of a marked square. */
function solutionWord(shell: Shell, { game, play, goTo }: Ornamented, signal: AbortSignal): Child {
  const marks = game.puzzle.solutionWord;
  if (!marks) return undefined;
  const letters = marks.map(() => h("b"));
  const draw = () => {
    for (const [index, { place }] of marks.entries()) setText(letters[index], game.solve.letters[place]);
  };
  play.changed.on(draw, signal);
  draw();
  const boxes = marks.map(({ place, text }, index) =>
    h("li", { onclick: () => goTo(place) }, h("small", {}, text), letters[index]),
  );
  const title = shell.t("solutionWord");
  const dir = game.puzzle.rtl && "rtl";
  return h("ol.xw-solution-word", { "aria-label": title, title, dir, onmousedown: keepFocus }, ...boxes);
}

interface Ornamented {
  game: Game;
  play: Play;
  grid: Grid;
  clueBar: HTMLElement;
  goTo(place: number): void;
}

/** Draw a puzzle's marks and pictures in its grid. Returns the solution word, to stand under it. */
export function addOrnaments(shell: Shell, view: Ornamented, signal: AbortSignal): Child {
  const { marks = [], pictures = [] } = view.game.puzzle;
  addPictures(view.grid, pictures);
  addMarks(view.grid, marks);
  view.clueBar.addEventListener("click", ({ target }) => {
    const title = shell.t("picture");
    if (target instanceof HTMLImageElement) dialog(shell, title, [h("img", { src: target.src, alt: title })]);
  });
  return solutionWord(shell, view, signal);
}
