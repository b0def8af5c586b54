import { withCapture } from "../screens/capture/offer";
import { DraftSync } from "../screens/editor/draft-sync";
import { EditorView } from "../screens/editor/view";
import { publishCommand } from "../ui/publish";
import { widget } from "../ui/widget";

export default widget(
  (link) => new DraftSync(link),
  (shell, sync) => {
    const view = withCapture(shell, () => new EditorView(shell, sync));
    view.fileCommands.push(publishCommand(shell, (name, args) => sync.ask(name, args)));
    return () => view.focus();
  },
);
