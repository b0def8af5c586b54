/** Which of the three arrangements gives the squares the most room. */

export interface Arrangement {
  /** "side": all beside the grid. "top": the clue bar above, lists beside. "bare": no room for lists. */
  name: "side" | "top" | "bare";
  /** The side of a square, and the room that the grid has, in pixels. */
  side: number;
  width: number;
  height: number;
}

const TWO_LISTS = 400;
const ONE_LIST = 230;
export const CLUE_BAR = 62;
export const SOLUTION_WORD = 44;
const BORDER = 3;
const SMALLEST = 14;
const ZOOMED = 34;
/** A grid that must scroll in any case gets squares that a finger can hit. */
const SCROLLED = 24;

/** What a published page has over its grid: the toolbar and the title. */
const OWN_BARS = 88;

/** Of a published page's `height`, its bars keep their share unless the squares need it. Then they scroll away. */
export function underOwnBars(rows: number, height: number, sideways: boolean): number {
  const least = rows * (sideways ? SCROLLED : SMALLEST) + BORDER;
  return height - OWN_BARS >= least ? height - OWN_BARS : height;
}

export function arrange(
  rows: number,
  cols: number,
  width: number,
  height: number,
  { zoom = false, touch = false, lists = true } = {},
): Arrangement {
  // A mini's squares are large, but no grid grows just because it can.
  const ample = Math.max(36, Math.min(68, 430 / Math.max(rows, cols)));
  const fit = (name: Arrangement["name"], beside: number, above: number) => {
    const room = { width: width - beside, height: height - above };
    const side = Math.floor(Math.min(ample, (room.width - BORDER) / cols, (room.height - BORDER) / rows));
    return { name, side, ...room };
  };
  const [side, top, bare] = [
    fit("side", TWO_LISTS, 0),
    fit("top", ONE_LIST, CLUE_BAR),
    fit("bare", 0, CLUE_BAR),
  ];
  const listed = side.side >= top.side ? side : top;
  const comfortable = Math.min(bare.side, Math.max(24, ample * 0.62));
  const best = lists && listed.side >= comfortable && listed.width > ONE_LIST ? listed : bare;
  const least = touch && best.side < SMALLEST ? SCROLLED : SMALLEST;
  return { ...best, side: Math.max(best.side, zoom ? ZOOMED : least) };
}
