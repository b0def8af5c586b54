/** Files from and to the user's computer, which may not be the kernel's. */
import { attribute, h } from "./dom";
import type { Shell } from "./shell";

/** Jupyter's server closes a socket that is sent more than 10 MiB at once. */
export const LARGEST_MB = 9;

type Take = (data: ArrayBuffer, name: string) => void;
type Refuse = (text: string) => void;

/** Read a file for Python. `refuse` tells the user why one cannot be taken. */
export async function readFile(
  shell: Shell,
  file: File | null | undefined,
  take: Take,
  refuse: Refuse = (text) => shell.error({ text }),
): Promise<void> {
  if (!file) return;
  if (file.size > LARGEST_MB * 1e6) return refuse(shell.t("tooLarge", { name: file.name, mb: LARGEST_MB }));
  const data = await file.arrayBuffer().catch(() => refuse(shell.t("unreadable", { name: file.name })));
  if (data) take(data, file.name);
}

/** Kept, since a browser may collect an input that is in no document while its chooser is open. */
let chooser: HTMLInputElement | undefined;

export function chooseFile(chosen: (file?: File) => void, accept = ""): void {
  chooser ??= h("input", { type: "file" });
  chooser.accept = accept;
  chooser.value = ""; // or the same file, chosen again, would be no change
  chooser.onchange = () => chosen(chooser?.files?.[0]);
  chooser.click();
}

export function pickFile(shell: Shell, take: Take, refuse?: Refuse): void {
  chooseFile((file) => readFile(shell, file, take, refuse));
}

/** Take files dropped anywhere on the widget. */
export function acceptDrops(shell: Shell, take: Take, signal = shell.signal): void {
  for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
    shell.root.addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        attribute(shell.root, "data-dropping", type === "dragenter" || type === "dragover");
        if (type === "drop") readFile(shell, event.dataTransfer.files[0], take);
      },
      { signal },
    );
  }
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Download a file that Python has sent in Base64. */
export function downloadEncoded(name: string, content: string): void {
  download(
    name,
    Uint8Array.from(atob(content), (character) => character.charCodeAt(0)),
  );
}
