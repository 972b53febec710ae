import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { teamOf } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { Sheet } from '../../../ui/sheet';

interface Props {
  view: View;
  seat: number;
  onTarget: (place: number) => void;
}

export function TargetSheet({ view, seat, onTarget }: Props): JSX.Element {
  const opponents = teamOf(1 - seat);
  const active = view.decks[1 - seat]?.card?.place ?? at(opponents, 0);
  return (
    <Sheet title={`${at(view.players, seat).name}: which opponent?`} onClose={() => onTarget(active)}>
      <p class="text-muted">
        Their HP doesn’t settle the target of {view.decks[seat]?.card?.card.name}. Closing this chooses the Active
        Fighter.
      </p>
      {opponents.map((place) => {
        const { name, board } = at(view.fighters, place);
        return (
          <Button key={place} large look="tinted" style={hue(board.hue)} onClick={() => onTarget(place)}>
            {name}
            {place === active && ' (Active)'}
          </Button>
        );
      })}
    </Sheet>
  );
}
