import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/tag-team';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import type { State } from '../../../machines/tag-team/machine';
import { driver } from '../../games/tag-team/driver';
import { check } from './card-support';
import { advance, attack, counter, damage, heal, play, set, start, toss, turn } from './support';

/** The Fighter under test is at place 0, with Mordred (19 HP, 0 Power) as Partner and Morgan (15, 1) at place 2. */
const fight = (id: string, ...commands: Command[]) =>
  play([
    start([id, 'mordred', 'morgan']),
    { type: 'entry', entry: 'direct' },
    ...toss([id]),
    { type: 'clock', hand: 'turns', value: 30 },
    ...commands,
  ]);

/** Every figure as the next Turn will find it. */
const figures = (state: State) =>
  rules.view(state).fighters.map(({ face, hp, power, counters, tokens }) => ({
    face: face.next,
    hp: hp.next,
    power: power.next,
    counters: counters.map(({ next }) => next),
    tokens: tokens.map(({ next, turned }) => [next, turned.next]),
  }));

const track = (face: number): Command => ({ type: 'track', place: 0, face });
const [FAIRY, GNOME, ELF] = [0, 1, 2];
const hit = (amount: number) => turn(damage(0, amount));
const step = (amount: number) => turn(counter(0, amount));
const hp = (value: number) => set('hp', 0, value);
const face = (value: number) => set('face', 0, value);
const count = (value: number) => set('counter', 0, value);

describe('a mistake and its correction come to the same as a clean run', () => {
  test.each<[string, string, Command[], Command[]]>([
    ['excalibur', 'corrected to 0 and back', [hp(0), set('power', 1, 0), hp(2), advance], hit(5)],
    ['excalibur', 'flipped by too large a hit', [...hit(9), face(0), advance], hit(6)],
    ['excalibur', 'turned over and back', [...hit(3), face(1), face(0)], hit(3)],
    ['bodvar', 'Rage left short of 7', [count(7), ...hit(3)], [...step(7), ...hit(3)]],
    ['bodvar', 'Rage corrected to 7 and back', [count(7), set('power', 1, 0), count(6), advance], step(6)],
    ['bodvar', 'Rage 7 reached by mistake', [...hit(2), ...step(7), count(6)], [...hit(2), ...step(6)]],
    ['bodvar', 'the Bear hit before it was noticed', [...step(7), ...hit(2), count(5)], [...step(5), ...hit(2)]],
    ['bodvar', 'the Bear turned back', [...step(7), face(0), advance], step(6)],
    ['bodvar', 'the Bear turned back, and Rage 7 after all', [...step(7), face(0), count(7), advance], step(7)],
    ['bodvar', 'Rage 7, then the Bear shown by hand', [count(7), face(1), advance], step(7)],
    ['bodvar', 'turned over and back', [...hit(2), face(1), face(0)], hit(2)],
    ['bodvar', 'the icon on 6 never reached', [...hit(5), hp(7)], hit(4)],
    ['fey-folk', 'the wrong track', [track(FAIRY), face(ELF)], [track(ELF)]],
    ['fey-folk', 'every track in turn', [track(FAIRY), face(GNOME), face(ELF), face(FAIRY)], [track(FAIRY)]],
    ['fey-folk', 'the wrong track, already hit', [track(GNOME), ...hit(2), face(ELF)], [track(ELF), ...hit(2)]],
    [
      'fey-folk',
      'the wrong second track',
      [track(FAIRY), ...hit(3), track(GNOME), face(ELF)],
      [track(FAIRY), ...hit(3), track(ELF)],
    ],
    [
      'fey-folk',
      'a second track too soon',
      [track(FAIRY), ...hit(3), track(ELF), face(FAIRY), hp(1)],
      [track(FAIRY), ...hit(2)],
    ],
    [
      'fey-folk',
      'a Heal that fell short of the top',
      [track(ELF), ...hit(2), ...turn(heal(0, 2)), hp(4)],
      [track(ELF), ...hit(1)],
    ],
    ['green-knight', 'the Mask corrected down and back', [count(10), set('power', 1, 0), count(15)], []],
    [
      'green-knight',
      'the Mask corrected down',
      [count(10), ...turn(attack(0, 2))],
      [...step(-5), ...turn(attack(0, 2))],
    ],
    ['golem', 'one icon too many', [...hit(11), hp(17)], hit(8)],
    ['golem', 'corrected back and forth', [...hit(11), hp(25), advance, hp(14)], hit(11)],
    ['golem', 'noticed two hits later', [...hit(6), ...hit(1), ...hit(1), hp(21)], hit(4)],
    ['golem', 'noticed late, then hit past the icon', [...hit(6), ...hit(1), hp(22), ...hit(3)], hit(6)],
    ['golem', 'two icons in two Turns', [...hit(6), ...hit(5), hp(22)], hit(3)],
    ['golem', 'the same icon by mistake twice', [...hit(6), hp(22), ...hit(3), hp(21)], hit(4)],
    ['bodvar', 'the icon on 6, noticed a hit later', [...hit(5), ...hit(1), hp(8)], hit(3)],
    ['mephisto', 'the Serpent, noticed a hit later', [...hit(5), ...hit(1), hp(10)], hit(3)],
    ['joan', 'two steps back from the Partner’s', [...step(3), ...step(1), count(2)], step(2)],
    ['joan', 'a step short, on the way round', [...step(3), ...step(1), count(1)], step(5)],
    ['joan', 'a step too many', [...step(1), ...step(1), count(1)], step(1)],
    ['joan', 'the Partner’s step, on the way round', [...step(3), ...step(2), count(3)], step(3)],
    ['mephisto', 'the Serpent never reached', [...hit(5), hp(9)], hit(4)],
    ['maman-brijit', 'corrected to −2 and back', [hp(-2), set('power', 1, 0), hp(3), advance], hit(13)],
  ])('%s: %s', (id, _, mistaken, clean) => {
    expect(figures(fight(id, ...mistaken))).toEqual(figures(fight(id, ...clean)));
  });
});

test.each<[string, string, Command[], object]>([
  ['bodvar', 'the Bear takes the Turn’s hit', [set('power', 0, 5), count(7), ...hit(3)], { face: 1, power: 8, hp: 5 }],
  ['bodvar', 'turning the board by hand pays nothing', [face(1), count(7), advance, count(6)], { face: 1, power: 3 }],
  ['bodvar', 'the Bear gains nothing from Rage', [...step(7), ...step(-1), ...step(1)], { power: 6 }],
  ['golem', 'an icon that play never reached pays nothing', [hp(9), advance], { power: 1 }],
  ['joan', 'nor does a step of the dial', [count(2), advance], { power: 1 }],
  ['golem', 'an icon passed by a correction takes nothing back', [...hit(6), hp(14), ...hit(1), hp(17)], { power: 2 }],
  [
    'golem',
    'a larger hit leaves an earlier Heal alone',
    [...hit(6), ...turn(heal(0, 3)), ...hit(1), hp(18)],
    { power: 3 },
  ],
  ['joan', 'a dial corrected onwards keeps what it paid', [...step(1), ...step(1), count(4)], { power: 2 }],
])('%s: %s', (id, _, commands, expected) => {
  expect(figures(fight(id, ...commands))[0]).toMatchObject(expected);
});

test('Excalibur corrected to 0 plays its Broken effects', () => {
  check('', ["Pendragon's Wrath", []], { 0: { hp: 0 } }, { 0: { face: 1 }, 1: { hp: 17 } });
});

test('the keys value Bödvar’s Attack as the Bear’s once Rage is corrected to 7', () => {
  expect(rules.view(fight('bodvar', count(7))).fighters[2]!.threats[0]).toMatchObject({ attack: { by: 0 }, value: 6 });
});

test('the Fey Folk are offered their unused tracks, once the one in play is spent', () => {
  const offered = (...commands: Command[]) => rules.view(fight('fey-folk', ...commands)).fighters[0]!.facesOnOffer;
  expect(offered()).toEqual([FAIRY, GNOME, ELF]);
  expect(offered(track(GNOME), ...hit(3))).toEqual([]);
  expect(offered(track(GNOME), ...hit(4))).toEqual([FAIRY, ELF]);
  expect(offered(track(GNOME), ...hit(4), hp(1))).toEqual([]);
  expect(offered(...[FAIRY, GNOME, ELF].flatMap((each) => [track(each), ...hit(9)]))).toEqual([]);
});

test('a Fight stored before faces were noted is corrected in the same way', () => {
  const forget = (state: State) => {
    const fighters = state.context.fighters.map(({ arrivals: _, ...fighter }) => fighter);
    return rules.apply(state, { type: 'correct', correction: { field: 'power', target: 3, value: 0 }, fighters })!;
  };
  expect(figures(play([face(ELF)], forget(fight('fey-folk', track(FAIRY)))))).toEqual(
    figures(fight('fey-folk', track(ELF))),
  );
  expect(figures(play([count(6)], forget(fight('bodvar', ...step(7)))))).toEqual(figures(fight('bodvar', ...step(6))));
});

test('at any point of any Fight, correcting a figure and then correcting it back changes nothing', () => {
  const ids = BOARDS.map(({ id }) => id);
  const lineUps = fc.shuffledSubarray(ids, { minLength: 4, maxLength: 4 });
  let tried = 0;
  const property = fc.property(lineUps, fc.infiniteStream(fc.noBias(fc.nat())), (lineUp, numbers) => {
    const pick = (n: number) => numbers.next().value % n;
    // Power never goes under 0, so there has to be enough to take back.
    let state = play([start(lineUp), ...[0, 1, 2, 3].map((place) => set('power', place, 5))]);
    for (let tap = 0; tap < 60 && state.matches('round'); tap++) {
      const view = rules.view(state);
      const command = driver.command(view, pick);
      const {
        place,
        hp: marker,
        maxHp,
        counters: [dial],
      } = view.fighters[pick(4)]!;
      const trips = [
        [set('hp', place, pick(maxHp.now + 1)), set('hp', place, marker.now)],
        ...(dial && view.fighters[place]!.face.now === 0
          ? [[set('counter', place, pick(dial.max + 1)), set('counter', place, dial.now)]]
          : []),
      ];
      for (const trip of trips.filter(([there]) => rules.decide(state, there!).ok)) {
        tried++;
        expect(figures(play(trip, state))).toEqual(figures(state));
      }
      if (command.type !== 'correct' && rules.decide(state, command).ok) state = play([command], state);
    }
  });
  fc.assert(property, { seed: 10, numRuns: 30 });
  expect(tried).toBeGreaterThan(500);
}, 30_000);
