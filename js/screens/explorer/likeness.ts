/** How alike two grids are. A grid is its rows of "#" and ".", joined by "/". */

/** Of the places where either grid has a block, the share where both have. Null if their sizes differ. */
export function likeness(one: string, other: string): number | null {
  if (one.length !== other.length || one.indexOf("/") !== other.indexOf("/")) return null;
  let [both, either] = [0, 0];
  for (let place = 0; place < one.length; place++) {
    if (one[place] !== "#" && other[place] !== "#") continue;
    either++;
    if (one[place] === other[place]) both++;
  }
  return either ? both / either : 1;
}
