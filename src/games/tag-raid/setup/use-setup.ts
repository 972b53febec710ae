import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { Choices, FIRST_CHOICES, GAME_ID, type EventOf } from '../../../../machines/tag-raid';
import { useForm } from '../../../ui/use-form';
import type { Entrants } from '../../entrants';
import { savedSetups } from '../library/records';
import { useLibrary, type Library } from '../library/use-library';

/** What has been changed since the last match, and the checklist's ticks. */
const Changes = v.partial(v.object({ ...Choices.entries, ticked: v.array(v.string()) }));
type Changes = v.InferOutput<typeof Changes>;

/** The setup screen. A card's figures go straight to its record, where the dice read them too. */
export interface SetupForm {
  readonly choices: Choices & { readonly beastId: string };
  readonly ticked: readonly string[];
  readonly library: Library;
  change(this: void, part: Changes): void;
  /** Once the match has begun, its choices are what the next setup starts from. */
  finish(this: void): void;
}

/** Each entrant has the corporation of their last match. If both had the same, the first keeps it. */
export function corporationsFor({ before }: Entrants, usual: Choices['corporations']): Choices['corporations'] {
  return before.reduceRight((order, last, seat) => {
    const played = last && (last.start as EventOf<'start'>).tags[last.seat]?.corporation;
    return played ? swapped(order, at(order, seat), played) : order;
  }, usual);
}

export function useSetup(entrants: Entrants | undefined): SetupForm | undefined {
  const library = useLibrary();
  const form = useForm(entrants?.key ?? GAME_ID, 'setup', Changes);
  if (!library) return undefined;
  const { ticked = [], ...changed } = form.value ?? {};
  const { beasts, lastChoices, newBeastId } = library;
  const formerly = [...beasts].find(([, { formerId }]) => formerId && formerId === changed.beastId)?.[0];
  // The id of a deleted MegaBeast is not used again, as another phone may still have that card.
  const last = [lastChoices?.beastId, ...beasts.keys()].find((id) => id && beasts.has(id));
  const beastId = formerly ?? changed.beastId ?? last ?? newBeastId;
  const usual = { ...FIRST_CHOICES, ...lastChoices };
  const players = v.parse(v.fallback(Choices.entries.players, 2), entrants?.players.length);
  const given = entrants && { players, corporations: corporationsFor(entrants, usual.corporations) };
  const choices = { ...usual, ...given, ...changed, beastId };
  return {
    choices,
    ticked,
    library,
    change: (part) => form.set({ ...form.value, ...part }),
    finish() {
      savedSetups.put('last', choices);
      form.discard();
    },
  };
}

/** Two items change places. */
export function swapped<T>(items: readonly T[], a: T, b: T): T[] {
  return items.map((item) => (item === a ? b : item === b ? a : item));
}
