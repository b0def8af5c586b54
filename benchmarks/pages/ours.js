// Our built bundle, with a stand-in for Python that acknowledges moves after a round trip's time.
import define from "widget";

const ROUND_TRIP_MS = 20;
const LONGEST_HEAD = 24;
const traits = window.puzzle;
const listeners = {};
const squares = new Map();

function acknowledge({ origin, moves }) {
  for (const move of moves) {
    move.squares?.forEach((place, index) => {
      squares.set(place, [place, move.letters?.[index] ?? "", 0, move.at]);
    });
  }
  const heard = { [origin]: moves.at(-1).seq };
  if (squares.size > LONGEST_HEAD) {
    const version = traits._base.version + 1;
    traits._base = { ...traits._base, version, squares: [...traits._base.squares, ...squares.values()] };
    squares.clear();
  }
  traits._head = { ...traits._head, version: traits._base.version, heard, squares: [...squares.values()] };
  listeners["change:_head"]();
}

const model = {
  get: (name) => traits[name],
  on: (event, listener) => Object.assign(listeners, { [event]: listener }),
  off() {},
  send(message) {
    const text = JSON.stringify(message);
    if (message.ask === "moves") setTimeout(() => acknowledge(JSON.parse(text).args), ROUND_TRIP_MS);
  },
};

const widget = define();
widget.initialize({ model });
widget.render({ el: document.getElementById("app") });
