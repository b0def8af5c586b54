/** The chosen puzzle, beside the calendar or the list. Its grid is shown only if it is in the cache. */
import type { Shape } from "../../game/puzzle";
import { Grid } from "../../grid/grid";
import { type Child, fill, h } from "../../ui/dom";
import type { Shell } from "../../ui/shell";
import { dayText } from "../../ui/words";
import { dotted, type Item, standing, words } from "./items";

const WIDTH = 290;
const HEIGHT = 200;

export function preview({ lang, link }: Shell, item: Item, play: () => void, width = WIDTH): Child[] {
  const about = h("div.xw-muted");
  const picture = h("div.xw-glimpse", { "aria-hidden": "true" });
  const describe = ({ rows, cols }: Item | Shape) =>
    fill(
      about,
      dotted(
        item.date && dayText(lang, item.date),
        item.author,
        rows && `${cols}×${rows}`,
        standing(lang, item),
      ),
    );
  const draw = (shape: (Shape & { filled: number[] }) | null) => {
    if (!shape) return;
    const grid = new Grid(shape, "");
    grid.resize(Math.floor(Math.min(width / shape.cols, HEIGHT / shape.rows)));
    grid.highlight("word", shape.filled);
    fill(picture, grid.el);
    describe(shape);
  };
  describe(item);
  link.ask<Parameters<typeof draw>[0]>("glimpse", { key: item.key }, { quiet: true }).then(draw, () => {});
  const verb = item.status === "playing" ? "resume" : /new|skipped/.test(item.status) ? "play" : "open";
  return [
    h("div.xw-title", {}, item.title),
    about,
    picture,
    h("button.xw-button.xw-main", { onclick: play }, `${words(lang)(verb)} ↵`),
  ];
}
