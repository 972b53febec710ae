import { ListOrdered, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Own } from '../../../../machines/own';
import type { MenuItem } from '../../../table/phase-bar';
import { Button } from '../../../ui/button';
import { lazy } from '../../../ui/loading';
import { useSheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';
import { hasOrder, OrderSheet } from './order';

const PlayersSheet = lazy(async () => (await import('./players-sheet')).PlayersSheet);

/** The sheet for roles, leaving and joining, and the menu's entry that opens it. */
export function usePlayers(play: Play<Own>): { item: MenuItem; element: ComponentChildren } {
  const sheets = useSheets({ players: (onClose) => <PlayersSheet play={play} onClose={onClose} /> }, ['players']);
  return {
    item: { label: 'Players', icon: <Users />, onSelect: () => sheets.open('players') },
    element: sheets.element,
  };
}

/** For the result screen: corrects the roles, who left early, and the order of going out. */
export function PlayerCorrections({ play }: { play: Play<Own> }): JSX.Element | null {
  const players = usePlayers(play);
  const sheets = useSheets({ order: (onClose) => <OrderSheet play={play} onClose={onClose} /> });
  if (play.view.step !== 'finished') return null;
  return (
    <div class="flex flex-wrap gap-2">
      <Button class="flex-auto" aria-haspopup="dialog" onClick={players.item.onSelect}>
        <Users size={20} /> Players and roles
      </Button>
      {hasOrder(play.view) && (
        <Button class="flex-auto" aria-haspopup="dialog" onClick={() => sheets.open('order')}>
          <ListOrdered size={20} /> Change the order
        </Button>
      )}
      {players.element}
      {sheets.element}
    </div>
  );
}
