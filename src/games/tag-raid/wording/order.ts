import {
  size,
  type Death,
  type Hit,
  type Report,
  type Rolled,
  type Units,
  type View,
} from '../../../../machines/tag-raid';
import { count, listed } from '../../../ui/words';
import { nameOf, unitParts, unitWords } from './names';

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

export function diceWords(view: View, { from, to, sv, faces, saves }: Rolled): string {
  const rolled = from === 'beast' ? `has Threat Level ${sv}` : `rolls ${listed(faces.map(String))} on SV ${sv}`;
  const saved =
    saves.length > 0
      ? `, and ${nameOf(view, to)}’s Saving ${saves.length > 1 ? 'Rolls are' : 'Roll is'} ${listed(saves.map(String))}`
      : '';
  return `${nameOf(view, from)} ${rolled}${saved}.`;
}

/** "2 Teseum and Rifle", or nothing for a pile with nothing known in it. */
function pileWords(units: Units, tools: readonly string[] = []): string {
  return listed([...unitParts(units), ...tools]);
}

function deathWords(view: View, { seat, kept, lost, beastInvolved, oldPile, tools, oldTools }: Death): string {
  const name = nameOf(view, seat);
  const [pile, old] = [pileWords(lost, tools), oldPile && pileWords(oldPile, oldTools)];
  return [
    `${name} dies${size(kept) > 0 ? `, keeps half (${unitWords(kept)})` : ''} and Respawns.`,
    beastInvolved
      ? `The MegaBeast was involved, so the Loot${pile && ` (${pile})`} is destroyed.`
      : `The Loot holds ${pile || 'no Units'}.`,
    oldPile && `${name}’s old pile${old && ` (${old})`} is destroyed.`,
  ]
    .filter(Boolean)
    .join(' ');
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
