import * as v from 'valibot';
import { GAME_ID } from '../../../../machines/own';
import { useForm } from '../../../ui/use-form';

/** The game and the number of players. `life` and `lowest` adapt a ready kind. */
const Fields = v.partial(v.object({ id: v.string(), count: v.number(), life: v.number(), lowest: v.boolean() }));
type Fields = v.InferOutput<typeof Fields>;

/** It is offered again for the next match. */
export function useSetupForm(): Fields & { change(this: void, part: Fields): void } {
  const form = useForm(GAME_ID, 'setup', Fields);
  return { ...form.value, change: (part) => form.set({ ...form.value, ...part }) };
}
