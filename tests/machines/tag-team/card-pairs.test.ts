import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  CardActionKind,
  Condition,
  Source,
  Target,
  Test,
  type Card,
  type CardAction,
} from '../../../machines/tag-team/cards/card';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import { TREE_ACTIONS } from '../../../machines/tag-team/cards/printed/arthurs-legacy';
import { SCHEMES } from '../../../machines/tag-team/cards/printed/schemes';
import { CardPlay } from '../../../machines/tag-team/cards/play';
import type { Script } from '../../../machines/tag-team/cards/side';
import { Event } from '../../../machines/tag-team/events';
import { maxHp, setUp, trackOf } from '../../../machines/tag-team/fighters/fighter';
import type { Position } from '../../../machines/tag-team/turn/outcome';
import { closeTurn, openTurn } from '../../../machines/tag-team/turn/resolve';
import { board } from './support';

const FIGHTERS = [...new Set(CARDS.map(({ fighter }) => fighter))];
const across = (place: number) => (place + 2) % 4;
const swap = <T>(items: readonly T[]) => [...items.slice(items.length / 2), ...items.slice(0, items.length / 2)];
const times = <T>(length: number, each: fc.Arbitrary<T>) => fc.array(each, { minLength: length, maxLength: length });
const maybe = <T>(each: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), fc.constant(undefined), each);

const situations = fc.record({
  partners: fc.shuffledSubarray(FIGHTERS, { minLength: FIGHTERS.length }),
  fighters: times(
    4,
    fc.record({ broken: fc.boolean(), hp: fc.nat(), power: fc.nat(5), counter: fc.nat(), doubles: fc.nat(9) }),
  ),
  schemes: fc.shuffledSubarray(
    SCHEMES.map(({ id }) => id),
    { minLength: SCHEMES.length },
  ),
  trees: fc.subarray([...TREE_ACTIONS], { maxLength: 4 }),
  /** By seat: which of the team's places is Active, whether it follows two of the Partner's cards, and the target. */
  seats: times(2, fc.record({ active: fc.nat(1), afterPartner: fc.boolean(), target: fc.nat(1) })),
  rulings: fc.record({
    scales: fc.constantFrom('none', 'discard', 'reduce'),
    brokenBlade: fc.constantFrom('ignored', 'partner'),
  }),
});
type Situation = typeof situations extends fc.Arbitrary<infer T> ? T : never;

function arrange(
  cards: Card[],
  { partners, seats, trees, rulings, schemes, ...rest }: Situation,
): [Position, Script[], string[]] {
  const others = partners.filter((id) => cards.every(({ fighter }) => fighter !== id));
  const boards = seats.flatMap(({ active }, seat) =>
    [others[seat]!].toSpliced(active, 0, cards[seat]!.fighter).map(board),
  );
  const fighters = setUp(boards).map((fresh, place) => {
    const { broken, hp, power, counter, doubles } = rest.fighters[place]!;
    const own = boards[place]!;
    const counters = own.counters.map(({ min, max }) => min + (counter % (max - min + 1)));
    const fighter = { ...fresh, face: broken ? own.faces.length - 1 : 0, power, counters, doubles: doubles === 0 };
    return { ...fighter, hp: trackOf(own, fighter) ? 1 + (hp % maxHp(own, fighter)) : 0 };
  });
  const placeOf = (seat: number) => 2 * seat + seats[seat]!.active;
  const scripts = cards.map(({ id, actions, starting }, seat) => ({
    place: placeOf(seat),
    opponent: placeOf(1 - seat),
    actions,
    card: id,
    starred: starting,
    afterPartner: seats[seat]!.afterPartner,
    trees: trees.flatMap((space) => space.actions),
    choice: across(2 * seat + seats[seat]!.target),
  }));
  return [{ boards, fighters, rulings }, scripts, schemes];
}

function resolve(position: Position, scripts: Script[], schemes: string[]) {
  const turn = openTurn(position);
  const play = new CardPlay(turn, schemes);
  play.playCards(scripts, []);
  const { notes, knowledge } = play.account;
  const plays = scripts.map(({ place }) => ({ place, card: CARDS[0] }));
  const cards = { plays, notes, knowledge, deeds: play.account.deeds(turn.landings) };
  return { type: 'turn', actions: turn.actions, ...closeTurn(turn), cards };
}

function checkTurn(cards: Card[], situation: Situation) {
  // One list of answers can't be mirrored between two Fighters who both have Schemes.
  if (cards.every(({ fighter }) => fighter === 'milady')) return;
  const [position, ...played] = arrange(cards, situation);
  const result = resolve(position, ...played);
  const mirrored = resolve(...arrange(swap(cards), mirror(situation, cards)));
  const summary = ({ fighters, reports, cards: { notes, knowledge } }: typeof result) =>
    fighters.map(({ face, hp, power, counters }, place) => ({
      figures: [face, hp, power, counters],
      report: reports[place],
      notes: notes.flatMap((note) => (note.place === place ? [note.kind] : [])).toSorted(),
      knowledge: knowledge.filter((each) => each === place).length,
    }));
  const strays = result.fighters.filter((fighter, place) => {
    const own = position.boards[place]!;
    const counted = own.counters.every(
      ({ min, max }, at) => fighter.counters[at]! >= min && fighter.counters[at]! <= max,
    );
    return !(
      counted &&
      fighter.power >= 0 &&
      fighter.hp >= (trackOf(own, fighter)?.floor ?? 0) &&
      fighter.hp <= maxHp(own, fighter)
    );
  });

  const where = cards.map(({ name }) => name).join(' against ');
  expect({ strays, storable: v.is(Event, result), mirrored: swap(summary(mirrored)) }, where).toEqual({
    strays: [],
    storable: true,
    mirrored: summary(result),
  });
}

function mirror(situation: Situation, cards: Card[]): Situation {
  const others = situation.partners.filter((id) => cards.every(({ fighter }) => fighter !== id));
  const { fighters, seats } = situation;
  return { ...situation, partners: swap(others.slice(0, 2)), fighters: swap(fighters), seats: swap(seats) };
}

// A Fighter can't face itself at the table, but a home-made card can copy any printed one, so those pairs are in too.
test('every pair of cards ends, mirrors when the sides swap, and keeps every figure in range', () => {
  CARDS.forEach((first, seed) => {
    const property = fc.property(fc.noBias(situations), (situation) => {
      for (const second of CARDS) checkTurn([first, second], situation);
    });
    fc.assert(property, { seed, numRuns: 1 });
  });
}, 60_000);

test('so does any pair of home-made cards', () => {
  const flag = maybe(fc.constant(true));
  const target = maybe(fc.constantFrom(...Target.options));
  const token = maybe(fc.constantFrom('presence', 'sheriff', 'aflame', 'serpent'));
  const actions: fc.Arbitrary<CardAction> = fc.record({
    kind: fc.constantFrom(...CardActionKind.options),
    target,
    by: target,
    amount: maybe(fc.integer({ min: -3, max: 9 })),
    counter: maybe(fc.constantFrom('mask', 'count', 'scales', 'schemes', 'rage')),
    token,
    from: maybe(fc.constantFrom(...Source.options)),
    times: maybe(fc.integer({ min: 1, max: 9 })),
    test: maybe(
      fc.record({
        of: fc.constantFrom(...Test.entries.of.options),
        piece: token,
        who: target,
        min: maybe(fc.nat(5)),
        not: flag,
      }),
    ),
    when: maybe(fc.constantFrom(...Condition.options)),
    matching: flag,
    success: flag,
    late: flag,
    broken: flag,
    unblockable: flag,
    afterLosses: flag,
  });
  const cards = fc
    .tuple(fc.constantFrom(...CARDS), fc.array(actions, { maxLength: 5 }))
    .map(([card, made]) => ({ ...card, actions: made }));
  fc.assert(fc.property(times(2, cards), situations, checkTurn), { seed: 5, numRuns: 2000 });
}, 60_000);
