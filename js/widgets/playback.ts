/** A solve played back: the grid at the step that a slider is linked to. */
import { clockText } from "../game/clock";
import type { Shape, Word } from "../game/puzzle";
import { drawBreaks } from "../grid/breaks";
import { FRAME, Grid } from "../grid/grid";
import { fill, h, setText, styled } from "../ui/dom";
import type { Shell } from "../ui/shell";
import { widget } from "../ui/widget";
import { wordName } from "../ui/words";
import "../screens/stats/playback.css";

interface Recording extends Shape {
  lang: string;
  words: Word[];
  steps: { seconds: number; word: string; squares: [place: number, letter: string, mark: number][] }[];
}

const PADDING = 36;

function showFilm(shell: Shell): () => void {
  const { link, t } = shell;
  const recording = link.get<Recording>("_recording");
  const { rows, cols } = recording;
  const grid = new Grid(recording, t("grid", { rows: t("rows", { n: rows }), cols: t("cols", { n: cols }) }));
  drawBreaks(grid, recording.words);
  const [time, clue] = [h("span.xw-title"), h("span", { lang: recording.lang })];
  const draw = () => {
    const past = recording.steps.slice(0, link.get<number>("_step"));
    const squares = new Map(past.flatMap((step) => step.squares.map(([place, ...entry]) => [place, entry])));
    recording.cells.forEach((cell, place) => {
      const [letter, mark] = squares.get(place) ?? [cell.given ?? "", 0];
      grid.setLetter(place, letter, mark);
    });
    const step = past.at(-1);
    const changed = step?.squares.map(([place]) => place) ?? [];
    const word = recording.words.find(({ id }) => id === step?.word);
    grid.highlight("word", word?.squares ?? changed);
    grid.highlight("cursor", changed.length === 1 ? changed : []);
    setText(time, clockText(step?.seconds ?? 0));
    fill(clue, ...(word ? [h("b", {}, wordName(t, word, "Short")), " ", ...styled(word.clue)] : []));
  };
  const fit = () => {
    const room = Math.max(shell.width, 300) - PADDING;
    grid.resize(Math.max(14, Math.floor(Math.min(56, 520 / rows, (room - FRAME) / cols))), room);
  };
  shell.root.classList.add("xw-playback");
  shell.bar.remove();
  fill(shell.body, h("div.xw-caption", {}, time, clue), grid.el);
  link.watch("_step", draw, shell.signal);
  shell.resized.on(fit, shell.signal);
  fit();
  draw();
  return () => {};
}

export default widget(() => undefined, showFilm);
