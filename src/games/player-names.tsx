import { Check, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import type { Player } from '../../machines/kit/events';
import { cleanName, sameName } from '../../machines/kit/names';
import { ok, type Result } from '../../machines/kit/result';
import { knownPlayers } from '../players/people';
import { defaultName } from '../players/profiles';
import { lastSeating, seatPlayers } from '../players/seating';
import { recordRevision } from '../storage/revisions';
import { Button } from '../ui/button';
import { useLoaded } from '../ui/loading';
import { SeatMark } from '../ui/seat-mark';
import { Sheet } from '../ui/sheet';
import { TextField } from '../ui/text-field';
import { useForm } from '../ui/use-form';
import { useSheets } from '../ui/use-sheets';
import { GivenEntrants } from './entrants';

interface PickerProps {
  names: readonly string[];
  chosen: string;
  onPick: (name: string) => void;
}

/** The known players, one tap each. */
export function PlayerPicker({ names, chosen, onPick }: PickerProps): JSX.Element {
  return (
    <div class="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-2">
      {names.map((name) => {
        const isChosen = sameName(name, chosen);
        return (
          <Button
            key={name}
            look={isChosen ? 'primary' : 'plain'}
            large
            aria-pressed={isChosen}
            onClick={() => onPick(name)}
          >
            {isChosen && <Check size={20} />} <span class="min-w-0 wrap-anywhere">{name}</span>
          </Button>
        );
      })}
    </div>
  );
}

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
  /** Seats a known player. If they had another seat, the two change places. */
  pick(seat: number, name: string): void;
  /** The players of the first `count` seats, or why they can't sit down. */
  seat(count: number): Promise<Result<Player[], string>>;
}

/**
 * The names on a setup screen. They start as they were last typed for this game, whether or not a match began. In an
 * evening they are the entrants'.
 */
export function usePlayerNames(game: string): PlayerNames {
  const stored = useLoaded(() => Promise.all([lastSeating(game), knownPlayers()]), [game, recordRevision.value]);
  const edits = useForm(game, 'player-names', Typed);
  const given = useContext(GivenEntrants)?.players;
  const typed = (seat: number): string => given?.[seat]?.name ?? edits.value?.[seat] ?? stored?.[0][seat] ?? '';
  return {
    ready: stored !== undefined,
    known: stored?.[1].map(({ name }) => name) ?? [],
    typed,
    shown: (seat) => cleanName(typed(seat)) || defaultName(seat),
    type: (seat, name) => edits.set({ ...edits.value, [seat]: name }),
    pick(seat, name) {
      const seats = [...(stored?.[0].keys() ?? []), ...Object.keys(edits.value ?? {}).map(Number)];
      const other = seats.find((each) => sameName(cleanName(typed(each)), name)) ?? seat;
      edits.set({ ...edits.value, [other]: typed(seat), [seat]: name });
    },
    async seat(count) {
      if (given) return ok([...given]);
      const players = await seatPlayers(
        game,
        Array.from({ length: count }, (_, seat) => typed(seat)),
      );
      // The remembered seating takes over, as it follows a player who is renamed.
      if (players.ok) edits.discard();
      return players;
    },
  };
}

interface SeatFieldProps {
  seat: number;
  /** Completes "Who is …?". */
  who: string;
  label: string;
  placeholder: string;
  known: readonly string[];
  value: string;
  onInput: (name: string) => void;
  onPick: (name: string) => void;
}

/** A seat's player, typed or picked from the known ones. */
export function SeatField({ seat, who, known, onPick, ...field }: SeatFieldProps): JSX.Element {
  const sheets = useSheets({
    known: (onClose) => (
      <Sheet title={`Who is ${who}?`} onClose={onClose}>
        <PlayerPicker
          names={known}
          chosen={field.value}
          onPick={(name) => {
            onPick(name);
            onClose();
          }}
        />
      </Sheet>
    ),
  });
  const isGiven = useContext(GivenEntrants) !== undefined;
  return (
    <div class="flex items-center gap-2.5">
      <SeatMark seat={seat} class="size-5 text-tint" />
      {isGiven ? (
        <p class="min-w-0 py-1.5 text-2xl leading-tight font-bold wrap-anywhere">{field.value}</p>
      ) : (
        <TextField {...field} hideLabel suggestions={known} />
      )}
      {known.length > 0 && !isGiven && (
        <Button aria-label={`Pick ${who}`} class="px-0!" onClick={() => sheets.open('known')}>
          <Users size={22} />
        </Button>
      )}
      {sheets.element}
    </div>
  );
}

export function PlayerField({ names, seat }: { names: PlayerNames; seat: number }): JSX.Element {
  return (
    <SeatField
      seat={seat}
      who={defaultName(seat)}
      label={`${defaultName(seat)}’s name`}
      placeholder={defaultName(seat)}
      known={names.known}
      value={names.typed(seat)}
      onInput={(name) => names.type(seat, name)}
      onPick={(name) => names.pick(seat, name)}
    />
  );
}
