/** The pictures that stand for a button's words where the widget is narrow. */
import { attribute } from "./dom";

const SVG = "http://www.w3.org/2000/svg";
/** Strokes on a square of 20 units. */
const PATHS = {
  solve: "M3 3h14v14H3zM3 10h14M10 3v14",
  browse: "M3 5h14v12H3zM3 9h14M7 3v3M13 3v3",
  stats: "M4 17v-6M10 17V3M16 17V8",
  check: "M3 11l5 5 9-11",
  reveal: "M1.5 10q8.5-11 17 0-8.5 11-17 0zM10 8a2 2 0 100 4 2 2 0 000-4",
  pencil: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  next: "M3 10h14M11 4l6 6-6 6",
  list: "M3 5h1M8 5h9M3 10h1M8 10h9M3 15h1M8 15h9",
};

/** Give a button an icon, and return it. Its words stay in it, as its name for a screen reader. */
export function withIcon(button: HTMLElement, name: keyof typeof PATHS): HTMLElement {
  const icon = document.createElementNS(SVG, "svg");
  attribute(icon, "viewBox", "0 0 20 20");
  attribute(icon, "aria-hidden", "true");
  attribute(icon.appendChild(document.createElementNS(SVG, "path")), "d", PATHS[name]);
  button.classList.add("xw-iconic");
  button.title ||= button.textContent ?? "";
  button.prepend(icon);
  return button;
}
