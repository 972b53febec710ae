// What a phone may enter and know, in a match on several phones. On one phone it is everything.
import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { SEATS, withRecruits, type Sealed, type TheRaid } from '../../../../machines/the-raid';
import { openingOf } from '../../../match/secrets';
import type { Play } from '../../game';
import type { SeatProps } from './props';

export function mayEnterFor({ phones }: Play<TheRaid>, seat: number): boolean {
  return phones?.mayEnterFor(seat) ?? true;
}

/** The seats whose questions this phone asks. A seat that has no phone of its own plays on the host's. */
export function seatsHere({ phones, seat, remoteSeats }: Play<TheRaid>): readonly number[] {
  if (!phones) return SEATS;
  const takesTheRest = seat !== null && (phones.isHost || seat === undefined);
  return SEATS.filter((each) => each === seat || (takesTheRest && !remoteSeats.includes(each)));
}

/** Whether this phone asks a seat's question that holds up play. It stands in for a phone that is away, where it may. */
export function answersFor(play: Play<TheRaid>, seat: number): boolean {
  return seatsHere(play).includes(seat) || (mayEnterFor(play, seat) && !play.phones?.isPresent(seat));
}

/** Whether a gang is played on another phone. */
export function isApart(play: Play<TheRaid>): boolean {
  return seatsHere(play).length < SEATS.length;
}

/** Both seats, with this phone's first. */
export function ownFirst({ seat }: Play<TheRaid>): readonly number[] {
  return seat === 1 ? SEATS.toReversed() : SEATS;
}

export function playerName({ names }: Play<TheRaid>, seat: number): string {
  return at(names, seat);
}

/** Makes each command say whom its indexes mean, as the other phone may be adding a fighter at the same moment. */
export function namingRecruits(play: Play<TheRaid>): Play<TheRaid> {
  if (!play.phones) return play;
  const { view } = play;
  return {
    ...play,
    submit: (command, anyway) => play.submit(withRecruits(view, command), anyway && withRecruits(view, anyway)),
  };
}

/** What a commitment stands for, if this phone holds that. */
export function opened<T>(
  { key }: Play<TheRaid>,
  { commitment }: Sealed,
  schema: v.GenericSchema<unknown, T>,
): { salt: string; value: T } | undefined {
  const opening = openingOf(key, commitment);
  return opening && v.is(schema, opening.value) ? { salt: opening.salt, value: opening.value as T } : undefined;
}

export function OwnerNote({ play, seat }: SeatProps): JSX.Element | null {
  if (mayEnterFor(play, seat)) return null;
  return <p class="px-1 leading-tight text-muted">{playerName(play, seat)} enters this on their own phone.</p>;
}

/** One gang's controls. Where this phone can't enter for that gang, they are disabled, and unless `quiet` it says why. */
export function Owned({
  play,
  seat,
  quiet,
  children,
}: SeatProps & { quiet?: boolean; children: ComponentChildren }): JSX.Element {
  if (mayEnterFor(play, seat)) return <>{children}</>;
  return (
    <>
      {!quiet && <OwnerNote play={play} seat={seat} />}
      <fieldset disabled class="contents">
        {children}
      </fieldset>
    </>
  );
}
