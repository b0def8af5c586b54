/** Places on a captured grid, in the picture's pixels. */
import type { FoundGrid, Point, Side, Target } from "./state";

export type View = [x: number, y: number, width: number, height: number];

const SIDES: Side[] = ["top", "right", "bottom", "left"];
export const STEPS: Record<Side, Point> = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function middle(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** A square's corners, clockwise from its top left, drawn towards its middle by the share `inset`. */
export function outline(grid: FoundGrid, place: number, inset = 0): Point[] {
  const first = place + Math.floor(place / grid.cols);
  const corners = [0, 1, grid.cols + 2, grid.cols + 1].map((step) => grid.nodes[first + step]);
  const [midX, midY] = middle(corners);
  return corners.map(([x, y]) => [x + (midX - x) * inset, y + (midY - y) * inset]);
}

/** The square that holds a point, and the side of it that is nearest. */
export function hit(grid: FoundGrid, [x, y]: Point): { place: number; side: Side } | undefined {
  for (const place of grid.flags.keys()) {
    const corners = outline(grid, place);
    const depths = corners.map(([ax, ay], index) => {
      const [bx, by] = corners[(index + 1) % 4];
      return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
    });
    const least = Math.min(...depths);
    if (least >= 0) return { place, side: SIDES[depths.indexOf(least)] };
  }
  return undefined;
}

/** A side as the right or bottom of a square, which is how bars are kept. The rim has none. */
export function barAt(grid: FoundGrid, place: number, side: Side): Target | undefined {
  const [row, col] = [Math.floor(place / grid.cols), place % grid.cols];
  const [otherRow, otherCol] = [row + STEPS[side][1], col + STEPS[side][0]];
  if (!(otherRow >= 0 && otherRow < grid.rows && otherCol >= 0 && otherCol < grid.cols)) return undefined;
  return [Math.min(row, otherRow), Math.min(col, otherCol), row === otherRow ? "right" : "bottom"];
}

/** The box round `points`, with room to drag them outwards. */
export function around(points: Point[], room: number): View {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const margin = room * Math.max(width, height);
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}
