// The saved gangs and the rulings can change while a Post-Battle Sequence waits.
import { expect, test } from 'vitest';
import type { Fighter } from '../../../machines/the-raid/gangs/fighter';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import { phonesWith } from '../../records/phone';
import { Campaign } from './campaign';
import { gang, mark } from './support';

const OUT = mark(2, { status: 'out-of-action' });
const fresh = (holdings: Partial<Gang> = {}) =>
  new Campaign([
    gang('a', { credits: 100, stash: ['Lasgun'], ...holdings }, [{}, {}, { xp: 6, equipment: ['Axe'] }]),
    gang('d'),
  ]);

/** Edits the Ganger `a2` on the gang's page, or with null deletes them. */
const edit = (campaign: Campaign, part: Partial<Fighter> | null) => campaign.editFighter('a2', part);

test('a captive whom the players marked themselves goes free for one ransom, and Undo locks them up again', () => {
  const campaign = fresh().freeBattle([mark(3, { status: 'out-of-action' })]);
  edit(campaign, { captured: true, captor: 'd' });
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
  expect(campaign.undo().redo().fighter('a2').captured).toBe(false);
  // A new roll comes after the edit.
  expect(campaign.undo().roll(5, 5).fighter('a2').captured).toBe(true);
});

test('each of two overlapping battles gives its own Recovery', () => {
  const campaign = fresh();
  const [first, second] = [campaign.freeBattle([OUT]).battle, campaign.freeBattle([OUT]).battle];
  campaign.open(first).roll(4, 4).open(second).roll(4, 5);
  expect(campaign.open(first).undo(2).fighter('a2').recovery).toBe(true);
  expect(campaign.open(second).undo().fighter('a2').recovery).toBe(false);
});

test('items bought on each of two phones keep their prices when they merge', () => {
  const [here, there] = phonesWith([gang('a', { credits: 100, prices: { Knife: 10 } }), gang('d')]);
  const buy = (price: number) => ({ type: 'buy', seat: 0, item: 'Knife', price });
  const [battle] = [here, there].map((phone) =>
    phone.begin(['a', 'd'], 'Ambush')!.fight().apply().skipTo('trading').enter(buy(20), buy(15)),
  );
  const merged = there.import(here).gang('a');
  expect([merged.credits, merged.prices, merged.battles.flatMap(({ lapses }) => lapses)]).toEqual([
    30,
    { Knife: 15 },
    [],
  ]);
  expect(merged.items.map(({ price }) => price!).toSorted((a, b) => a - b)).toEqual([15, 15, 20, 20]);
  expect([1, 1].map(() => battle!.undo().phone.gang('a').prices)).toEqual([{ Knife: 20 }, { Knife: 10 }]);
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
