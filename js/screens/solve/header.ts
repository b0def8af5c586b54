/** What is written about a puzzle: its title and credit, its notes, and its photo. */
import { type Puzzle, plain, type Styled } from "../../game/puzzle";
import type { Grid } from "../../grid/grid";
import { isEmbedded } from "../../grid/ornaments";
import { dialog } from "../../ui/dialog";
import { type Child, h, outLink, styled } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import { words } from "./words";

const LONG_TITLE = 48;

export function header(shell: Shell, puzzle: Puzzle): HTMLElement {
  const t = words(shell.lang);
  const { title, author, date, url, notes, copyright, lang } = puzzle;
  // A generated puzzle has no site, and credits its dictionary in that place.
  const site = { sample: t("sample"), generated: copyright }[puzzle.source] || puzzle.credit;
  const showNotes = () => dialog(shell, t("notes"), [h("div", { lang, dir: "auto" }, ...styled(notes))]);
  const credits: Child[] = [
    date && dayText(shell.lang, date),
    author,
    url ? outLink(url, `${site || url.split("/")[2]}\u00a0↗`) : site,
  ].filter(Boolean);
  const notesButton = h("button.xw-notes", { onclick: showNotes }, t("notes"));
  return h(
    "div.xw-header",
    {},
    h(
      title.length > LONG_TITLE ? "div.xw-title.xw-long" : "div.xw-title",
      { lang, dir: "auto" },
      title || t("untitled"),
    ),
    h(
      "div.xw-muted",
      { title: copyright || null },
      ...credits.flatMap((part, index) => [index > 0 && " · ", part]),
      notes.length > 0 && h("span.xw-on-screen", {}, credits.length > 0 && " · ", notesButton),
    ),
    notes.length > 0 && h("div.xw-on-paper", { lang, dir: "auto" }, ...styled(notes)),
  );
}

/** A prologue or an epilogue. */
export function passage(text: Styled, lang: string): Child {
  return !!plain(text) && h("div.xw-prompt", { lang, dir: "auto" }, ...styled(text));
}

export function addPhoto(shell: Shell, { photo, cols, cells }: Puzzle, grid: Grid): void {
  if (!photo || !isEmbedded(photo.src)) return;
  const alt = words(shell.lang)("photo");
  const image = () => h("img", { src: photo.src, alt });
  const button = h("button.xw-photo", { onclick: () => dialog(shell, alt, [image()]) }, image());
  grid.over(button, photo.row * cols + photo.col, photo.rows, photo.cols);
  const box = (x: number, y: number, width: number, height: number) => [
    `${x}em ${y}em`,
    `${x + width}em ${y}em`,
    `${x + width}em ${y + height}em`,
    `${x}em ${y + height}em`,
    `${x}em ${y}em`,
    "0 0",
  ];
  const holes = cells.flatMap((cell, place) => {
    const [along, y] = [(place % cols) - photo.col, Math.floor(place / cols) - photo.row];
    const x = grid.rtl ? photo.cols - 1 - along : along;
    return !cell.kind && x >= 0 && y >= 0 && x < photo.cols && y < photo.rows ? box(x, y, 1, 1) : [];
  });
  // A square to be filled is never hidden, wherever the photo was put.
  if (holes.length) button.style.clipPath = `polygon(evenodd,${box(0, 0, photo.cols, photo.rows)},${holes})`;
}
