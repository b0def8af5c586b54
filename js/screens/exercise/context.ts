/** What the parts of an exercise's page may use of the view that holds them. */
import type { Game } from "../../game/game";
import type { GameView } from "../../grid/game-view";
import type { Play } from "../../link/play";
import type { Command } from "../../ui/commands";
import type { Shell } from "../../ui/shell";
import type { ExercisePuzzle } from "./state";

export interface ExerciseContext {
  readonly shell: Shell;
  readonly play: Play;
  readonly game: Game;
  readonly puzzle: ExercisePuzzle;
  readonly gameView: GameView;
  readonly extras: Command[];
  readonly zoomed: boolean;
  toggleZoom(): void;
}

/** What stands under a handout's grid, for handing it in. */
export type HandInForm = new (view: ExerciseContext, signal: AbortSignal) => { readonly el: HTMLElement };
