import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../machines/kit/events';
import type { Result } from '../../machines/kit/result';
import { defaultName, knownPlayers, lastSeating, seatPlayers } from '../match/players';
import { SeatMark } from './seat-mark';
import { TextField } from './text-field';
import { useLoaded } from './use-loaded';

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

/** The names on a setup screen. They start as they were last typed for this game. */
export function usePlayerNames(game: string): PlayerNames {
  const stored = useLoaded(() => Promise.all([lastSeating(game), knownPlayers()]), [game]);
  const [edits, setEdits] = useState<Record<number, string>>({});
  const typed = (seat: number): string => edits[seat] ?? stored?.[0][seat] ?? '';
  return {
    ready: stored !== undefined,
    known: stored?.[1].map(({ name }) => name) ?? [],
    typed,
    shown: (seat) => typed(seat).trim() || defaultName(seat),
    type: (seat, name) => setEdits((others) => ({ ...others, [seat]: name })),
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
