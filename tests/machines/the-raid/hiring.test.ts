import { expect, test } from 'vitest';
import { gang, phonesWith, type Phone } from '../../records/phone';

const phones = () => phonesWith([gang('a', { credits: 100 }), gang('b', { credits: 100 })]);
const atHiring = (phone: Phone) => phone.begin(['a', 'b'], 'Ambush')!.fight().apply().skipTo('hiring');
const hired = (phone: Phone) => phone.gang('a').fighters.slice(4);
const figures = (phone: Phone) => [phone.gang('a').credits, ...hired(phone).map(({ name, cost }) => `${name} ${cost}`)];
const hire = (cost: number, card = {}) => ({ type: 'hire', seat: 0, card: { name: 'Nix', type: '', cost, ...card } });

test('a hire is paid for, joins the gang and is remembered, and Undo takes all three back', () => {
  const [phone] = phones();
  const battle = atHiring(phone).hire(0, 'Nix', 60, { type: 'Ganger', weaponSkill: 4 }).hire(0, 'Nix', 0);
  expect(figures(phone)).toEqual([40, 'Nix 60', 'Nix 0']);
  expect(phone.gang('a').hires![0]).toMatchObject({ type: 'Ganger', cost: 60, weaponSkill: 4, toughness: null });
  battle.undo(2);
  expect([figures(phone), phone.gang('a').hires]).toEqual([[100], undefined]);
});

test('a gang can’t hire what it can’t pay for, or a second Leader', () => {
  const battle = atHiring(phones()[0]);
  expect(battle.try(hire(105))).toMatchObject({ error: { code: 'too-few-credits', short: 5 } });
  expect(battle.try(hire(5, { leader: true }))).toMatchObject({ error: { code: 'has-leader' } });
});

test('two phones that spend the same credits leave a debt, but one hire in two copies of a match counts once', () => {
  const [one, two, three] = phones();
  const battle = atHiring(one);
  battle.copyTo(three).hire(0, 'Nix', 80);
  battle.hire(0, 'Nix', 80);
  atHiring(two).hire(0, 'Pip', 70);
  expect(figures(one.import(two, three)).map(String).toSorted()).toEqual(['-50', 'Nix 80', 'Pip 70']);
});

test('a correction takes back what was bought for the fighter, who keeps a later battle’s XP when hired again', () => {
  const [phone] = phones();
  const battle = atHiring(phone).hire(0, 'Nix', 60).skipTo('trading');
  battle.enter({ type: 'buy', seat: 0, id: hired(phone)[0]!.id, item: 'Axe', price: 10 });
  battle.enter({ type: 'buy', seat: 0, item: 'Rope', price: 5 });
  atHiring(phone);
  battle.enter({ type: 'take-back', outcome: 0 });
  expect([battle.view.step, figures(phone), phone.gang('a').stash]).toEqual(['hiring', [95], ['Rope']]);
  battle.hire(0, 'Nix', 50);
  expect([figures(phone), hired(phone)[0]!.xp]).toEqual([[45, 'Nix 50'], 1]);
});

test('a battle begun under version 1 of the rules passes Hiring, and can go back to it', () => {
  const [phone] = phones();
  const [start] = phone.begin(['a', 'b'], 'Ambush')!.match.entries as any[];
  const battle = phone.take([{ ...start, event: { ...start.event, rulesVersion: 1 } }]);
  expect(battle.fight().apply().enter({ type: 'next' }).view.step).toBe('trading');
  battle.enter({ type: 'revisit', step: 'hiring' }, hire(10));
  expect(figures(phone)).toEqual([90, 'Nix 10']);
});
