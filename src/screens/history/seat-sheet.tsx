import type { JSX } from 'preact';
import { at } from '../../../machines/kit/lists';
import { cleanName, sameName } from '../../../machines/kit/names';
import { PlayerPicker } from '../../games/player-names';
import type { Players, SeatedMatch } from '../../players/people';
import { isGuest } from '../../players/profiles';
import { reassign } from '../../players/seating';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Sheet } from '../../ui/sheet';
import { TextField } from '../../ui/text-field';
import { useText } from '../../ui/use-form';
import { playedAs } from '../summary-words';

interface Props {
  players: Players;
  match: SeatedMatch;
  seat: number;
  onClose: () => void;
}

/** Gives one seat of a match to another player. */
export function SeatSheet({ players, match, seat, onClose }: Props): JSX.Element {
  const form = useText(match.id, `player of seat ${seat}`);
  const typed = form.value ?? '';
  const { playerId, name, tags } = at(match.seats, seat);
  const names = players.people.map((person) => person.name);

  function give(to: string): void {
    form.discard();
    onClose();
    if (to === name && !isGuest(playerId)) return;
    const undo = reassign(players, match, seat, to);
    const other = match.seats.find((each) => !isGuest(each.playerId) && sameName(each.name, to));
    const given =
      other && other.playerId !== playerId
        ? `${other.name} and ${name} have changed seats.`
        : `The seat is ${to}’s now.`;
    notify(to ? given : 'The seat has no player now.', { label: 'Undo', run: undo });
  }

  function submit(event: Event): void {
    event.preventDefault();
    give(cleanName(typed));
  }

  return (
    <Sheet
      title={tags.length > 0 ? `Who played ${playedAs(match.game, tags)}?` : `Who had seat ${seat + 1}?`}
      onClose={onClose}
    >
      <form class="flex items-end gap-2" onSubmit={submit}>
        <TextField label="Someone new" suggestions={names} value={typed} onInput={form.set} />
        <Button type="submit" look="primary" disabled={!cleanName(typed)}>
          Add
        </Button>
      </form>
      {!isGuest(playerId) && <Button onClick={() => give('')}>Count this seat for nobody</Button>}
      <PlayerPicker names={names} chosen={isGuest(playerId) ? '' : name} onPick={give} />
      <p class="text-muted">
        This changes History and Statistics for this match alone.{!match.past && ' Its log keeps its names.'}
      </p>
    </Sheet>
  );
}
