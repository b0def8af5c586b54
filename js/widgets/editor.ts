import { withCapture } from "../screens/capture/offer";
import { Drafting } from "../screens/editor/drafting";
import { EditorView } from "../screens/editor/view";
import { widget } from "../ui/widget";

export default widget(
  (link) => new Drafting(link),
  (shell, drafting) => {
    const view = withCapture(shell, () => new EditorView(shell, drafting));
    return () => view.focus();
  },
);
