/** What the Solve screen's commands and toolbar may use of the view that holds them. */
import type { Game } from "../../game/game";
import type { GameView } from "../../grid/game-view";
import type { Answers } from "../answer/answers";
import type { App } from "../app";

export interface SolveContext {
  readonly app: App;
  readonly game: Game;
  readonly gameView: GameView;
  readonly answers: Answers;
  engage(): boolean;
  toggleClues(): void;
  togglePause(): void;
  togglePencil(): void;
}

/** Whether this is a room's guest who was sent no answers, and so is offered no Check or Reveal. */
export const isUnaided = ({ app, game }: SolveContext): boolean =>
  !!app.link.get("_room") && !game.puzzle.answers;
