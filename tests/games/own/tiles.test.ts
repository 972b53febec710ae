import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../machines/kit/lists';
import { rules, RULES_VERSION, type View } from '../../../machines/own';
import { facesOf, labelOf, type Face } from '../../../src/games/own/table/faces';
import { fit, KEY, keysIn } from '../../../src/games/own/table/fit';
import { groupsOf, rowsOf, swapped, toggled } from '../../../src/games/own/table/order-rows';
import { targetWords } from '../../../src/games/own/wording/questions';
import { move, next, start } from '../../machines/own/support';
import { begin, oneOf, picker, seeds, SEEDED, type Pick } from '../../support/play';

const RUNS = { ...SEEDED, numRuns: 40 };

function matchOf(definition: object, count: number, ...commands: object[]) {
  return begin(rules, [{ ...start({ version: 2, ...definition }, count), rulesVersion: RULES_VERSION }, ...commands]);
}

const viewOf = (...given: Parameters<typeof matchOf>) => rules.view(matchOf(...given).state);

/** A game with up to seven tracks of any kind, for players who are alone, in teams or all together. */
function randomMatch(pick: Pick) {
  const kinds = [
    {},
    {},
    { held: true },
    { shared: true },
    { perOpponent: 1 + pick(2) },
    { moves: { track: 't0', by: -1 } },
  ];
  const tracks = Array.from({ length: 1 + pick(7) }, (_, place) => ({
    id: `t${place}`,
    name: `Track ${place}`,
    ...(place === 0 ? { shared: pick(3) === 0 } : oneOf(kinds, pick)),
    ...(place === 1 && pick(4) === 0 && { upTo: 't0' }),
  }));
  const wins = oneOf(['highest', 'lowest', 'last-standing', 'together'], pick);
  const scores = tracks.slice(0, pick(3)).map(({ id, name }) => ({ name, points: id }));
  return matchOf({ tracks, wins, scores, teams: oneOf([null, 2], pick) }, 1 + pick(8));
}

function allFaces(view: View, before?: View): Face[] {
  const { common, players } = facesOf(view, before);
  return common ? [common, ...players] : [...players];
}

const readingsOf = ({ main, groups }: Face) => [
  ...(main ? [main] : []),
  ...groups.flatMap(({ readings, spare }) => [...readings, ...spare]),
];

test('at any size, a tile’s keys fit in it, and every counter can be moved both ways', () => {
  const room = fc.record({
    rem: fc.constantFrom(16, 32),
    across: fc.integer({ min: 88, max: 800 }),
    down: fc.integer({ min: 88, max: 600 }),
  });
  const law = fc.property(seeds, fc.array(room, { minLength: 12 }), (seed, rooms) => {
    const view = rules.view(randomMatch(picker(seed)).state);
    const faces = allFaces(view);
    for (const [seat] of view.seats.entries()) {
      const own = faces.filter(({ seats }) => seats.includes(seat)).flatMap(readingsOf);
      const tracks = view.definition.tracks.flatMap(({ perOpponent }, place) => (perOpponent ? [] : place));
      expect(own.map(({ target }) => target?.track)).toEqual(expect.arrayContaining(tracks));
    }
    for (const [face, size] of faces.flatMap((each) => rooms.map((one) => [each, one] as const))) {
      const { em, rows, isBeside, main } = fit(face, size);
      expect(em * KEY).toBeGreaterThanOrEqual(44);
      if (face.main) expect(main.down).toBeGreaterThanOrEqual(44);
      for (const row of rows) {
        expect(sum(row.map(keysIn)) * em * KEY).toBeLessThanOrEqual(size.across - (isBeside ? main.across : 0) + 0.01);
      }
      const cells = rows.flat();
      const whole = cells.flatMap((cell) =>
        cell !== 'more' && (cell.hasMinus || cell.group.track.held) ? cell.group.readings : [],
      );
      if (!cells.includes('more')) expect(whole).toEqual(readingsOf({ ...face, main: undefined }));
    }
  });
  fc.assert(law, RUNS);
});

test('after a move, every figure that changed says by how much, and no other does', () => {
  let followed = 0;
  const law = fc.property(seeds, (seed) => {
    const pick = picker(seed);
    const match = randomMatch(pick);
    for (let step = 0; step < 6; step++) {
      const before = rules.view(match.state);
      const targets = allFaces(before).flatMap((face) => readingsOf(face).flatMap(({ target }) => target ?? []));
      if (targets.length === 0) return;
      expect(match.submit({ type: 'move', ...oneOf(targets, pick), by: pick(9) - 3 }).ok).toBe(true);
      const earlier = allFaces(before).map(readingsOf);
      const changed = allFaces(rules.view(match.state), before).flatMap((face, place) =>
        readingsOf(face).filter(({ name, value, change }) => {
          expect(change).toBe(value! - earlier[place]!.find((each) => each.name === name)!.value!);
          return change !== 0;
        }),
      );
      if (changed.length > 1) followed++;
    }
  });
  fc.assert(law, RUNS);
  expect(followed).toBeGreaterThan(0);
});

const LIFE = { wins: 'last-standing', tracks: [{ id: 'life', name: 'Life', start: 1, out: 0 }] };

test('however the list is rearranged, the places are those that it shows', () => {
  const law = fc.property(seeds, (seed) => {
    const pick = picker(seed);
    const count = 4 + pick(5);
    const out = [...Array(count).keys()].filter(() => pick(5) > 0);
    const match = matchOf({ ...LIFE, teams: oneOf([null, 3], pick) }, count, ...out.map((seat) => move(seat, -1)), {
      type: 'end',
    });
    let rows = rowsOf(rules.view(match.state));
    if (rows.length < 2) return;
    for (let step = 0; step < 4; step++) {
      const place = 1 + pick(rows.length - 1);
      rows = pick(2) ? swapped(rows, place, place - 1) : toggled(rows, place);
      expect(match.submit({ type: 'order', groups: groupsOf(rules.view(match.state), rows) }).ok).toBe(true);
      const view = rules.view(match.state);
      expect(rowsOf(view).map(({ isTogether }) => isTogether)).toEqual(rows.map(({ isTogether }) => isTogether));
      const ranks = rows.map(({ seat }) => view.seats[seat]!.rank);
      for (const [row, { isTogether }] of rows.entries()) {
        if (row > 0) expect(Math.sign(ranks[row - 1]! - ranks[row]!)).toBe(isTogether ? 0 : 1);
      }
    }
  });
  fc.assert(law, RUNS);
});

const labels = (view: View) => allFaces(view).map(labelOf);

test('a total that is hidden or unscored isn’t 0, and marks no leader', () => {
  const game = {
    phases: [{ name: 'Fight' }],
    passes: 'dealer',
    fields: [{ id: 'points', name: 'Points', when: 'round' }],
    scores: [{ name: 'Points', points: 'points' }],
  };
  const round = [next, { type: 'enter', seat: 0, field: 0, round: 1, value: 3 }, next];
  expect(labels(viewOf(game, 2))).toEqual(['Amy: Total not scored yet', 'Bo: Total not scored yet, Dealer']);
  expect(labels(viewOf(game, 2, ...round))).toEqual(['Amy: Total 3, Leading, Dealer', 'Bo: Total 0']);
  expect(labels(viewOf(game, 2, ...round, { type: 'hide-totals', hidden: true }))).toEqual([
    'Amy: Total hidden, Dealer',
    'Bo: Total hidden',
  ]);
});

test('partners with only shared tracks have one tile', () => {
  const game = { ...LIFE, teams: 2, tracks: [{ id: 'life', name: 'Life', start: 30, shared: true }] };
  expect(labels(viewOf(game, 4, move(2, -4)))).toEqual(['Amy and Carlos: Life 26', 'Bo and Zara: Life 30']);
});

test('a moved end names the target only where the target alone decides it', () => {
  const asked = { code: 'not-over', round: 2 } as const;
  expect(targetWords(viewOf({ target: 100 }, 2), asked).detail).toContain('nobody has reached 100');
  expect(targetWords(viewOf({ endsWhen: 'total > 5', roundName: 'Hand' }, 2), asked)).toMatchObject({
    detail: 'With the correction, the game hasn’t reached its end.',
    follow: 'Start hand 3',
  });
});
