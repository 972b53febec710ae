import assert from 'node:assert/strict';
import { range, sum } from '../../machines/kit/lists';
import { rules, type Command, type View } from '../../machines/own';
import { describe, figure } from '../../src/games/own/wording/table';
import { signed } from '../../src/ui/words';
import { start } from '../machines/own/support';
import { begin, oneOf, picker, type Pick } from '../support/play';

const points = { id: 'points', name: 'Points', when: 'round' };
const bonus = { id: 'bonus', name: 'Bonus', when: 'end' };
const coins = { id: 'coins', name: 'Coins', start: 3, min: 0, max: 12 };
const lines = (...formulas: string[]) => formulas.map((formula) => ({ name: formula, points: formula }));
const market = { name: 'Market', turns: ['Sell', 'Buy'] };

/** Each definition, with a player's total worked out from their figures. */
const GAMES: [object, (figures: Record<string, any>) => number][] = [
  [{ wins: 'lowest', target: 60, fields: [points], scores: lines('points') }, (has) => has.points],
  [{ wins: 'lowest', target: 0, fields: [points], scores: lines('50 - points') }, (has) => 50 - has.points],
  [
    { target: 50, rounds: 5, tracks: [coins], fields: [points, bonus], scores: lines('points', 'coins', '2 * bonus') },
    (has) => has.points + has.coins + 2 * has.bonus,
  ],
  [
    { rounds: 3, phases: [market], tracks: [coins], fields: [points], scores: lines('points', 'floor(coins / 2)') },
    (has) => has.points + Math.floor(has.coins / 2),
  ],
  [{ wins: 'last-standing', phases: [market], tracks: [{ id: 'life', name: 'Life', start: 12, out: 0 }] }, () => 0],
];

/** What the players enter at one step, ending with the large button. */
function entriesAt({ step, round, seats, definition: { tracks, fields } }: View, pick: Pick): Command[] {
  const when = { scoring: 'round', counting: 'end' }[step as string];
  const figures = fields.flatMap((each, field) =>
    each.when === when
      ? seats.map((_, seat) => ({ type: 'enter', seat, field, round: when === 'end' ? 0 : round, value: pick(22) - 3 }))
      : [],
  );
  const moves = range(1, step === 'play' && tracks.length > 0 ? pick(3) : 0).map(() => ({
    type: 'move',
    seat: pick(seats.length),
    track: 0,
    by: oneOf([-10, -3, -1, 1, 2], pick),
  }));
  return [...moves, ...figures, { type: 'next' }] as Command[];
}

function table(opening: Command) {
  const match = begin(rules, [opening]);
  const view = (): View => JSON.parse(JSON.stringify(rules.view(match.state)));
  const enter = (command: Command) => assert.ok(match.submit(command).ok, `refused ${JSON.stringify(command)}`);
  return { match, view, enter, isOver: () => view().step === 'finished' };
}

function cleanMatch(pick: Pick) {
  const [definition, totalOf] = oneOf(GAMES, pick);
  const opening = start(definition, 2 + pick(3));
  const clean = table(opening);
  const steps: { command: Command; before: View; after: View }[] = [];
  while (!clean.isOver()) {
    for (const command of entriesAt(clean.view(), pick)) {
      const before = clean.view();
      clean.enter(command);
      steps.push({ command, before, after: clean.view() });
    }
  }
  return { opening, steps, totalOf, end: clean.view() };
}

const placeOf = ({ step, round }: View) => `${step} ${round}`;

/** Mistypes one figure, plays on for as long as the app allows or a while, and then types the right one. */
function mistyped(pick: Pick) {
  const { opening, steps, end } = cleanMatch(pick);
  const typed = steps.flatMap(({ command }, index) => (command.type === 'enter' ? index : []));
  if (typed.length === 0) return undefined;
  const [mistake, played] = [oneOf(typed, pick), table(opening)];
  const right = steps[mistake]!.command as Extract<Command, { type: 'enter' }>;
  const noticed = mistake + 1 + pick(steps.length * 2);
  let done = 0;
  for (; done < Math.min(noticed, steps.length) && placeOf(played.view()) === placeOf(steps[done]!.before); done++)
    played.enter(
      done === mistake ? { ...right, value: oneOf([right.value * 10 + 7, -30, 0], pick) } : steps[done]!.command,
    );
  // A match that should have ended goes on, with figures that the clean one never had.
  const ranOn = played.view().round > end.round;
  for (let more = ranOn ? pick(4) : 0; more > 0 && played.view().step !== 'counting' && !played.isOver(); more--)
    entriesAt(played.view(), pick).forEach(played.enter);
  played.enter(right);
  return { ...played, end, rest: steps.slice(done).map(({ command }) => command) };
}

/** Moves a track by the wrong amount, and then to the figure that it should show. */
function mismoved(pick: Pick) {
  const { opening, steps, end } = cleanMatch(pick);
  const played = table(opening);
  let corrections = 0;
  for (const { command, before, after } of steps) {
    const isWrong = command.type === 'move' && !before.seats[command.seat]!.isOut && pick(4) === 0;
    played.enter(isWrong ? { ...command, by: oneOf([-20, -2, 5, 10], pick) } : command);
    if (!isWrong) continue;
    const figureIn = ({ seats }: View) => seats[command.seat]!.tracks[0]!;
    played.enter({ ...command, by: figureIn(after) - figureIn(played.view()) });
    corrections++;
  }
  assert.deepEqual(played.view(), end);
  return corrections;
}

export const laws = {
  corrected(seed: number) {
    const pick = picker(seed);
    const played = mistyped(pick);
    const question = played?.view().question;
    if (played) {
      if (question) played.enter({ type: 'follow-target' });
      played.rest.forEach(played.enter);
      assert.deepEqual(played.view(), played.end);
    }
    return {
      'figures retyped': Number(!!played),
      'endings moved': Number(!!question),
      'moves corrected': mismoved(pick),
    };
  },

  shown(seed: number) {
    const { steps, totalOf, end } = cleanMatch(picker(seed));
    const counts = { moves: 0, 'moves that stopped short': 0, totals: 0 };
    for (const { command, before, after } of steps) {
      if (command.type !== 'move') continue;
      const [from, to] = [before, after].map(({ seats }) => seats[command.seat]!.tracks[0]!) as [number, number];
      const { title, details } = describe({ event: command, before, after } as any);
      assert.ok(title.endsWith(signed(to - from)), `“${title}” moved from ${from} to ${to}`);
      assert.ok(details![0]!.includes(` ${figure(to)}.`), `“${details![0]}” ended on ${to}`);
      counts[to - from === command.by ? 'moves' : 'moves that stopped short']++;
    }
    for (const [seat, { total, lines: shown, tracks }] of end.seats.entries()) {
      const written = (isEnd: boolean) =>
        sum(
          steps.map(({ command: each }) =>
            each.type === 'enter' && each.seat === seat && (each.round === 0) === isEnd ? each.value : 0,
          ),
        );
      assert.equal(total, totalOf({ points: written(false), bonus: written(true), coins: tracks[0] }));
      assert.equal(sum(shown), total);
      counts.totals++;
    }
    return counts;
  },

  asked(seed: number) {
    const played = mistyped(picker(seed));
    if (!played?.view().question) return { questions: 0 };
    for (const type of ['next', 'end'] as const) assert.ok(!played.match.submit({ type }).ok, `${type} passed it`);
    const before = played.view();
    played.enter({ type: 'keep-rounds' });
    assert.deepEqual(played.view(), { ...before, question: null });
    return { questions: 1 };
  },
};
