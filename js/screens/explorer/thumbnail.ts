/** A grid's blocks, drawn small enough for a row. */

const SVG = "http://www.w3.org/2000/svg";

/** `grid` is its rows of "#" and ".", joined by "/". */
export function thumbnail(grid: string): Element {
  const rows = grid.split("/");
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const [svg, paper, blocks] = ["svg", "path", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("class", "xw-thumbnail");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
  paper.setAttribute("d", `M0 0H${rows[0].length}V${rows.length}H0z`);
  blocks.setAttribute("d", runs.join(""));
  svg.append(paper, blocks);
  return svg;
}
