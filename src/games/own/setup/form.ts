import * as v from 'valibot';
import { GAME_ID } from '../../../../machines/own/events';
import { useForm } from '../../../ui/use-form';

/** The game and the number of players. `life` and `lowest` adapt a ready kind. */
const Entries = v.partial(v.object({ id: v.string(), count: v.number(), life: v.number(), lowest: v.boolean() }));
type Entries = v.InferOutput<typeof Entries>;

/** It is offered again for the next match. */
export function useSetupForm(): Entries & { change(this: void, part: Entries): void } {
  const form = useForm(GAME_ID, 'setup', Entries);
  return { ...form.value, change: (part) => form.set({ ...form.value, ...part }) };
}
