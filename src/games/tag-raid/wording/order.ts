import type { Death } from '../../../../machines/tag-raid/death';
import type { Hit, Report } from '../../../../machines/tag-raid/order';
import type { View } from '../../../../machines/tag-raid/view';
import { count, listed } from '../../../ui/words';
import { nameOf, unitWords } from './names';

const PAID = {
  tags: 'Teseum for wounding a TAG',
  beast: 'T-Bezoar for wounding the MegaBeast',
  trophy: 'T-Bezoar from the Hunting Trophy',
};

export function hitWords(view: View, hits: readonly Hit[]): string {
  return hits
    .map(({ from, to, wounds }) => `${nameOf(view, from)} wounds ${nameOf(view, to)} for ${wounds}`)
    .join('; ');
}

function deathWords(view: View, { seat, kept, lost, beastInvolved, oldPile }: Death): string {
  const name = nameOf(view, seat);
  const rest = beastInvolved
    ? `The MegaBeast was involved, so the Loot (${unitWords(lost)}) is destroyed.`
    : `The Loot holds ${unitWords(lost)}.`;
  const old = oldPile ? ` ${name}’s old pile (${unitWords(oldPile)}) is destroyed.` : '';
  return `${name} dies, keeps half (${unitWords(kept)}) and Respawns. ${rest}${old}`;
}

export const CLOSED = 'This closes the open Order, so later hits count separately.';

/** All that an Order came to. Deaths lead, since the table shows only the first lines. */
export function reportWords(view: View, { wounded, payouts, fury, beastKilled, deaths }: Report): string[] {
  return [
    ...deaths.map((death) => deathWords(view, death)),
    ...payouts.map(
      ({ seat, source, amount }) =>
        `${nameOf(view, seat)} ${amount > 0 ? 'gains' : 'gives back'} ${Math.abs(amount)} ${PAID[source]}.`,
    ),
    fury.length > 0 && `Fury activates at ${listed(fury.map(String))} on the Wounds bar: see the MegaBeast’s card.`,
    beastKilled && 'The MegaBeast is dead, so the match ends with this Round.',
    ...wounded.map(
      ({ target, dealt, lost }) => dealt > lost && `${nameOf(view, target)} had only ${count(lost, 'Wound')} to lose.`,
    ),
  ].filter((sentence) => sentence !== false);
}
