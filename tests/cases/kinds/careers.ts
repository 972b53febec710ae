import * as v from 'valibot';
import { expect } from 'vitest';
import { Advancement, blankFighter, RANKS } from '../../../machines/the-raid/gangs/fighter';
import { BY_SHORT, fromProfile, profileOf } from '../../games/the-raid/profile';
import { Campaign } from '../../machines/the-raid/campaign';
import { choose, gang } from '../../machines/the-raid/support';
import { note, someOf } from '../shape';

const SHORT = Object.keys(BY_SHORT);
const profileEntries = v.entriesFromList(SHORT, v.number());
const Status = v.picklist(['dead', 'critical', 'captured', 'recovery', 'convalescence', 'active']);

export const Case = v.object({
  name: note,
  edition: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  fighter: v.object({
    rank: v.picklist([...RANKS, 'prospect', 'ganger']),
    profile: v.partial(v.object(profileEntries)),
    cost: v.number(),
    xp: v.number(),
  }),
  advancements: v.array(v.picklist([...SHORT, ...Advancement.options])),
  injuries: v.array(v.number()),
  after: someOf({ profile: someOf(profileEntries), cost: v.number(), xp: v.number(), status: Status }),
});

/** The Advancements are bought after one free battle, and the injuries rolled after the next. Neither gives any XP. */
export function run({ edition, fighter, advancements, injuries, after }: v.InferOutput<typeof Case>) {
  const { rank, profile, cost, xp } = fighter;
  const card = {
    ...blankFighter('a0', 'Vex'),
    ...fromProfile(profile),
    [rank === 'prospect' ? 'juve' : rank]: true,
    cost,
    xp,
  };
  const campaign = new Campaign([gang('a', { fighters: [card] }), gang('d')], { injuryTable: edition as any });
  const noXp = choose({ kind: 'xp', index: 0, adjustment: -1 });

  campaign.freeBattle([], [noXp]).skipTo('advancements');
  for (const short of advancements) {
    campaign.enter({ type: 'advance', seat: 0, id: 'a0', advancement: BY_SHORT[short] ?? (short as Advancement) });
  }
  campaign.freeBattle(injuries.length > 0 ? [{ type: 'mark', index: 0, change: { status: 'out-of-action' } }] : [], [
    noXp,
  ]);
  for (const [place, d66] of injuries.entries()) {
    if (campaign.fighter('a0').dead) break;
    if (place > 0) campaign.enter({ type: 'ask', kind: 'injury', seat: 0, id: 'a0' });
    campaign.roll(Math.floor(d66 / 10), d66 % 10);
  }

  const now = campaign.fighter('a0');
  const { outcomes } = campaign.view;
  const statuses = {
    dead: now.dead,
    critical: outcomes.some(({ name }) => name === 'critical-injury'),
    captured: now.captured,
    recovery: now.recovery,
    convalescence: outcomes.some(({ convalescent }) => convalescent),
  };
  const status = Object.entries(statuses).find(([, holds]) => holds)?.[0] ?? 'active';
  expect({ profile: profileOf(now), cost: now.cost, xp: now.xp, status }).toMatchObject(after);
}
