// The saved gangs and the rulings can change while a Post-Battle Sequence waits.
import { expect, test } from 'vitest';
import type { Fighter } from '../../../machines/the-raid/gangs/fighter';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import { sheetIn, withSheet } from '../../../machines/the-raid/gangs/ledger';
import { outstanding } from '../../../machines/the-raid/gangs/sequence';
import { Campaign } from './campaign';
import { gang, mark } from './support';

const OUT = mark(2, { status: 'out-of-action' });
const fresh = (holdings: Partial<Gang> = {}) =>
  new Campaign([
    gang('a', { credits: 100, stash: ['Lasgun'], ...holdings }, [{}, {}, { xp: 6, equipment: ['Axe'] }]),
    gang('d'),
  ]);

/** Edits the Ganger `a2` on the gang's page, or with null deletes them. */
function edit(campaign: Campaign, part: Partial<Fighter> | null) {
  const [own] = campaign.gangs;
  const fighters = own!.fighters.flatMap((each) => (each.id !== 'a2' ? each : part ? { ...each, ...part } : []));
  campaign.gangs = campaign.gangs.with(0, { ...own!, fighters });
}

test('a captive whom the players marked themselves goes free for one ransom, and Undo locks them up again', () => {
  const campaign = fresh().freeBattle([mark(3, { status: 'out-of-action' })]);
  edit(campaign, { captured: true });
  const deal = { type: 'deal', seat: 0, id: 'a2', deal: 'released', ransom: 30 };
  campaign.roll(5, 5).skipTo('captives').enter(deal);
  expect([campaign.fighter('a2').captured, campaign.gangs[0]!.credits]).toEqual([false, 70]);
  expect(campaign.refusal(deal)).toBe('not-a-captive');
  campaign.undo();
  expect([campaign.fighter('a2').captured, campaign.gangs[0]!.credits]).toEqual([true, 100]);
});

test('an injury rolled after the players cleared a Recovery still counts', () => {
  const campaign = fresh().freeBattle([OUT]).roll(4, 4);
  edit(campaign, { recovery: false });
  campaign.enter({ type: 'ask', kind: 'injury', seat: 0, id: 'a2' }).roll(4, 5);
  expect(campaign.fighter('a2').recovery).toBe(true);
});

test('a captive whom the players freed stays free through Undo and Redo', () => {
  const campaign = fresh().freeBattle([OUT]).roll(5, 5);
  edit(campaign, { captured: false });
  expect(campaign.undo().roll(5, 5).fighter('a2').captured).toBe(false);
});

test('each of two overlapping battles gives its own Recovery', () => {
  const first = fresh().freeBattle([OUT]).roll(4, 4);
  const second = Object.assign(fresh(), { battles: 1 }).freeBattle([OUT]);
  second.gangs = second.gangs.map((each, seat) => withSheet(each, first.key, sheetIn(first.gangs[seat]!, first.key)));
  second.roll(4, 5);
  expect(withSheet(second.gangs[0]!, first.key, undefined).fighters[2]!.recovery).toBe(true);
});

test('an item bought on each of two phones keeps its price when they merge', () => {
  const [here, there] = [0, 1].map((battles) =>
    Object.assign(fresh({ prices: { Knife: 10 } }), { battles })
      .freeBattle()
      .skipTo('trading')
      .enter({ type: 'buy', seat: 0, item: 'Knife', price: 20 }, { type: 'buy', seat: 0, item: 'Knife', price: 15 }),
  );
  const merged = withSheet(here!.gangs[0]!, there!.key, sheetIn(there!.gangs[0]!, there!.key));
  expect([merged.credits, merged.prices, merged.battles.flatMap(outstanding)]).toEqual([30, { Knife: 15 }, []]);
  expect([1, 1].map(() => here!.undo().gangs[0]!.prices)).toEqual([{ Knife: 20 }, { Knife: 10 }]);
});

test('the sale of an item that has since been handed out lapses', () => {
  const item = { seat: 0, item: 'Lasgun' };
  const campaign = fresh().freeBattle().skipTo('trading');
  campaign.enter({ type: 'ask', kind: 'sale', amount: 50, ...item }, { type: 'equip', id: 'a0', price: 50, ...item });
  campaign.roll(1);
  expect([campaign.asks, campaign.view.outcomes.at(-1)!.code, campaign.gangs[0]!.credits]).toEqual([[], 'lapsed', 100]);
});

test.each([
  ['is deleted', (campaign: Campaign) => edit(campaign, null)],
  ['loses their XP', (campaign: Campaign) => edit(campaign, { xp: 2 })],
  ['is made a Champion', (campaign: Campaign) => edit(campaign, { champion: true })],
  [
    'no longer spends XP',
    (campaign: Campaign) => campaign.enter({ type: 'rule', rulings: { injuryTable: '2023', xpUse: 'recorded' } }),
  ],
])('the Advancement of a Ganger who %s lapses, before the roll or after it', (_, change) => {
  for (const isRolled of [false, true]) {
    const campaign = fresh().freeBattle().skipTo('advancements');
    campaign.enter({ type: 'ask', kind: 'ganger', seat: 0, id: 'a2' });
    if (isRolled) campaign.roll(3, 3);
    change(campaign);
    if (isRolled) campaign.answer('strength');
    else campaign.roll(3, 3);
    expect([campaign.asks, campaign.view.outcomes.at(-1)]).toMatchObject([[], { code: 'lapsed', changes: [] }]);
  }
});

test('a deleted casualty leaves nothing to the Stash, and the Doc isn’t paid for one', () => {
  const dying = fresh().freeBattle([OUT]);
  edit(dying, null);
  expect(dying.roll(6, 6).gangs[0]!.stash).toEqual(['Lasgun']);

  const critical = fresh().freeBattle([OUT]).roll(6, 1).skipTo('escort').answer('a0').roll(2, 2);
  edit(critical, null);
  expect([critical.answer('pay').asks, critical.gangs[0]!.credits]).toEqual([[], 100]);
});

test('a change of table between the two dice of the Doc’s injury leaves a roll that can be made', () => {
  const campaign = fresh().freeBattle([OUT]).roll(6, 1).skipTo('escort').answer('a0').roll(1, 1).answer('pay');
  campaign.roll(3).roll(4);
  campaign.enter({ type: 'rule', rulings: { injuryTable: '2018', xpUse: 'spent' } }).roll(5);
  expect([campaign.asks, campaign.fighter('a2').strength]).toEqual([[], 2]);
});
