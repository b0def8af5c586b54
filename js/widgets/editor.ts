import { withCapture } from "../screens/capture/offer";
import { DraftSync } from "../screens/editor/draft-sync";
import { editorPublishCommand } from "../screens/editor/publish";
import { EditorView } from "../screens/editor/view";
import { widget } from "../ui/widget";

export default widget(
  (link) => new DraftSync(link),
  (shell, sync) => {
    const view = withCapture(shell, () => new EditorView(shell, sync));
    view.fileCommands.push(editorPublishCommand(view));
    shell.warn("draft", sync.link.get<boolean>("_store_ends_with_page") && { text: shell.t("draftNotKept") });
    return () => view.focus();
  },
);
