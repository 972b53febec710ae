import { CircleCheck, Clock, EyeOff, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { putInClub } from '../../club/choices';
import type { Whereabouts } from '../../club/status';
import { Button } from '../../ui/button';
import { announce } from '../../ui/notices';
import { readContents } from './holdings';
import { useReading, useRunning } from './hooks';
import { CLUB_HUE, WHEREABOUTS } from './words';

const LOOKS = {
  outside: { Icon: Smartphone, colour: 'text-muted' },
  unsent: { Icon: Clock, colour: 'text-warn' },
  shared: { Icon: CircleCheck, colour: 'text-good' },
  secret: { Icon: EyeOff, colour: 'text-warn' },
  'too-large': { Icon: Smartphone, colour: 'text-warn' },
};

interface Props {
  ids: readonly string[];
  /** Tells its button from the others in a list. */
  name?: string;
  whereabouts: Whereabouts;
}

/** Says whether a match or a record is in the club, and offers to put it in. Its height is the same either way. */
export function Mark({ ids, name, whereabouts }: Props): JSX.Element {
  const { Icon, colour } = LOOKS[whereabouts];
  return (
    <div class="flex min-h-11 flex-wrap items-center justify-end gap-x-2" style={CLUB_HUE}>
      <p class={`flex flex-1 basis-28 items-center gap-1.5 leading-tight ${colour}`}>
        <Icon size={18} /> {WHEREABOUTS[whereabouts]}
      </p>
      {whereabouts === 'outside' && (
        <Button
          look="tinted"
          aria-label={name && `Put in the club: ${name}`}
          onClick={() => (putInClub(ids), announce('It is in the club.'))}
        >
          Put in the club
        </Button>
      )}
    </div>
  );
}

export interface Marked {
  id: string;
  of: 'match' | 'record';
  /** The ids of the records that are shown with it, such as a Fighter's cards. */
  parts?: readonly string[];
}

/** The mark of the match or the record that has this id. A bundled card is no record until it is edited. */
export function MarkOf({ id, of, parts = [] }: Marked): JSX.Element | null {
  const club = useRunning()?.club;
  const contents = useReading(club, readContents);
  if (!contents || !club) return null;
  const note = (words: string): JSX.Element => <p class="flex min-h-11 items-center text-muted">{words}</p>;
  if (!['member', 'joining'].includes(club.status.value.standing)) return note('This phone is out of the club.');
  const things = contents.things.filter((thing) => thing.id === id || parts.includes(thing.id));
  const found =
    of === 'match'
      ? contents.matches.find(({ summary }) => summary.id === id)
      : (things.find(({ whereabouts }) => whereabouts === 'outside') ?? things[0]);
  if (found)
    return <Mark ids={of === 'match' ? [id] : things.map((thing) => thing.id)} whereabouts={found.whereabouts} />;
  return of === 'record' ? note('It comes with the app, so every member has it.') : null;
}
