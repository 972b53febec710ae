import type { Game, TableScreens } from '../../games/game';
import type { KeptMatch } from '../../match/kept-match';

/** An open match, with its game and that game's table. */
export interface Sitting {
  readonly kept: KeptMatch;
  readonly game: Game;
  readonly table: TableScreens;
}
