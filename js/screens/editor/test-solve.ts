/** Test-solving: shows the Solve screen, whose messages are relayed through the editor's link. */
import type { Link, Model } from "../../link/link";
import { Play } from "../../link/play";
import { focus, h } from "../../ui/dom";
import { widget } from "../../ui/widget";
import { showApp } from "../app";
import { solveScreen } from "../solve/screen";
import type { EditorContext } from "./context";

type Traits = Record<string, unknown>;

export async function testSolve(view: EditorContext): Promise<void> {
  const { link } = view.sync;
  const traits = await view.sync.ask<Traits>("begin_trial");
  view.showScreen((signal) => {
    const el = h("div.xw-trial");
    const solver = widget(
      (inner) => new Play(inner),
      (shell, play) => showApp(shell, play, { solve: solveScreen }),
    )();
    view.shell.body.append(el);
    const end = solver.initialize({ model: relay(link, traits, signal) });
    solver.render({ el });
    signal.addEventListener("abort", () => {
      end();
      link.tell("end_trial");
    });
    return () => focus(el.querySelector(".xw-input"));
  });
}

/** A widget model for the Solve screen that sends and receives through the editor's link. */
function relay(link: Link, traits: Traits, signal: AbortSignal): Model {
  const listeners = new Map<string, Set<(message: never) => void>>();
  const emit = (event: string, message?: unknown) => {
    for (const listener of [...(listeners.get(event) ?? [])]) listener(message as never);
  };
  link.messages.on(({ trial }) => {
    const { message, traits: changes = {} } = (trial ?? {}) as { message?: object; traits?: Traits };
    Object.assign(traits, changes);
    for (const name of Object.keys(changes)) emit(`change:${name}`);
    if (message) emit("msg:custom", message);
  }, signal);
  return {
    // The editor's catalogues include the solver's, and both views must keep finding theirs.
    get: (name) => (name === "_words" ? link.get(name) : traits[name]),
    on: (event, listener) => listeners.set(event, (listeners.get(event) ?? new Set()).add(listener)),
    off: (event, listener) => listeners.get(event)?.delete(listener),
    send: (message, _, buffers) => {
      link
        .ask("trial", { message }, { quiet: true, data: buffers?.[0] })
        .catch(() => emit("comm_live_update"));
    },
  };
}
