/** What the editor's parts, commands and dialogs may use of the view that holds them. */
import type { Command } from "../../ui/commands";
import type { Item } from "../../ui/menu";
import type { Shell } from "../../ui/shell";
import type { Controller, Mode } from "./controller";
import type { DraftSync } from "./draft-sync";
import type { ListedWord } from "./numbering";
import type { Words } from "./words";

export interface EditorContext {
  readonly shell: Shell;
  readonly t: Words;
  readonly sync: DraftSync;
  readonly controller: Controller;
  readonly toolbar: { inGrid: Command[]; save: Command };
  readonly lists: { edit(word: ListedWord): void; add(): void };
  readonly fileCommands: Item[];
  focus(): void;
  draw(): void;
  drawAfter<T>(action: () => T): T;
  show(mode: Mode): void;
  showScreen(build: (signal: AbortSignal) => () => void): void;
  showClues(): void;
  openRebus(): void;
  request(name: string, args?: object, data?: ArrayBuffer): void;
  openFile(data: ArrayBuffer, name: string, passphrase?: string): Promise<void>;
}
