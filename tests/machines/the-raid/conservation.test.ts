// Random campaigns among three gangs. What each match has paid is measured from outside, as the changes to the gangs.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { at, range, sum } from '../../../machines/kit/lists';
import { stashLeft, stashOffers, type Contents } from '../../../machines/the-raid/battle/stash-boxes';
import type { Command } from '../../../machines/the-raid/events';
import { Gang } from '../../../machines/the-raid/gangs/gang';
import type { State } from '../../../machines/the-raid/machine';
import { total } from '../../../machines/the-raid/rewards/sheet';
import { oneOf, picker, SEEDED, seeds, type Pick } from '../../support/play';
import { battle, carry, choose, destroy, EMPTY, gang, play, refusal, revealed, settle, sheet, view } from './support';

const GOODS = ['credits', 'Axe', 'Plasma gun'];
const copies = (items: readonly string[], good: string) => items.filter((item) => item === good).length;
const held = ({ credits, stash }: Gang, good: string) => (good === 'credits' ? credits : copies(stash, good));
const xpOf = ({ fighters }: Gang) => sum(fighters.map(({ xp }) => xp));

function asked(state: State, seat: number, good: string) {
  const { credits, itemsGained, itemsLost } = sheet(state, seat);
  return good === 'credits' ? credits : copies(itemsGained, good) - copies(itemsLost, good);
}

/** A battle to its filled-in sheet. Fighter 0 is never hurt, so every gang can always attack. */
function fight(attacker: Gang, defender: Gang, pick: Pick): State {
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
  const over = revealed(battle(3, { attacker, defender, manifest }), ...fates);
  return choices.reduce((state, each) => (refusal(state, each) ? state : play(state, each)), over);
}

/** What players do between battles: sell, buy, spend, and free or heal a fighter. */
function edited(each: Gang, pick: Pick): Gang {
  const fighters = (part: object) => each.fighters.map((fighter) => (pick(2) ? { ...fighter, ...part } : fighter));
  return {
    ...each,
    ...oneOf<Partial<Gang>>(
      [
        { stash: each.stash.slice(1) },
        { stash: [...each.stash, oneOf(GOODS.slice(1), pick)] },
        { credits: pick(2) * pick(70) },
        { fighters: fighters({ xp: 0 }) },
        { fighters: fighters({ captured: false, recovery: false }) },
      ],
      pick,
    ),
  };
}

interface Played {
  key: string;
  open: State;
  done: State;
  applied: boolean;
  /** By seat, then by good or `xp`. */
  paid: Record<string, number>[];
}

const seen = { short: 0, unreturned: 0, diversityWithheld: 0 };

function toggle(match: Played, gangs: Gang[]): Gang[] {
  match.applied = !match.applied;
  const state = match.applied ? match.done : match.open;
  const after = settle(state, gangs, match.key).map((each) => v.parse(Gang, JSON.parse(JSON.stringify(each))));
  const places = view(state).gangs.map(({ id }) => gangs.findIndex((each) => each.id === id));
  expect(settle(state, after, match.key), 'settling again').toEqual(after);
  expect(at(after, 3 - sum(places)), 'the third gang').toEqual(at(gangs, 3 - sum(places)));

  for (const [seat, place] of places.entries()) {
    const [was, now, paid] = [at(gangs, place), at(after, place), at(match.paid, seat)];
    for (const good of GOODS) paid[good] = (paid[good] ?? 0) + held(now, good) - held(was, good);
    paid.xp = (paid.xp ?? 0) + xpOf(now) - xpOf(was);
    const xp = sum(sheet(state, seat).fighters.map((line) => total(line.xp)));
    if (match.applied) expect(paid.xp, 'XP paid').toBe(xp);
  }
  for (const good of GOODS) {
    const [gained, lost] = [at(match.paid, 0)[good]!, 0 - at(match.paid, 1)[good]!];
    const [loot, loss] = [asked(state, 0, good), 0 - asked(state, 1, good)];
    const [raider, raided] = places.map((place) => held(at(after, place), good));
    expect(gained, `${good} gained`).toBeLessThanOrEqual(Math.min(loot, lost));
    expect(lost - gained, `${good} destroyed`).toBeLessThanOrEqual(match.applied ? loss - loot : 0);
    // It stops short of the sheet, or of taking it all back, only at an empty Stash.
    const [short, unreturned] = [match.applied && lost < loss, !match.applied && gained > 0];
    if (short) expect(raided).toBe(0);
    if (match.applied && gained < loot) expect(lost).toBe(gained);
    if (unreturned) expect(raider).toBe(0);
    seen.short += Number(short);
    seen.unreturned += Number(unreturned);
  }
  return after;
}

function campaign(seed: number) {
  const pick = picker(seed);
  let gangs = ['a', 'b', 'c'].map((id) => gang(id, { credits: 30, stash: ['Plasma gun'], reputation: 50 }));
  const matches: Played[] = [];
  const figures = () =>
    gangs.map(({ fighters, reputation, fought }) => ({ fighters, reputation, fought: fought.toSorted() }));

  for (const _ of range(1, 40)) {
    const [move, place] = [pick(10), pick(3)];
    if (matches.length === 0 || (move < 2 && matches.length < 6)) {
      const open = fight(at(gangs, place), at(gangs, (place + 1 + pick(2)) % 3), pick);
      matches.push({
        key: `m${matches.length}`,
        open,
        done: play(open, { type: 'apply' }),
        applied: false,
        paid: [{}, {}],
      });
    } else if (move < 5) gangs = gangs.with(place, edited(at(gangs, place), pick));
    else gangs = toggle(oneOf(matches, pick), gangs);
  }

  // With every sheet applied, each opponent has paid at most one Diversity Incentive.
  for (const match of matches.filter(({ applied }) => !applied)) gangs = toggle(match, gangs);
  for (const each of gangs) {
    const sheets = matches.flatMap(({ done }) => view(done).rewards!.filter(({ gangId }) => gangId === each.id));
    const lines = sheets.flatMap(({ reputation, opponent }) =>
      reputation.map((line) => ({ ...line, opponent: opponent.id })),
    );
    const claims = gangs.map(({ id }) =>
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

  for (const match of matches) {
    const before = figures();
    gangs = toggle(match, toggle(match, gangs));
    expect(figures(), `Undo and Redo of ${match.key}`).toEqual(before);
  }
}

test('no item, credit or XP is created or lost unless a sheet says so, in any order of applying, undoing and spending', () => {
  fc.assert(fc.property(seeds, campaign), { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 20) });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(3);
}, 120_000);
