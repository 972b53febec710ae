// Whole campaigns of random play. The expected figures are added up here from the sheets and the entries themselves.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../machines/kit/lists';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import type { View } from '../../../machines/the-raid/view';
import { afterBattle, driver } from '../../games/the-raid/driver';
import { Campaign } from './campaign';
import { gang } from './support';

const CARD = { cool: 7, movement: 5, xp: 4, equipment: ['Autogun', 'Flak armour'] };
const founded = (id: string) =>
  gang(
    id,
    { credits: 30, stash: ['Grapnel'], turf: ['Slag pit'] },
    Array.from({ length: 6 }, () => CARD),
  );

/** Credits, each item wherever it is in the gang, and each fighter's XP. */
function holdings({ credits, stash, fighters }: Gang) {
  const items = [...stash, ...fighters.flatMap(({ equipment }) => equipment)];
  return tally([['credits', credits], ...items.map((item) => [item, 1]), ...fighters.map(({ id, xp }) => [id, xp])]);
}

function tally(amounts: (string | number)[][]) {
  const keys = [...new Set(amounts.map(([key]) => key))];
  const totals = keys.map((key) => [key, sum(amounts.map(([other, amount]) => (other === key ? Number(amount) : 0)))]);
  return Object.fromEntries(totals.filter(([, total]) => total !== 0));
}

/** What one battle says that it has given a gang. */
function given({ rewards, outcomes, stage, step }: View, seat: number) {
  if (stage !== 'post-battle' && step !== 'applied') return [];
  const { credits, itemsGained, itemsLost, fighters } = rewards![seat]!;
  const changes = outcomes.flatMap((outcome) => outcome.changes).filter((change) => change.seat === seat);
  return [
    ['credits', credits],
    ...itemsGained.map((item) => [item, 1]),
    ...itemsLost.map((item) => [item, -1]),
    ...fighters.map(({ id, totalXp }) => [id, totalXp]),
    ...changes.flatMap(({ id, field, name, by }) => {
      const key = { credits: 'credits', xp: id, stash: name, equipment: name }[field as string];
      return key ? [[key, by]] : [];
    }),
  ];
}

/** Any random command that the rules take. The manifest holds what the defender has. */
function step(game: Campaign, pick: (below: number) => number) {
  const { view } = game;
  let command = view.stage === 'post-battle' ? afterBattle(view, pick, game.gangs) : driver.command(view, pick);
  if (command.type === 'manifest') {
    const { stash, credits } = view.gangs[view.defender]!;
    const full = [
      ...stash.map((name) => ({ kind: 'item', name }) as const),
      ...Array.from({ length: credits / 25 }, () => ({ kind: 'credits' }) as const),
    ];
    command = { type: 'manifest', contents: view.boxes.map((_, box) => full[box] ?? { kind: 'empty' }) };
  }
  if (view.stage === 'battle' && pick(25) === 0) command = { type: 'end-battle' };
  game.battle.try(command);
}

test('credits, items and XP always equal what the applied battles and the edits say', () => {
  const codes = new Set<string>();
  fc.assert(
    fc.property(
      fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(9999)))),
      fc.constantFrom('2018', '2023', '2026'),
      (stream, injuryTable) => {
        const pick = (below: number) => stream.next().value! % below;
        const game = new Campaign([founded('a'), founded('d')], { injuryTable });
        const books: (string | number)[][][] = game.gangs.map((each) => Object.entries(holdings(each)));
        for (let battle = 0; battle < 3; battle++) {
          if (game.gangs.some(({ fighters }) => fighters.every((each) => each.dead || each.captured || each.recovery)))
            break;
          game.begin(pick(2) === 0 ? 'Ambush' : undefined);
          for (let taps = 0; taps < 500 && game.view.step !== 'applied'; taps++) {
            const isAfter = game.view.stage === 'post-battle';
            if (isAfter && pick(10) === 0) game.undo(1 + pick(2));
            else if (isAfter && pick(15) === 0) {
              const [seat, gift] = [pick(2), 5 * pick(5)];
              const { id, credits, stash } = game.gangs[seat]!;
              game.edit(id, { credits: credits + gift, stash: [...stash, 'Lasgun'] });
              books[seat]!.push(['credits', gift], ['Lasgun', 1]);
            } else step(game, pick);
            if (!isAfter) continue;
            const { view } = game;
            expect(game.gangs.map(holdings)).toEqual(books.map((book, seat) => tally([...book, ...given(view, seat)])));
            expect(game.gangs.flatMap(({ battles }) => battles.flatMap(({ lapses }) => lapses))).toEqual([]);
          }
          for (const [seat, book] of books.entries()) book.push(...given(game.view, seat));
          for (const { code } of game.view.outcomes) codes.add(code);
        }
      },
    ),
    { seed: 14, numRuns: 20 },
  );
  expect([...codes]).toEqual(
    expect.arrayContaining(['injury', 'income', 'bought', 'sold-item', 'equipped', 'advanced']),
  );
}, 60_000);

test('undoing a whole sequence and its rewards gives back every card', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(9999)))), (stream) => {
      const pick = (below: number) => stream.next().value! % below;
      const game = new Campaign([founded('a'), founded('d')]);
      const before = game.gangs;
      game.freeBattle([0, 1, 2, 6, 7].map((index) => ({ type: 'mark', index, change: { status: 'out-of-action' } })));
      while (game.view.step !== 'applied') step(game, pick);
      while (game.view.step !== 'rewards') game.undo();
      expect(game.gangs).toEqual(before);
    }),
    { seed: 14, numRuns: 20 },
  );
});
