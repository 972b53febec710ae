// A battle's saved forms. The reveal reads them too, so that it leaves none behind without asking.
import * as v from 'valibot';
import { ManifestContents, Profile, Seat, type Contents, type TheRaid } from '../../../../machines/the-raid';
import { useForm, type Form } from '../../../ui/use-form';
import type { Play } from '../../game';

const Reason = v.string();
const Recruit = v.partial(
  v.object({ seat: Seat, inDeck: v.boolean(), isStarter: v.boolean(), card: v.partial(Profile) }),
);
export type Recruit = v.InferOutput<typeof Recruit>;

/** The manifest until it is sealed. Each seat has its own, so undoing the roles can't show it to the other player. */
export function useManifestForm({ key, view }: Play<TheRaid>): Form<(Contents | null)[]> {
  return useForm(key, `manifest-${view.defender}`, ManifestContents);
}

/** The reason for a gang's next Victory Points in a free battle. */
export function useReasonForm({ key }: Play<TheRaid>, seat: number): Form<string> {
  return useForm(key, `reason ${seat}`, Reason);
}

export function useRecruitForm({ key }: Play<TheRaid>): Form<Recruit> {
  return useForm(key, 'recruit', Recruit);
}
