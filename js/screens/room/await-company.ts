/** The code that draws a room's players comes as a trait once there is a room, which keeps the solver small. */
import type { SolveView } from "../solve/view";

export function awaitCompany(view: SolveView, signal: AbortSignal): void {
  const { link } = view.app;
  const load = async () => {
    const code = link.get<{ js: string; css: string } | null>("_company_code");
    if (!code) return;
    const loaded = await import(URL.createObjectURL(new Blob([code.js], { type: "text/javascript" })));
    loaded.default(view, signal, code.css);
  };
  link.watch("_company_code", load, signal);
  load();
}
