/** The dialogs for plain text, in and out. */
import type { Failure } from "../../link/link";
import { type Child, h } from "../../ui/dom";
import { explain } from "../../ui/failures";
import type { EditorContext } from "./context";
import { area, form, labelled, linesOf, row, select, tick } from "./form";
import type { Problem } from "./state";
import { problemText } from "./words";

export function importDialog(view: EditorContext, kind: "clues" | "solution" | "entries", pasted = ""): void {
  const { t, sync, shell } = view;
  const text = area(8, pasted);
  const direction = select([
    ["", t("byHeadings")],
    ["across", shell.t("across")],
    ["down", shell.t("down")],
  ]);
  const substitutions = area(1);
  const [forceLabel, force] = tick(t("force"));
  const run = async (): Promise<Child> => {
    const options = kind === "clues" && {
      direction: direction.value || null,
      substitutions: linesOf(substitutions),
      force: force.checked,
    };
    const faults = await sync.replace<Problem[]>("import_text", { form: kind, text: text.value, ...options });
    const items = faults.map((fault) => h("li", { "data-code": fault.code }, problemText(shell.lang, fault)));
    return items.length > 0 && h("div", {}, h("b", {}, t("notImported")), h("ul", { tabindex: 0 }, ...items));
  };
  const fields = [
    labelled(t(kind), text, t(kind === "clues" ? "importCluesHint" : "importLettersHint")),
    kind === "clues" &&
      row(
        labelled(t("direction"), direction),
        labelled(t("substitutions"), substitutions, t("substitutionsHint")),
      ),
    kind === "clues" && forceLabel,
  ];
  form(view, t("importText"), fields, { label: t("import"), run });
}

export function exportDialog(view: EditorContext, first: string): void {
  const { t, sync, shell } = view;
  const forms = ["clues", "solution", "entries", "numbers", "ids"] as const;
  const kind = select(
    forms.map((name) => [name, t(name)]),
    first,
  );
  const [byColumnLabel, byColumn] = tick(t("byColumn"));
  const text = h("textarea.xw-field", { rows: 10, readonly: true, "aria-label": t("exportText") });
  const show = async () => {
    byColumnLabel.hidden = kind.value !== "entries";
    text.value = "";
    text.placeholder = shell.t("waiting");
    try {
      text.value = await sync.ask<string>("export", { form: kind.value, by_column: byColumn.checked });
      text.placeholder = "";
    } catch (failure) {
      text.placeholder = explain(shell, failure as Failure).text;
    }
  };
  const copy = () => {
    text.select();
    // The newer clipboard interface exists only on https and localhost.
    return !document.execCommand("copy") && t("copyByHand");
  };
  kind.onchange = byColumn.onchange = show;
  form(view, t("exportText"), [labelled(t("what"), kind), byColumnLabel, text], {
    label: t("copy"),
    run: copy,
  });
  show();
}
