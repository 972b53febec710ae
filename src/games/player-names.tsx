import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Player } from '../../machines/kit/events';
import type { Result } from '../../machines/kit/result';
import { defaultName, knownPlayers, lastSeating, seatPlayers } from '../match/players';
import { SeatMark } from '../ui/seat-mark';
import { TextField } from '../ui/text-field';
import { useLoaded } from '../ui/loading';
import { useForm } from '../ui/use-form';

/** By seat. */
const Typed = v.record(v.string(), v.string());

export interface PlayerNames {
  /** False until the remembered names have been read. */
  readonly ready: boolean;
  readonly known: readonly string[];
  /** What stands in a seat's field. */
  typed(seat: number): string;
  /** That, or the seat's default name. */
  shown(seat: number): string;
  type(seat: number, name: string): void;
  /** The players of the first `count` seats, or why they can't sit down. */
  seat(count: number): Promise<Result<Player[], string>>;
}

/** The names on a setup screen. They start as they were last typed for this game, whether or not a match began. */
export function usePlayerNames(game: string): PlayerNames {
  const stored = useLoaded(() => Promise.all([lastSeating(game), knownPlayers()]), [game]);
  const edits = useForm(game, 'player-names', Typed);
  const typed = (seat: number): string => edits.value?.[seat] ?? stored?.[0][seat] ?? '';
  return {
    ready: stored !== undefined,
    known: stored?.[1].map(({ name }) => name) ?? [],
    typed,
    shown: (seat) => typed(seat).trim() || defaultName(seat),
    type: (seat, name) => edits.set({ ...edits.value, [seat]: name }),
    seat: (count) =>
      seatPlayers(
        game,
        Array.from({ length: count }, (_, seat) => typed(seat)),
      ),
  };
}

export function PlayerField({ names, seat }: { names: PlayerNames; seat: number }): JSX.Element {
  return (
    <div class="flex items-center gap-2.5">
      <SeatMark seat={seat} class="size-5 text-tint" />
      <TextField
        label={`${defaultName(seat)}’s name`}
        hideLabel
        placeholder={defaultName(seat)}
        suggestions={names.known}
        value={names.typed(seat)}
        onInput={(name) => names.type(seat, name)}
      />
    </div>
  );
}
