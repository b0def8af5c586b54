/** Browse, fetched from Python when it is first shown. It needs the kernel anyway, and most views never open it. */
import type { Link } from "../../link/link";
import { fill, focus, h } from "../../ui/dom";
import { known } from "../../ui/words";
import type { Screen } from "../app";

type Bundle = typeof import("../../widgets/browse") & { css: string };

let bundle: Bundle | undefined;

async function load(link: Link): Promise<Bundle> {
  const { js, css } = await link.ask<{ js: string; css: string }>("browse_bundle");
  const address = URL.createObjectURL(new Blob([js], { type: "text/javascript" }));
  const exported = await import(address).finally(() => URL.revokeObjectURL(address));
  bundle ??= { ...exported, css } as Bundle;
  return bundle;
}

export const loadedBrowseScreen: Screen = (app, signal) => {
  const { shell, link } = app;
  const standIn = h("div.xw-browse", { tabindex: -1, style: "min-height:330px;outline:0" });
  let takeFocus = () => focus(standIn);
  const show = ({ learn, browseScreen, css }: Bundle) => {
    if (signal.aborted) return;
    const { hasFocus } = shell;
    learn(known, shell.lang);
    takeFocus = browseScreen(app, signal);
    shell.body.append(h("style", {}, css));
    if (hasFocus) takeFocus();
  };
  fill(shell.body, standIn);
  if (bundle) show(bundle);
  else load(link).then(show, shell.fail);
  return () => takeFocus();
};
