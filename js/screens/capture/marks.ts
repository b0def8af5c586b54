/** What was read, drawn over the picture. */
import { attribute } from "../../ui/dom";
import { BAR_BOTTOM, BAR_RIGHT, BLOCK } from "../editor/state";
import { middle, outline } from "./geometry";
import type { FoundGrid, Point } from "./state";

export function svg(tag: string, attributes: Record<string, string | number> = {}, text = ""): SVGElement {
  const el = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) attribute(el, name, value);
  el.textContent = text;
  return el;
}

export const closed = (points: Point[]) => `M${points.join("L")}z`;

export function marks(grid: FoundGrid): SVGElement[] {
  const places = [...grid.flags.keys()];
  const path = (name: string, flag: number, draw: (place: number) => string) => {
    const steps = places.filter((place) => !flag || grid.flags[place] & flag).map(draw);
    return svg("path", { class: `xw-shot-${name}`, d: steps.join("") });
  };
  const edge = (from: number) => (place: number) =>
    `M${outline(grid, place)
      .slice(from, from + 2)
      .join("L")}`;
  return [
    path("lines", 0, (place) => closed(outline(grid, place))),
    path("blocks", BLOCK, (place) => closed(outline(grid, place, 0.5))),
    path("bars", BAR_RIGHT, edge(1)),
    path("bars", BAR_BOTTOM, edge(2)),
    ...grid.doubtful.flatMap((place) => doubt(outline(grid, place, 0.12))),
  ];
}

function doubt(corners: Point[]): SVGElement[] {
  const [x, y] = middle([corners[2], middle(corners)]);
  const size = 0.55 * Math.hypot(corners[1][0] - corners[0][0], corners[1][1] - corners[0][1]);
  return [
    svg("path", { class: "xw-shot-doubt", d: closed(corners) }),
    svg("text", { x, y, "font-size": size }, "?"),
  ];
}
