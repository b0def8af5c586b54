/** The ways into the capture view: the File menu, a picture that arrives, and `Editor.capture`. */
import { onAbort } from "../../link/events";
import { focus, focused } from "../../ui/dom";
import { isTextField } from "../../ui/field-undo";
import type { Shell } from "../../ui/shell";
import type { EditorView } from "../editor/view";
import { acceptPictures } from "./intake";
import { showCapture } from "./screen";
import { Capture } from "./state";
import { captureWords } from "./words";

const PICTURE = /\.(png|jpe?g|webp|gif|bmp|tiff?|avif)$/i;

/** Make the editor's view with capture, which must listen for pictures before it listens for other files. */
export function withCapture(shell: Shell, makeView: () => EditorView): EditorView {
  const open = (data?: ArrayBuffer) =>
    view.showScreen((signal) => {
      const capture = new Capture(shell, view.sync, signal);
      onAbort(signal, () => shell.signal.aborted || shell.link.tell("capture_done"));
      if (data) capture.ask("capture_picture", {}, data);
      listenForKeys(view, capture, signal);
      return showCapture(shell, capture, () => view.closeScreen());
    });
  acceptPictures(shell, open);
  const view = makeView();
  view.fileCommands.push({ label: captureWords(shell.lang)("command"), keys: ["F9"], run: () => open() });
  view.fileHandlers.push((data, name) => {
    if (PICTURE.test(name)) open(data);
    return PICTURE.test(name);
  });
  if (shell.link.get<{ reviewing: boolean } | null>("_captured")?.reviewing) open();
  return view;
}

/** The editor's keys for Save, Undo and Redo. Here the last two step through the corrections to the grid. */
function listenForKeys({ shell, toolbar }: EditorView, capture: Capture, signal: AbortSignal): void {
  const [undo, redo] = toolbar.history;
  const history = [
    { ...undo, run: () => capture.ask("capture_undo", {}) },
    { ...redo, run: () => capture.ask("capture_redo", {}) },
  ];
  const saveAll = () => {
    // A field sends what it holds when it loses the keyboard.
    const field = focused(shell.root);
    focus(shell.root);
    focus(field);
    capture.answered.then(toolbar.save.run);
  };
  const save = { ...toolbar.save, run: saveAll };
  const onKey = (event: KeyboardEvent) =>
    shell.runKey(isTextField(event.target) ? [save] : [save, ...history], event);
  shell.root.addEventListener("keydown", onKey, { signal });
}
