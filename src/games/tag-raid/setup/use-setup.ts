import * as v from 'valibot';
import { Choices, FIRST_CHOICES, GAME_ID } from '../../../../machines/tag-raid';
import { useForm } from '../../../ui/use-form';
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

export function useSetup(): SetupForm | undefined {
  const library = useLibrary();
  const form = useForm(GAME_ID, 'setup', Changes);
  if (!library) return undefined;
  const { ticked = [], ...changed } = form.value ?? {};
  const { beasts, lastChoices, newBeastId } = library;
  const formerly = [...beasts].find(([, { formerId }]) => formerId && formerId === changed.beastId)?.[0];
  // The id of a deleted MegaBeast is not used again, as another phone may still have that card.
  const last = [lastChoices?.beastId, ...beasts.keys()].find((id) => id && beasts.has(id));
  const beastId = formerly ?? changed.beastId ?? last ?? newBeastId;
  const choices = { ...FIRST_CHOICES, ...lastChoices, ...changed, beastId };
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
