/** The chosen puzzle, beside the calendar or the list. */

import { Grid } from "../../grid/grid";
import type { Failure } from "../../link/link";
import { attribute, type Child, fill, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import { type Glimpse, glimpse } from "./glimpses";
import { dotted, type Item, standing, words } from "./items";
import { whyNot } from "./onward";

/** In a smaller square, a number would hide the grid's pattern. */
const SMALLEST_NUMBERED = 16;

interface Options {
  /** The room for the grid. */
  width?: number;
  height?: number;
  /** Whether the cursor is still on the puzzle, where the preview may outlast that. */
  isChosen?(): boolean;
  /** Called once the puzzle has proved to be at hand. */
  onShown?(): void;
}

export function preview(shell: Shell, item: Item, play: () => void, options: Options = {}): Child[] {
  const { lang, link } = shell;
  const { width = 290, height = 200, isChosen = () => true, onShown } = options;
  const about = h("div.xw-muted");
  const picture = h("div.xw-glimpse");
  const describe = ({ rows, cols, author }: Item | Glimpse) =>
    fill(
      about,
      dotted(
        item.date && dayText(lang, item.date),
        item.author || author,
        rows && `${cols}×${rows}`,
        standing(lang, item),
      ),
    );
  const draw = (shape: Glimpse | null) => {
    if (!shape) return;
    const grid = new Grid(shape, "");
    const side = Math.floor(Math.min(width / shape.cols, height / shape.rows));
    grid.resize(side);
    attribute(picture, "data-unnumbered", side < SMALLEST_NUMBERED);
    grid.highlight("word", shape.filled);
    grid.el.ariaHidden = "true";
    fill(picture, grid.el);
    describe(shape);
    onShown?.();
  };
  const sayWhyNot = (failure: Failure) =>
    fill(picture, h("div.xw-muted", {}, whyNot(shell, failure, item.site).text));
  describe(item);
  glimpse(link, item, () => !!about.offsetParent && isChosen()).then(draw, sayWhyNot);
  const verb = item.status === "playing" ? "resume" : /new|skipped/.test(item.status) ? "play" : "open";
  return [
    h("div.xw-title", {}, item.title),
    about,
    picture,
    h("button.xw-button.xw-main", { onclick: play }, `${words(lang)(verb)} ↵`),
  ];
}
