// What an entry of the Post-Battle Sequence came to, for the log and for the sequence's own screen.
import * as v from 'valibot';
import {
  Advancement,
  Characteristic,
  CHARACTERISTICS,
  type Delta,
  type Outcome,
  type View,
} from '../../../../machines/the-raid';
import { count, listed } from '../../../ui/words';
import type { Line } from '../../game';
import { advancementName, CHARACTERISTIC_NAMES, injuryName } from './cards';
import { gangName } from './names';
import { ASK_NAMES } from './post-battle';

function headline({ code, name, amount, who, seat, changes, skipped }: Outcome, view: View): string {
  const gang = gangName(view, seat);
  const taken = changes.find(({ field }) => field === 'advancements')?.name;
  const isHeldHere = changes[0]?.name === view.gangs[1 - seat]?.id;
  const skill = changes.length > 0 ? 'new skill' : 'skill left blank';
  return {
    reroll: `${who}: ${amount} is rolled again`,
    succumbs: `${who} succumbs`,
    unharmed: `${who} comes through`,
    'old-wound': `${who}’s old wound opens`,
    injury: `${who}: ${injuryName(name ?? '')}`,
    lesson: `${who} learns a lesson`,
    multiple: `${who} rolls ${amount} more`,
    'nearly-escapes': `${who} passes one escape roll, and has another to make`,
    escapes: `${who} escapes`,
    held: `${who} stays a captive`,
    captures: `${gang} takes a captive`,
    'no-capture': `${gang} takes no captive`,
    taken: `${gang} captures ${name}`,
    captor: `${who} is held by ${isHeldHere ? gangName(view, 1 - seat) : 'a gang that isn’t in this battle'}`,
    released: `${who} is traded back`,
    sold: `${who} is sold`,
    bounty: `${who} is handed in for the bounty`,
    executed: `${who} is killed`,
    income: `${gang}: income${name ? ` from ${name}` : ''}`,
    escorted: name ? `${name} takes ${who} to the Doc` : `${who} goes to the Doc`,
    fee: `The Doc wants ${amount} credits for ${who}`,
    paid: `The Doc is paid for ${who}`,
    untreated: `${who} goes untreated`,
    'doc-fails': `The Doc can’t save ${who}`,
    'doc-saves': `The Doc saves ${who}`,
    salvaged: changes.length > 0 ? `${who}’s equipment is recovered` : `${who} leaves nothing for the Stash`,
    hired: `${gang} hires ${who}`,
    rarity: `${gang} finds items up to Rare ${amount}`,
    bought: `${gang} buys ${name}`,
    'sold-item': `${gang} sells ${name}`,
    equipped: `${who} takes ${name}`,
    stashed: `${who} gives up ${name}`,
    ganger: `${who} has a choice`,
    advanced: `${who}: ${v.is(Advancement, taken) ? advancementName(taken) : skill}`,
    succeeds: `${who} now leads ${gang}`,
    lapsed: `${who ?? gang}: the question no longer applies`,
    skipped: `${who ?? gang}: ${skipped && ASK_NAMES[skipped]} skipped`,
  }[code];
}

/** One change, as what its fighter or gang does. Undefined for one that the headline has told. */
export function changeWords({ field, name, by }: Delta): string | undefined {
  const gains = by > 0 ? 'gains' : 'loses';
  if (v.is(Characteristic, field)) {
    const isBetter = by > 0 !== (CHARACTERISTICS[field].sign === '+');
    return `${isBetter ? 'gains' : 'loses'} ${Math.abs(by)} ${CHARACTERISTIC_NAMES[field]}`;
  }
  const words: Partial<Record<Delta['field'], string>> = {
    credits: `${by > 0 ? 'gains' : 'pays'} ${count(Math.abs(by), 'credit')}`,
    xp: `${by > 0 ? 'gains' : 'spends'} ${Math.abs(by)} XP`,
    cost: `costs ${Math.abs(by)} ${by > 0 ? 'more' : 'less'}`,
    stash: by > 0 ? `puts ${name} in the Stash` : `takes ${name} from the Stash`,
    skills: `${gains} ${name}`,
    equipment: `${gains} ${name}`,
    recovery: 'goes into Recovery',
    dead: 'is struck off the roster',
  };
  return field === 'captured' && by > 0 ? 'is Captured' : words[field];
}

export function outcomeLine(outcome: Outcome, view: View): Line {
  const { changes, dice, code, amount, who, convalescent, repeated } = outcome;
  const doings = new Map<string, string[]>();
  for (const change of changes) {
    const { seat, id } = change;
    const fighter =
      id === outcome.id && seat === outcome.seat
        ? who
        : view.fighters.find((each) => each.seat === seat && each.id === id)?.name;
    const doer = (id && fighter) || gangName(view, seat);
    const words = changeWords(change);
    if (words) doings.set(doer, [...(doings.get(doer) ?? []), words]);
  }
  return {
    title: headline(outcome, view),
    details: [
      ...(dice ? [`Rolled ${code === 'injury' ? amount : listed(dice.map(String))}.`] : []),
      ...(repeated ? [`That is ${injuryName(repeated)}, which gives ${who} nothing new.`] : []),
      ...[...doings].map(([doer, words]) => `${doer} ${listed(words)}.`),
      ...(outcome.name === 'critical-injury' && code === 'injury' ? [`${who} needs the Doc to live.`] : []),
      ...(convalescent ? [`${who} is in Convalescence: no action now, but fit for the next battle.`] : []),
    ],
  };
}
