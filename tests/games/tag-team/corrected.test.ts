// Examples of the laws in tests/laws/tag-team.ts, each with its right value.
import { describe, expect, test } from 'vitest';
import { CARDS, cardsOf, openingMode, proposals, renamed, rules, TREE_ACTIONS } from '../../../machines/tag-team';
import { findGame } from '../../../src/games/registry';
import { deedFigures } from '../../../src/games/tag-team/wording/deeds';
import { turnStory } from '../../../src/games/tag-team/wording/explain';
import { correctedSteps } from '../../../src/match/corrected';
import { Match } from '../../../src/match/match';
import { stepsOf } from '../../../src/match/timeline';
import { logRows } from '../../../src/screens/match/log';
import {
  advance,
  attack,
  board,
  counter,
  damage,
  heal,
  power,
  set,
  start,
  turn,
} from '../../machines/tag-team/support';
import { begin } from '../../support/play';

const game = findGame('tag-team')!;
const table = await game.table();
const card = (name: string) => CARDS.find((each) => each.name === name)!;

/** A Fight with a long first Round. A pair of names stands for a Turn with those cards. */
function fight(ids: string[], entry: string, ...steps: (object | string[])[]) {
  const play = (name: string) => ({ place: ids.indexOf(card(name).fighter), card: card(name) });
  const picks = (names: string[]) => names.map((name, seat) => ({ type: 'pick', seat, play: play(name) }));
  const commands = steps.flatMap((step) => (Array.isArray(step) ? [...picks(step), advance] : step));
  const match = begin(rules, [{ ...start(ids), entry }, { type: 'clock', hand: 'turns', value: 20 }, ...commands]);
  const past = () => stepsOf(match.timeline.value).map(({ event }) => event);
  const turnAt = (nth: number) => past().flatMap(({ type }, step) => (type === 'turn' ? step : []))[nth]!;
  return {
    match,
    past,
    turnAt,
    reveal: (...names: string[]) => picks(names).forEach((pick) => match.submit(pick)),
    change: (nth: number, name: string, answers = {}): any =>
      match.submit({ type: 'change-card', step: turnAt(nth), play: play(name), answers }),
    backdate: (since: number, choice?: number): any =>
      match.submit({ type: 'backdate', step: past().length - 1, since, choice, answers: {} }),
    at: (place: number) => match.state.context.fighters[place],
    story: () => turnStory(rules.view(match.state)),
    figures: (seat: number) => match.state.context.lastTurn.cards.deeds[seat].flatMap(deedFigures),
    log: (of = match) =>
      logRows({ match: of, game, table } as any, correctedSteps(rules as any, of.timeline.value)).map(
        ({ title, details = [], dropped }) => [dropped ? `~${title}~` : title, ...details].join(' '),
      ),
  };
}

describe('a changed card and the Trees', () => {
  const IDS = ['merlin', 'dragon', 'morgan', 'excalibur'];
  const spaces = TREE_ACTIONS.filter(({ id }) => id === 'damage-opponent-3');
  const ACTIVATED = ['Word in the Forgotten Tongue', 'Sword of Destiny'];

  test('a change to Student of the Ancient Knowledge asks what the Trees gained', () => {
    const { change, turnAt, at } = fight(IDS, 'cards', ['Hide of Iron', 'My Eyes See All'], ACTIVATED);
    const student = 'Student of the Ancient Knowledge';
    expect(change(0, student)).toMatchObject({ error: { step: turnAt(0), cause: { code: 'trees-needed', place: 0 } } });
    expect(change(0, student, { [turnAt(0)]: { trees: [{ from: [], spaces, power: false }] } }).ok).toBe(true);
    expect(at(3).hp).toBe(4);
  });

  test('a change to Deadly Diversion takes back what the Trees gained', () => {
    const gained = { type: 'trees', place: 0, spaces };
    const { change, match, at, log } = fight(
      IDS,
      'cards',
      ['Student of the Ancient Knowledge', 'My Eyes See All'],
      gained,
      ACTIVATED,
    );
    expect(at(3).hp).toBe(4);
    change(0, 'Deadly Diversion');
    expect([at(3).hp, match.state.context.trees[0]]).toEqual([7, []]);
    expect(log()).toContain('~Merlin’s Trees~ This no longer stands, after a later correction.');
  });

  test('a later list is asked for again, with its own gain carried over', () => {
    const student = ['Student of the Ancient Knowledge', 'My Eyes See All'];
    const lists = [spaces, [...spaces, TREE_ACTIONS[0]]].map((each) => ({ type: 'trees', place: 0, spaces: each }));
    const { change, turnAt } = fight(IDS, 'cards', student, lists[0]!, student, lists[1]!);
    expect(change(0, 'Deadly Diversion').error).toMatchObject({
      step: turnAt(1),
      listing: { from: [], spaces: [TREE_ACTIONS[0]] },
    });
  });

  test('no Turn and no Round passes the open question', () => {
    const { match, reveal } = fight(IDS, 'cards', ['Master of Order and Chaos', 'My Eyes See All']);
    reveal('Hide of Iron', 'Sword of Destiny');
    expect(match.state.value).toEqual({ round: { fight: 'asking' } });
    expect(match.submit(advance)).toMatchObject({ error: { code: 'trees-needed' } });
    match.submit({ type: 'clock', hand: 'turns', value: 1 });
    expect(match.state.value).toEqual({ round: { build: 'asking' } });
    expect(match.submit(advance)).toMatchObject({ error: { code: 'trees-needed' } });
  });
});

describe('the log after a change', () => {
  const knockedOut = () =>
    fight(['golem', 'joan', 'mordred', 'shango'], 'cards', set('hp', 2, 1), ['Fist of Clay', 'Dark Power']);

  test('has the new card and figures, and no KO that no longer stands', () => {
    const { change, log } = knockedOut();
    expect(log().join()).toMatch(/Fist of Clay.*Knocked Out/);
    change(0, 'Reanimation');
    expect(log().slice(3)).toEqual([
      'Amy revealed Reanimation',
      'Zara revealed Dark Power',
      'Round 1, Turn 1 Reanimation. Dark Power. Mordred: Power 0 → 1.',
      'Card changed in Round 1, Turn 1 Reanimation in place of Fist of Clay.',
    ]);
  });

  test('marks the steps of a change that was stored without them', () => {
    const { change, log, match } = knockedOut();
    change(0, 'Reanimation');
    const entries = JSON.parse(
      JSON.stringify(match.entries, (key, value) => (key === 'rewritten' ? undefined : value)),
    );
    expect(log((Match.open(rules, entries) as any).value).at(-2)).toMatch(/^Round 1, Turn 1 This is as it was before/);
  });
});

describe('a correction that is moved back to its cause', () => {
  const byHand = (id: string, ...commands: object[]) =>
    fight([id, 'mordred', 'morgan', 'shango'], 'direct', ...commands);

  test('takes back an icon’s Power after the marker has changed direction', () => {
    const { backdate, turnAt, at } = byHand('golem', ...turn(damage(0, 6)), ...turn(heal(0, 2)), set('hp', 0, 23));
    expect(at(0).power).toBe(3);
    backdate(turnAt(0));
    expect(at(0)).toMatchObject({ hp: 23, power: 1 });
  });

  test('asks which way Joan’s Dial was wrong, after it has moved again', () => {
    const { backdate, turnAt, at } = byHand(
      'joan',
      ...turn(counter(0, 3)),
      ...turn(counter(0, 1)),
      set('counter', 0, 2),
    );
    expect(backdate(turnAt(0)).error.options.map(({ actions }: any) => actions[0].amount)).toEqual([1, 5]);
    backdate(turnAt(0), 0);
    expect([at(0).counters, at(0).power, at(1).power]).toEqual([[2], 2, 0]);
  });

  test('gives back the HP that a wrong Power took', () => {
    const hit = turn(attack(0, 2));
    const entered = byHand('golem', ...turn(power(0, 3)), ...hit, set('power', 0, 2));
    entered.backdate(entered.turnAt(0));
    const typed = byHand('golem', set('power', 0, 5), ...hit, set('power', 0, 2));
    typed.backdate(2);
    const setUp = byHand('golem', ...hit, set('power', 0, 2));
    setUp.backdate(0);
    expect([entered, typed, setUp].map(({ at }) => [at(0).power, at(2).hp])).toEqual([
      [2, 13],
      [2, 13],
      [2, 13],
    ]);
  });

  test('gives back the HP that the Mask pushed', () => {
    const { backdate, turnAt, at } = byHand(
      'green-knight',
      ...turn(counter(0, -4)),
      ...turn(damage(0, 1)),
      set('counter', 0, 14),
    );
    backdate(turnAt(0));
    expect(at(0)).toMatchObject({ hp: 12, counters: [14] });
  });

  test('puts another track in play, with its Power, from when it was chosen', () => {
    const { backdate, at } = byHand(
      'fey-folk',
      { type: 'track', place: 0, face: 0 },
      ...turn(attack(0, 2)),
      set('face', 0, 2),
    );
    backdate(2);
    expect([at(0).face, at(0).power, at(1).power, at(2).hp]).toEqual([2, 1, 0, 14]);
  });

  test('is refused where no mistake would explain it', () => {
    const { backdate, turnAt } = byHand('golem', advance, ...turn(damage(0, 2)), set('hp', 0, 25));
    expect(backdate(turnAt(0))).toMatchObject({ error: { code: 'not-the-cause' } });
  });

  test('Bödvar, turned back, passes his icon with the HP that the Bear lost', () => {
    const bear = [...turn(damage(0, 3)), ...turn(counter(0, 7)), ...turn(damage(0, 3)), set('face', 0, 0)];
    const moved = byHand('bodvar', ...bear);
    expect(moved.at(0)).toMatchObject({ face: 0, hp: 5, power: 4 });
    moved.backdate(moved.turnAt(1));
    expect(moved.at(0)).toMatchObject({ face: 0, hp: 5, power: 4, counters: [6] });
  });
});

test('Coup de Grâce asks whose card a Turn entered by hand was', () => {
  const { match, reveal, at } = fight(
    ['perceval', 'dragon', 'joan', 'mordred'],
    'direct',
    set('power', 0, 3),
    advance,
    ['Hide of Iron', 'Dark Power'],
  );
  reveal('Coup de Grâce', 'Dark Power');
  expect(match.submit(advance)).toMatchObject({ error: { code: 'order-needed', seat: 0 } });
  match.submit({ type: 'advance', afterPartner: [true] });
  expect(at(2).hp).toBe(15);
});

describe('what a Turn shows', () => {
  test('Lightning Strike has each target’s own figure', () => {
    const aflame = { type: 'correct', correction: { field: 'token', target: 3, owner: 0, token: 0, value: 4 } };
    const { figures, story } = fight(['shango', 'golem', 'joan', 'mordred'], 'cards', aflame, [
      'Lightning Strike',
      'Dieu Premier Servi',
    ]);
    expect(figures(0).map(({ taken }: any) => taken)).toEqual(['0', '4', '0']);
    expect(story()[0]).toMatch(/hits Joan for 0, Mordred for 4,? and Golem for 0/);
  });

  test('Terror of the Seas deals 5 and 10', () => {
    const figuresSet = [set('counter', 0, 20), set('hp', 2, 6), set('hp', 3, 11)];
    const { figures } = fight(['ching-shih', 'golem', 'joan', 'mordred'], 'cards', ...figuresSet, [
      'Terror of the Seas',
      'Dieu Premier Servi',
    ]);
    expect(figures(0).slice(0, 2)).toMatchObject([
      { taken: '5', times: 1 },
      { taken: '10', times: 1 },
    ]);
  });

  test('a Scheme from Milady’s track is the icon’s, and its question says so', () => {
    const { match, reveal, story } = fight(
      ['milady', 'golem', 'morgan', 'mordred'],
      'cards',
      set('counter', 0, 1),
      set('hp', 0, 13),
    );
    reveal('Dressed to Kill', 'Deadly Diversion');
    expect(match.submit(advance)).toMatchObject({ error: { code: 'scheme-needed', cause: 'icon' } });
    match.submit({ type: 'advance', schemes: ['power-2'] });
    expect(story()).toContain('Milady played Dressed to Kill (cancelled).');
    expect(story()).toContain('An icon on Milady’s track Unleashed a Scheme (+2 Power).');
  });

  test('a second icon with no Scheme left to Unleash doesn’t deny the first', () => {
    const { match, reveal, story } = fight(
      ['ching-shih', 'golem', 'milady', 'mordred'],
      'cards',
      set('counter', 0, 20),
    );
    reveal('Terror of the Seas', 'Dressed to Kill');
    match.submit({ type: 'advance', schemes: ['power-2'] });
    expect(story()).toContain(
      'An icon on Milady’s track Unleashed a Scheme (+2 Power; Milady had no more Schemes planted).',
    );
  });

  const FEY = ['fey-folk', 'golem', 'joan', 'mordred'];
  const track = (face: number) => ({ type: 'track', place: 0, face });

  test('a Summoning says that it turns, and then that it is turned', () => {
    const { story, reveal, match } = fight(FEY, 'cards', track(2), ['Summoning: Leshi', 'Hand of the Righteous']);
    expect(story()[0]).toBe('Elf played Summoning: Leshi (Success, the card is turned for good).');
    reveal('Summoning: Leshi', 'Dark Power');
    match.submit(advance);
    expect(story()[0]).toBe('Elf played Summoning: Leshi (its turned half).');
  });

  test('a hit on the Fey Folk with every track spent is ignored', () => {
    const spent = [0, 1, 2].flatMap((face) => [track(face), ...turn(damage(0, 9))]);
    const { story, figures } = fight(FEY, 'direct', ...spent, ['Fairy Ring', 'Hand of the Righteous']);
    expect(story()).toContain('Elf: hit 1, ignored with every track spent.');
    expect(figures(1)[0]).toEqual({ taken: '0', worth: '1', times: 1 });
  });
});

describe('the players’ own cards', () => {
  const copy = { ...card('Hide of Iron'), id: 'own', starting: false, copies: 2 };

  test('a copy of a Starting Card has its star, and its place in the deck', () => {
    expect(renamed({ ...copy, name: '' }, 'hide of iron')).toEqual({ name: 'hide of iron', starting: true, copies: 1 });
    expect(cardsOf('dragon', [copy]).filter(({ starting }) => starting)).toMatchObject([{ id: 'own' }]);
    const round = [['Hide of Iron', 'Dark Power'], { type: 'clock', hand: 'turns', value: 1 }, advance];
    const { match } = fight(['dragon', 'golem', 'joan', 'mordred'], 'cards', ...round);
    expect(proposals(rules.view(match.state), [copy])[0]!.card?.card).toMatchObject({ id: 'own', starting: true });
  });

  test('a Fight opens with cards once a home-made Fighter has one', () => {
    const boards = [board('golem'), { ...board('joan'), id: 'made' }];
    expect([[], [{ ...copy, fighter: 'made' }]].map((own) => openingMode(boards, own))).toEqual(['direct', 'cards']);
  });
});
