/** Why there is no puzzle, in plain words, with what can be played instead. */
import type { Failure } from "../../link/link";
import { fill, focus, h } from "../../ui/dom";
import { explain } from "../../ui/failures";
import { pickFile } from "../../ui/files";
import { noticeText } from "../../ui/notices";
import { dayText } from "../../ui/words";
import type { App } from "../app";
import { openFile } from "./open";
import { words } from "./words";

interface OpenFailure {
  failure: Failure | null;
  site: string;
  earlier: { key: string; title: string; site: string; date: string | null }[];
  samples: string[];
}

export function noPuzzleView(app: App): () => void {
  const { shell, link } = app;
  const t = words(shell.lang);
  const failed = link.get<OpenFailure | null>("_open_failure");
  const button = (label: string, name: string, args = {}) =>
    h("button.xw-button", { onclick: () => link.replace(name, args).catch(shell.fail) }, label);
  const section = (heading: string, buttons: HTMLElement[]) =>
    buttons.length > 0 && h("div", {}, h("div.xw-heading", {}, heading), h("div.xw-buttons", {}, ...buttons));
  const retry = button(shell.t("retry"), "retry");
  retry.classList.add("xw-main");
  const pick = h("button.xw-button", { onclick: () => pickFile(shell, openFile(app)) }, t("openFile"));
  const earlier = (failed?.earlier ?? []).map(({ key, title, site, date }) =>
    button(date ? `${site} · ${dayText(shell.lang, date, "short")}` : title || site, "open_stored", { key }),
  );
  const samples = (failed?.samples ?? []).map((name) => button(name, "open_sample", { name }));
  const generated = link.get("_generates")
    ? (["en", "tr"] as const).map((lang) => button(t(`generate_${lang}`), "open_generated", { lang }))
    : [];
  const why = failed?.failure
    ? explain(shell, failed.failure, { site: failed.site })
    : { text: t("nothingOpen") };
  const view = h(
    "div.xw-no-puzzle",
    {},
    h("div.xw-title", { role: "alert" }, ...noticeText(shell.t, why)),
    h("div.xw-buttons", {}, failed?.failure && retry, pick),
    section(t("generate"), generated),
    section(t("earlier"), earlier),
    section(t("samples"), samples),
  );
  fill(shell.body, view);
  return () => focus(view.querySelector("button"));
}
