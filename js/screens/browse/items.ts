/** A puzzle as a list names it (`handlers/browse.py`), and its mark and words. */
import type en from "../../../xwidget/locales/en/browse.json";
import { clockText } from "../../game/clock";
import type { Status } from "../../game/solve";
import { h } from "../../ui/dom";
import { catalogue, type Lang } from "../../ui/words";

export const words = catalogue<keyof typeof en>("browse");

export interface Item {
  key: string;
  source: string;
  site: string;
  date: string | null;
  title: string;
  author: string;
  rows: number;
  cols: number;
  status: Status | "skipped" | "unreadable";
  progress: number;
  seconds: number;
  /** Why a folder's file cannot be read, in English. */
  problem: string | null;
}

export const mark = (item?: { status: string; progress?: number; problem?: string | null }): HTMLElement =>
  h("span.xw-standing", {
    "data-status": item?.problem ? "bad" : item?.status,
    style: `--done:${item?.progress ?? 0}turn`,
  });

/** How a puzzle stands, in words: "62% in 2:31", "solved in 3:02", "new". */
export function standing(lang: Lang, { status, progress, seconds, problem }: Item): string {
  if (problem || status === "unreadable") return words(lang)("cannotRead");
  const slots = { percent: Math.floor(progress * 100), time: clockText(seconds) };
  return words(lang)(status, slots);
}

export const dotted = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");
