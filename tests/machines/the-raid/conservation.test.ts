// Random campaigns among three gangs on one phone, in which sheets are applied and undone in any order between edits.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, range, sum } from '../../../machines/kit/lists';
import { stashLeft, stashOffers, type Contents } from '../../../machines/the-raid/battle/stash-boxes';
import type { Command } from '../../../machines/the-raid/events';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import { total } from '../../../machines/the-raid/rewards/sheet';
import type { Battle } from '../../records/phone';
import { oneOf, picker, SEEDED, seeds, type Pick } from '../../support/play';
import { Campaign } from './campaign';
import { carry, choose, destroy, EMPTY, gang } from './support';

const ITEMS = ['Axe', 'Plasma gun'];
const xpOf = ({ fighters }: Gang) => sum(fighters.map(({ xp }) => xp));

/** A battle to its filled-in sheet. Fighter 0 is never hurt, so every gang can always attack. */
function fight(game: Campaign, attacker: Gang, defender: Gang, pick: Pick): Battle {
  const manifest: Contents[] = [];
  for (const _ of range(0, 1 + pick(2))) {
    const full = stashOffers({ ...defender, ...stashLeft(defender, manifest) }).slice(0, -1);
    manifest.push(full.length > 0 ? oneOf(full, pick) : EMPTY);
  }
  const fates = manifest.flatMap((_, box): Command[] =>
    oneOf(
      [[], [destroy(box, pick(2))], ...[0, 0].map((index) => [{ ...carry(box, index), force: true } as Command])],
      pick,
    ),
  );
  const choices = [0, 1].flatMap((seat) => [
    choose({ kind: 'diversity', seat, reward: 'reputation' }),
    choose({ kind: 'diversity-roll', seat, roll: 1 + pick(3) }),
    choose({
      kind: 'injury',
      index: seat * 4 + 1 + pick(3),
      result: oneOf(['recovery', 'recovery', 'captured'] as const, pick),
    }),
  ]);
  const { battle } = game.raid(manifest, fates, { gangs: [attacker, defender] });
  for (const choice of choices) battle.try(choice);
  return battle;
}

/** What players do between battles: sell, buy, spend, and free or heal a fighter. */
function edited(each: Gang, pick: Pick): Gang {
  const fighters = (part: object) => each.fighters.map((fighter) => (pick(2) ? { ...fighter, ...part } : fighter));
  return {
    ...each,
    ...oneOf<Partial<Gang>>(
      [
        { stash: each.stash.slice(1) },
        { stash: [...each.stash, oneOf(ITEMS, pick)] },
        { credits: pick(2) * pick(70) },
        { fighters: fighters({ xp: 0 }) },
        { fighters: fighters({ captured: false, recovery: false }) },
      ],
      pick,
    ),
  };
}

const isApplied = ({ view }: Battle) => view.step === 'applied';
const seen = { debts: 0, lapsedLoot: 0, diversityWithheld: 0 };

/** Applies a sheet, or takes it back, by Redo where that is possible. */
function toggle(battle: Battle) {
  if (isApplied(battle)) battle.undo();
  else if (battle.match.timeline.peek().undone) battle.redo();
  else battle.enter({ type: 'apply' });
}

function campaign(seed: number) {
  const pick = picker(seed);
  const game = new Campaign(
    ['a', 'b', 'c'].map((id) => gang(id, { credits: 30, stash: ['Plasma gun'], reputation: 50 })),
  );
  const battles: Battle[] = [];
  const sheetsOf = (id: string) =>
    battles.filter(isApplied).flatMap(({ view }) => view.rewards!.filter(({ gangId }) => gangId === id));
  const items = () => game.gangs.flatMap((each) => each.items);
  /** What the players have typed in: by gang, the credits and XP, and by id, each item's name. */
  const typed = game.gangs.map(() => ({ credits: 30, xp: 0 }));
  const made = new Map(items().map(({ id, name }) => [id, name]));
  const removed: string[] = [];

  function edit(place: number) {
    const was = at(game.gangs, place);
    const now = game.edit(was.id, edited(was, pick)).gang(was.id);
    at(typed, place).credits += now.credits - was.credits;
    at(typed, place).xp += xpOf(now) - xpOf(was);
    for (const { id, name } of now.items) if (!was.items.some((each) => each.id === id)) made.set(id, name);
    for (const { id } of was.items) if (!now.items.some((each) => each.id === id)) removed.push(id);
  }

  function expectConserved() {
    for (const [place, each] of game.gangs.entries()) {
      const sheets = sheetsOf(each.id);
      const xp = sum(sheets.flatMap(({ fighters }) => fighters.map((line) => total(line.xp))));
      expect(each.credits, 'credits').toBe(at(typed, place).credits + sum(sheets.map(({ credits }) => credits)));
      expect(xpOf(each), 'XP').toBe(at(typed, place).xp + xp);
      seen.debts += Number(each.credits < 0);
      seen.lapsedLoot += Number(each.battles.some(({ lapses }) => lapses.some(({ reason }) => reason === 'item')));
    }
    const ids = items().map(({ id }) => id);
    expect(new Set(ids).size, 'an item is in one place').toBe(ids.length);
    for (const { id, name } of items()) expect(made.get(id), 'an item comes from somewhere').toBe(name);
    const sheets = game.gangs.flatMap(({ id }) => sheetsOf(id));
    const destroyed = sum(sheets.map(({ itemsLost, itemsGained }) => itemsLost.length - itemsGained.length));
    const missing = [...made.keys()].filter((id) => !ids.includes(id) && !removed.includes(id));
    expect(missing.length, 'items that have vanished').toBeLessThanOrEqual(destroyed);
  }

  for (const _ of range(1, 40)) {
    const [move, place, { gangs }] = [pick(10), pick(3), game];
    if (battles.length === 0 || (move < 2 && battles.length < 6)) {
      battles.push(fight(game, at(gangs, place), at(gangs, (place + 1 + pick(2)) % 3), pick));
    } else if (move < 5) edit(place);
    else toggle(oneOf(battles, pick));
    expectConserved();
  }

  // With every sheet applied, each opponent has paid at most one Diversity Incentive.
  battles.filter((battle) => !isApplied(battle)).forEach(toggle);
  for (const each of game.gangs) {
    const lines = sheetsOf(each.id).flatMap(({ reputation, opponent }) =>
      reputation.map((line) => ({ ...line, opponent: opponent.id })),
    );
    const claims = game.gangs.map(({ id }) =>
      lines.filter(({ reason, opponent }) => reason === 'diversity' && opponent === id).map(({ amount }) => amount),
    );
    const diversity = each.reputation - 50 - total(lines.filter(({ reason }) => reason !== 'diversity'));
    const possible = claims.reduce(
      (sums, rolls) => (rolls.length > 0 ? sums.flatMap((so) => rolls.map((roll) => so + roll)) : sums),
      [0],
    );
    if (claims.some((rolls) => rolls.length > 1)) seen.diversityWithheld++;
    expect(possible).toContain(diversity);
  }

  const before = game.gangs;
  for (const battle of battles) expect(game.open(battle).undo().redo().gangs, 'Undo and Redo').toEqual(before);
}

test('no item, credit or XP is created or lost unless a sheet says so, in any order of applying, undoing and spending', () => {
  fc.assert(fc.property(seeds, campaign), { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 20) });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(3);
}, 120_000);
