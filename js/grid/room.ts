/** The room that a grid has if it is to be in sight together with its clue and the keys on screen. */
import { attribute, embedFrame, windowHeight } from "../ui/dom";
import type { Shell } from "../ui/shell";

/** What a host's bars are taken to need of the window, where they cannot be measured. */
const HOST_BARS = 125;
const CLUE_BAR = 72;
const MARGIN = 8;
const LOWEST_GRID = 120;
/** The keys go beside the grid where less than this height is in sight, and there is at least this width. */
const SIDEWAYS = 460;
const NARROWEST_KEYS = 270;

export interface Room {
  width: number;
  /** Infinity while there are no keys. */
  height: number;
  /** Whether the clue and the keys stand beside the grid, as on a phone on its side, and not under it. */
  sideways: boolean;
}

export const isWholePage = (): boolean => document.body.classList.contains("xw-whole-page");

/** The room that the keys and any warnings leave. Also sets `data-sideways`, and `--sight`: how tall keys and clue may be. */
export function roomByKeys({ root, bodyWidth: width, warningsHeight }: Shell, keyboard: HTMLElement): Room {
  const keys = keyboard.querySelector<HTMLElement>(".xw-keyboard");
  const whole = keys ? heightInSight(root) - MARGIN : Infinity;
  const sight = whole - warningsHeight;
  const sideways = whole < SIDEWAYS && width >= SIDEWAYS;
  attribute(root, "data-sideways", sideways);
  if (!keys) return { width, height: sight, sideways };
  keyboard.style.setProperty("--sight", `${sight}px`);
  if (sideways) return { width: width - Math.max(NARROWEST_KEYS, width / 2), height: sight, sideways };
  return { width, height: Math.max(LOWEST_GRID, sight - CLUE_BAR - keys.offsetHeight), sideways };
}

function heightInSight(root: HTMLElement): number {
  const notebook = (embedFrame() ?? root).closest(".jp-WindowedPanel-outer");
  return notebook?.clientHeight || windowHeight() - (isWholePage() ? 0 : HOST_BARS);
}
