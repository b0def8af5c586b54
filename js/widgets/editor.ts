import { withCapture } from "../screens/capture/offer";
import { DraftSync } from "../screens/editor/draft-sync";
import { EditorView } from "../screens/editor/view";
import { publishCommand } from "../ui/publish";
import { widget } from "../ui/widget";

export default widget(
  (link) => new DraftSync(link),
  (shell, sync) => {
    const view = withCapture(shell, () => new EditorView(shell, sync));
    shell.warn("draft", sync.link.get<boolean>("_store_ends_with_page") && { text: shell.t("draftNotKept") });
    view.fileCommands.push(publishCommand(shell, (name, args) => sync.ask(name, args)));
    return () => view.focus();
  },
);
