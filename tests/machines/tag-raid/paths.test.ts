import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { sum } from '../../../machines/kit/lists';
import { rules } from '../../../machines/tag-raid';
import type { Command, Event } from '../../../machines/tag-raid/events';
import { machine, type State } from '../../../machines/tag-raid/machine';
import type { Report } from '../../../machines/tag-raid/order';
import { size } from '../../../machines/tag-raid/units';
import type { View } from '../../../machines/tag-raid/view';
import { SEEDED, seeds } from '../../support/play';
import { accepted, beast, deploy, hit, next, randomSteps, replay, start, totals, view } from './support';

function commands(state: State): Command[] {
  const { step, active, order } = view(state);
  if (step === 'setup') return [start(2, { events: 2, target: 5, beast: beast(1) })];
  if (step === 'deployment') return [next, { type: 'declare', winners: [1] }, { type: 'abandon' }];
  if (step === 'event') return [next, deploy];
  return active === 0 && !order ? [next, hit(0, 1, 3), hit(0, 'beast', 1)] : [next];
}

const paths = getShortestPaths(machine, {
  events: (state) => accepted(state, commands(state)),
  serializeState: ({ value, context }) => JSON.stringify([value, context]),
});

test('paths reach every state in which the chart rests', () => {
  const leaves = getStateNodes(machine.root).filter(({ type, always }) => type === 'atomic' && !always?.length);
  expect(new Set(paths.map(({ state }) => view(state).step))).toEqual(new Set(leaves.map(({ key }) => key)));
});

test.each([
  ['beastKilled', { round: 1, beast: { wounds: 0 } }, [4, 0]],
  ['targetReached', { round: 2 }, [6, 0]],
  ['lastEvent', { round: 2, eventsLeft: 0 }, [0, 0]],
])('the shortest path to %s replays from its stored events', (ending, expected, scores) => {
  const { steps } = paths
    .filter(({ state }) => view(state).step === ending)
    .toSorted((a, b) => a.weight - b.weight)[0]!;
  const replayed = replay(steps.slice(1).map(({ event }) => event));
  expect(view(replayed)).toMatchObject({ ...expected, step: ending });
  expect([rules.standing(replayed).status, totals(replayed)]).toEqual(['finished', scores]);
});

const inPlay = ({ miners }: View) => sum(miners.map(({ total, lootSize }) => total + lootSize));

/** The Units that a report says came from the reserve, less those that it says went back. */
function net(report: Report | undefined): number {
  const destroyed = report?.deaths.map(
    ({ lost, beastInvolved, oldPile }) => (beastInvolved ? size(lost) : 0) + (oldPile ? size(oldPile) : 0),
  );
  return sum(report?.payouts.map(({ amount }) => amount) ?? []) - sum(destroyed ?? []);
}

/** The change in the Units in play that an event gives a reason for. */
function logged(event: Event, before: View): number {
  if (event.type === 'order') return net(event.report) - (event.newOrder ? 0 : net(before.order?.report));
  if (event.type === 'correct-card') return net(event.within?.report) - net(before.order?.report);
  if (event.type !== 'enter') return 0;
  const { entry } = event;
  if (entry.kind === 'card') return size(entry.units);
  if (entry.kind !== 'correct') return 0;
  const was = before.miners[entry.seat]!;
  const held = ({ scoring, warehouse, loot }: typeof was) => size(scoring) + size(warehouse) + (loot ? size(loot) : 0);
  return held({ ...was, ...entry.figures }) - held(was);
}

test('no Unit appears or vanishes without a logged reason', () => {
  const sources = new Set<string>();
  const property = fc.property(seeds, (seed) => {
    for (const { before, event, state, after } of randomSteps(seed)) {
      expect(inPlay(after) - inPlay(before)).toBe(logged(event, before));
      expect(after.miners.map(({ ledger }) => sum(Object.values(ledger)))).toEqual(totals(state));
      for (const { ledger } of after.miners) for (const source of Object.keys(ledger)) sources.add(source);
    }
  });
  fc.assert(property, SEEDED);
  expect([...sources].toSorted()).toEqual(['beast', 'cards', 'corrections', 'deaths', 'loot', 'tags', 'trophy']);
}, 30_000);
