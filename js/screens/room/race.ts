/** What racers and their host both see of a race. */
import { clockText } from "../../game/clock";
import { h } from "../../ui/dom";
import type { Detail } from "./players";
import "./race.css";

/** The trait `_race`. `starts` is by the kernel's clock, and null until the host has started it. */
export interface Race {
  starts: number | null;
  squares: number;
}

/** A racer's place and time, or else how full their grid is. */
export const progressIn =
  ({ starts, squares }: Race): Detail =>
  ({ name, rank, seconds, filled = 0 }) => {
    if (rank) return [h("b.xw-race-rank", {}, `#${rank}`), clockText(seconds ?? 0)];
    const bar = h("progress.xw-progress", { max: squares, value: filled, "aria-label": name });
    return starts ? [bar, `${Math.floor((100 * filled) / squares)}%`] : [];
  };
