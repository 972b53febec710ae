import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import { GAME_ID } from '../../../../machines/own';
import { formSlot } from '../../../storage/forms';
import { useForm } from '../../../ui/use-form';
import { GivenEntrants, type Entrants } from '../../entrants';
import { Settings } from '../library/quick';
import { seatingOf } from './start';

/** What the players have changed in a setup since its last match began. Teams and roles are by seat. */
const Edits = v.partial(
  v.object({
    ...Settings.entries,
    name: v.string(),
    count: v.number(),
    hasTeams: v.boolean(),
    teams: v.array(v.number()),
    hasRoles: v.boolean(),
    roles: v.record(v.string(), v.string()),
  }),
);
export type Edits = v.InferOutput<typeof Edits>;

export interface SetupForm {
  readonly edits: Edits;
  change(this: void, part: Edits): void;
  discard(this: void): void;
}

const QUICK = 'quick-setup';

function editsFor(entrants: Entrants): Edits {
  const { teams, roles } = seatingOf(entrants);
  return {
    hasTeams: teams !== undefined,
    teams,
    hasRoles: roles !== undefined,
    roles: Object.fromEntries((roles ?? []).map((role, seat) => [seat, role ?? ''])),
  };
}

/** Each game has its own, and without an id it is that of a quick match. */
export function useSetupForm(id?: string): SetupForm {
  const entrants = useContext(GivenEntrants);
  const name = id === undefined ? QUICK : `setup of ${id}`;
  const { value, set, discard } = useForm(entrants?.key ?? GAME_ID, name, Edits);
  const edits = value ?? (entrants ? editsFor(entrants) : {});
  return { edits, change: (part) => set({ ...edits, ...part }), discard };
}

/** Changes the setup of a quick match from another screen. */
export function changeQuickSetup(part: Edits): void {
  const slot = formSlot(GAME_ID, QUICK);
  slot.set({ ...v.parse(v.fallback(Edits, {}), slot.value.peek()), ...part });
}

/** What the last match left for the next: that of a quick match with this id, or of one without a name. */
export function useLastSetup(id?: string): Edits {
  return useForm(GAME_ID, lastName(id), Edits).value ?? {};
}

export function keepLastSetup(id: string | undefined, kept: Edits): void {
  formSlot(GAME_ID, lastName(id)).set(kept);
}

function lastName(id: string | undefined): string {
  return id === undefined ? 'setup' : `last setup of ${id}`;
}
