import { withCapture } from "../screens/capture/offer";
import { DraftSync } from "../screens/editor/draft-sync";
import { announce } from "../screens/editor/saving";
import { EditorView } from "../screens/editor/view";
import { type Published, publishCommand } from "../ui/publish";
import { widget } from "../ui/widget";

export default widget(
  (link) => new DraftSync(link),
  (shell, sync) => {
    const view = withCapture(shell, () => new EditorView(shell, sync));
    shell.warn("draft", sync.link.get<boolean>("_store_ends_with_page") && { text: shell.t("draftNotKept") });
    const publish = publishCommand(shell, async (name, args) => {
      const reply = await sync.ask<Published>(name, args);
      if (!reply.needsAgreement) announce(view, reply.file, reply);
      return reply;
    });
    view.fileCommands.push(publish);
    return () => view.focus();
  },
);
