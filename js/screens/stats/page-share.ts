/** What Share copies on a published page. In a notebook `xwidget/records/share.py` writes the same lines. */
import { clockText } from "../../game/clock";
import type { Puzzle } from "../../game/puzzle";
import { REVEALED } from "../../game/solve";
import type { BrowserKernel } from "../../link/browser-kernel";
import type { Base } from "../../link/kernel-state";
import type { SavedSolve } from "../../link/saved-solve";
import type { Settings } from "../../link/settings";
import { readStored, writeStored } from "../../link/storage";
import type { Lang } from "../../ui/words";
import { resultCode } from "./code";
import { words } from "./words";

/** The trait `_share`: the puzzle's id in a league, and the line that names it in each language. */
interface Shared {
  puzzle: string;
  heading: Record<Lang, string>;
}

const DEVICE_KEY = "xwidget:1:device";
const QUARTERS = ["🟩", "🟨", "🟧", "🟥"];
const WIDEST = 10;

/** For a browser that keeps nothing, this visit is the device. */
const newDevice = Math.floor(Math.random() * 16 ** 6)
  .toString(16)
  .padStart(6, "0");

export function pageShare({ lang }: { lang: Lang }, kernel: BrowserKernel): string {
  const t = words(lang);
  const { puzzle, heading } = kernel.get("_share") as Shared;
  const { squares } = kernel.get("_base") as Base;
  const { seconds, helped, checks = 0, replay } = kernel.get("_head") as SavedSolve;
  const reveals = squares.filter(([, , mark]) => mark & REVEALED).length;
  const notes = [
    t("share_solved", { time: clockText(seconds) }),
    checks && t("checks", { n: checks }),
    reveals ? t("reveals", { n: reveals }) : helped ? t("helped") : !checks && t("no_help"),
    replay && t("replay"),
  ];
  const player = (kernel.get("_settings") as Settings).name ?? "";
  return [
    heading[lang],
    notes.filter(Boolean).join(" · "),
    ...emojiRows(kernel.get("_puzzle") as Puzzle, squares),
    resultCode({ player, puzzle, device: device(), seconds, checks, reveals, helped, replay }),
  ].join("\n");
}

/** What tells this browser's results from a namesake's. */
function device(): string {
  const stored = String(readStored(DEVICE_KEY));
  if (/^[0-9a-f]{6}$/.test(stored)) return stored;
  writeStored(DEVICE_KEY, newDevice);
  return newDevice;
}

/** The finished grid, coloured by when each square was last typed in. */
function emojiRows({ rows, cols }: Puzzle, squares: Base["squares"]): string[] {
  const side = Math.ceil(Math.max(rows, cols) / WIDEST);
  const groups = Array.from({ length: Math.ceil(rows / side) }, () =>
    Array.from({ length: Math.ceil(cols / side) }, (): string[] => []),
  );
  const inOrder = [...squares].sort((a, b) => a[3] - b[3]);
  inOrder.forEach(([place, , mark], index) => {
    const colour = mark & REVEALED ? "🟪" : QUARTERS[Math.floor((QUARTERS.length * index) / squares.length)];
    groups[Math.floor(place / cols / side)][Math.floor((place % cols) / side)].push(colour);
  });
  const emoji = (colours: string[]) =>
    colours.includes("🟪") ? "🟪" : (colours[(colours.length - 1) >> 1] ?? "⬛");
  return groups.map((row) => row.map(emoji).join(""));
}
