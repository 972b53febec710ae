import { expect } from 'vitest';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import { BY_SHORT, fromProfile, profileOf } from '../../games/the-raid/profile';
import { Campaign } from '../../machines/the-raid/campaign';
import { choose, gang } from '../../machines/the-raid/support';

/** The Advancements are bought after one free battle, and the injuries rolled after the next. Neither gives any XP. */
export function run({ edition, fighter, advancements, injuries, after }: any) {
  const { rank, profile, cost, xp } = fighter;
  const card = {
    ...blankFighter('a0', 'Vex'),
    ...fromProfile(profile),
    [rank === 'prospect' ? 'juve' : rank]: true,
    cost,
    xp,
  };
  const campaign = new Campaign([gang('a', { fighters: [card] }), gang('d')], { injuryTable: String(edition) as any });
  const noXp = choose({ kind: 'xp', index: 0, adjustment: -1 });

  campaign.freeBattle([], [noXp]).skipTo('advancements');
  for (const short of advancements) {
    campaign.enter({ type: 'advance', seat: 0, id: 'a0', advancement: BY_SHORT[short] ?? short });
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
    critical: outcomes.some(({ name }) => name === 'Critical Injury'),
    captured: now.captured,
    recovery: now.recovery,
    convalescence: outcomes.some(({ convalescent }) => convalescent),
  };
  const status = Object.entries(statuses).find(([, holds]) => holds)?.[0] ?? 'active';
  expect({ profile: profileOf(now), cost: now.cost, xp: now.xp, status }).toMatchObject(after);
}
