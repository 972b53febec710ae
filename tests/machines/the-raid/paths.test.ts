import { expect, test } from 'vitest';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { rules } from '../../../machines/the-raid';
import { nextCommand } from '../../../machines/the-raid/before/next-command';
import type { Command } from '../../../machines/the-raid/events';
import { machine, type State } from '../../../machines/the-raid/machine';
import { stepsOf } from '../../../src/match/timeline';
import { Campaign } from './campaign';
import { accepted, all, carry, draw, EMPTY, gang, mark, replay, start, view } from './support';

const solo = (id: string) => gang(id, { fighters: gang(id).fighters.slice(0, 1) });

/** One fighter a side keeps the graph small. */
function commands(state: State): Command[] {
  const now = view(state);
  const { step, round, stage } = now;
  if (step === 'setup') return [start({ attacker: solo('a'), defender: solo('d') })];
  if (step === 'roles') return [{ type: 'roles', defender: 1 }, { type: 'declare', winners: [0] }, { type: 'abandon' }];
  if (step === 'boxes') return [{ type: 'boxes', roll: 2 }];
  if (step === 'manifest') return [{ type: 'manifest', contents: [EMPTY, EMPTY, EMPTY] }];
  if (stage === 'before') return [nextCommand(now, () => 1), ...(step === 'tactics' ? [draw] : [])];
  if (stage === 'after') return [{ type: 'reveal' }, { type: 'apply' }];
  if (round > 4) return [];
  const moves: Command[] = [{ type: 'next' }, { type: 'bottle', seat: 0, rolls: [] }];
  if (step !== 'action' || round < 3) return moves;
  const fates = now.fighters
    .filter(({ status, broken }) => status === 'active' && !broken)
    .flatMap(({ index }) => [mark(index, { status: 'seriously-injured' }), mark(index, { broken: true })]);
  const raids = now.boxes[0]?.fate === 'stays' ? [carry(0, 0)] : [];
  const blast: Command[] = now.points[0] === 2 ? [{ type: 'hit-box', box: 1, woundsLost: 2, by: 0 }] : [];
  return [...moves, ...fates, ...raids, ...blast, { type: 'end-battle' }];
}

const paths = getShortestPaths(machine, {
  events: (state) => accepted(state, commands(state)),
  serializeState: ({ value, context: { round, extraRound, fighters, boxes, bottled, winners, hasRoles } }) =>
    JSON.stringify([
      value,
      round,
      extraRound,
      bottled,
      winners,
      hasRoles,
      boxes,
      fighters.map((each) => [each.status, each.broken]),
    ]),
});
const views = paths.map(({ state }) => view(state));
const distinct = (values: string[]) => [...new Set(values)].toSorted();

/** A free battle after which every step of the Post-Battle Sequence has something to ask. */
function longestSequence() {
  const game = new Campaign([gang('a'), gang('d')]);
  game.freeBattle([mark(0, { status: 'seriously-injured' }), ...all('out-of-action', 1, 2)]);
  game.roll(1).skipTo('injuries').roll(6, 6).roll(5, 5).roll(6, 1).skipTo('applied');
  return stepsOf(game.battle.match.timeline.peek()).map(({ state }) => view(state));
}

test('paths reach every state of the chart', () => {
  const leaves = getStateNodes(machine.root).filter(({ type, always }) => type === 'atomic' && !always);
  const steps = [...views, ...longestSequence()].map(({ step }) => step);
  expect(distinct(steps)).toEqual(distinct(leaves.map(({ key }) => key)));
});

test('paths reach every way for a round to end', () => {
  const checks = views
    .filter(({ step }) => step === 'check')
    .map(({ due }) => `${due.verdict.why}: ${due.verdict.next}`);
  expect(distinct(checks)).toEqual([
    'both-standing: next-round',
    'deck-remains: next-round',
    'defender-wiped-out: extra-round',
    'extra-round-over: end',
    'no-attacker-standing: end',
    'no-defender-standing: end',
    'nobody-left: end',
  ]);
});

test('paths reach every result', () => {
  const results = paths.map(({ state }) => {
    const { status, seats } = rules.standing(state);
    return `${status} ${seats.map(({ rank }) => rank ?? '').join('')}`.trim();
  });
  expect(distinct(results)).toEqual(['abandoned', 'finished 11', 'finished 12', 'finished 21', 'unfinished']);
});

test('the path to each ending replays from its stored events', () => {
  const endings = paths.filter(({ state }) => ['applied', 'abandoned'].includes(view(state).step));
  expect(endings.length).toBeGreaterThan(5);
  for (const { state, steps } of endings.filter((_, place) => place % 4 === 0)) {
    const replayed = replay(steps.slice(1).map(({ event }) => event));
    expect(view(replayed)).toEqual(view(state));
  }
});
