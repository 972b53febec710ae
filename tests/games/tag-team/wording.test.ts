import { expect, test } from 'vitest';
import { rules } from '../../../machines/tag-team';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import { sample } from '../../../src/games/tag-team/sample';
import { boardRules } from '../../../src/games/tag-team/wording/board-text';
import { actionSentence } from '../../../src/games/tag-team/wording/card-text';
import { cardActionWords } from '../../../src/games/tag-team/wording/card-actions';
import { caption, phase } from '../../../src/games/tag-team/wording/phase';
import { turnStory } from '../../../src/games/tag-team/wording/explain';
import { describe } from '../../../src/games/tag-team/wording/describe';
import { dealtFight } from './dealt';
import {
  advance,
  attack,
  board,
  damage,
  enter,
  heal,
  late,
  play,
  set,
  start,
  transfer,
  turn,
} from '../../machines/tag-team/support';

const elf: Command = { type: 'track', place: 3, face: 2 };

function lastLine(commands: Command[]): string {
  const before = play([start(['merlin', 'excalibur', 'dragon', 'fey-folk']), ...commands.slice(0, -1)]);
  const decided = rules.decide(before, commands.at(-1) ?? advance);
  if (!decided.ok) throw new Error(decided.error.code);
  const after = rules.view(play(commands.slice(-1), before));
  const { title, details = [] } = describe({ event: decided.value, before: rules.view(before), after, now: after });
  return [title, ...details].join(' | ');
}

test.each<[string, Command[]]>([
  [
    'Round 1, Turn 1 | Merlin 8 → 7: hit 5, healed 2, held by a Stop.',
    [elf, set('hp', 0, 8), set('power', 2, 5), ...turn(attack(2, 0), heal(0, 2))],
  ],
  ['Round 1, Turn 1 | Excalibur 7 → 0: 9 Direct Damage, flips to Broken Blade.', [elf, ...turn(damage(1, 9))]],
  ['Round 1, Turn 1 | Nothing changed.', [elf, advance]],
  ['Merlin: hit by The Dragon with Scales, late | Merlin 14 → 12: hit 2.', [enter(late(attack(2, 0, 0)))]],
  ['Merlin: give 1 Power to Excalibur | Excalibur: Power 0 → 1.', [enter(transfer(1, 1))]],
  ['Removed Merlin: lose 1 HP', [enter(damage(0, 1)), { type: 'remove', index: 0 }]],
  ['The Fey Folk: Fairy in play | The Dragon: Power 2 → 3.', [set('face', 3, 0)]],
  ['The Fey Folk: Elf put in play | Elf: Power 0 → 1.', [elf]],
  ['The Fey Folk: Elf in play | The Dragon: Power 3 → 2. | Elf: Power 0 → 1.', [set('face', 3, 0), set('face', 3, 2)]],
  ['The Dragon: Scales set to 2', [set('counter', 2, 2)]],
  ['This Round set to 1 Turn', [{ type: 'clock', hand: 'turns', value: 1 }]],
])('%s', (line, commands) => {
  expect(lastLine(commands)).toBe(line);
});

test('the sample is mid-Fight, and moves on with no other input', () => {
  expect(phase(rules.view(play(sample())))).toBe('Round 3 · Turn 3 of 4');
  expect(phase(rules.view(play([...sample(), advance])))).toBe('Round 3 · Turn 4 of 4');
});

test('a card Turn says why, and no step names a card while the order is hidden', () => {
  const before = play(sample().slice(0, -1));
  const decided = rules.decide(before, advance);
  if (!decided.ok) throw new Error(decided.error.code);
  const step = { event: decided.value, before: rules.view(before), after: rules.view(play(sample())) };
  expect(describe({ ...step, now: step.after }).details?.slice(0, 2)).toEqual([
    'Steel on Steel (Success).',
    'Tail Slash (The Dragon’s Attack blocked).',
  ]);
  const building = rules.view(play([...sample(), advance, advance]));
  expect(JSON.stringify(describe({ ...step, now: building }))).not.toMatch(/Steel|Slash/);
});

test('Adjust says that the cards still resolve, and entry by hand does not', () => {
  expect(caption(rules.view(play(sample())), 0, 'adjust').text).toMatch(/^Both cards still resolve/);
  const byHand = rules.view(play([...sample(), { type: 'entry', entry: 'direct' }]));
  expect(caption(byHand, 0, 'adjust').text).toMatch(/^Last Turn/);
});

test.each([
  [
    'Execution',
    ['After both cards, if the Opponent has 4 or less HP, the Opponent takes Direct Damage equal to their HP.'],
  ],
  ['Fairy Ring', ['Your Partner heals HP equal to 2 × your Spirits.']],
  ['Berserk!', ['As Bödvar, you Attack.', 'As The Bear, you Attack both opponents.']],
  ['Keys to the Armory', ['The Sheriff’s holder gains 2 Power.', 'THEN, the Opponent takes the Sheriff token.']],
  ['Heal the Wounded', ['Your Partner heals 1 HP.', 'At once, when you add this card, you heal 3 HP.']],
])('%s is explained from its data', (name, sentences) => {
  const { actions, fighter } = CARDS.find((card) => card.name === name)!;
  expect(actions.map((action) => actionSentence(action, board(fighter)))).toEqual(sentences);
});

test('no printed card or board is explained with a gap', () => {
  const cards = CARDS.flatMap(({ actions, fighter }) =>
    actions.map((action) => actionSentence(action, board(fighter))),
  );
  const boards = BOARDS.flatMap(boardRules).map(({ text }) => text);
  expect([...cards, ...boards].filter((text) => /Missing|undefined/.test(text))).toEqual([]);
});

test.each(['counter', 'reset', 'attack', 'heal'] as const)(
  '%s with a counter that the board lacks shows no id',
  (kind) => {
    expect(cardActionWords({ kind, counter: 'x7f3' }, board('dragon'))).toContain('Missing counter');
    expect(cardActionWords({ kind, counter: 'scales' }, board('dragon'))).toContain('Scales');
  },
);

test('a Turn told in full says who played each card', () => {
  const { state } = dealtFight(['milady', 'golem', 'joan', 'mordred'], 1).find(({ state }) => state.context.lastTurn)!;
  const view = rules.view(state);
  const played = view.lastTurn!.cards!.plays.map(({ place, card }) =>
    expect.stringContaining(`${view.fighters[place]!.name} played ${card.name}`),
  );
  expect(turnStory(view).slice(0, 2)).toEqual(played);
});

test('the log names another phone’s cards only for the latest Turn, unless its player shows their deck', () => {
  const commands = sample();
  const views = commands.map((_, index) => play(commands.slice(0, index + 1)));
  const logAfter = (...more: Command[]) => {
    const now = rules.view(play(more, views.at(-1)));
    const lines = commands.slice(1).map((command, index) => {
      const decided = rules.decide(views[index]!, command);
      const [before, after] = [rules.view(views[index]!), rules.view(views[index + 1]!)];
      return decided.ok && describe({ event: decided.value, before, after, now }, [1]);
    });
    return JSON.stringify(lines);
  };
  const earlier = /Questing Knight|Hide of Iron|Dragonfire/;
  expect(logAfter()).toMatch(/Sword of Destiny.*Tail Slash/);
  expect(logAfter()).not.toMatch(earlier);
  expect(logAfter({ type: 'show-order', shown: true, seat: 0 })).not.toMatch(earlier);
  expect(logAfter({ type: 'show-order', shown: true, seat: 1 })).toMatch(earlier);
  expect(logAfter({ type: 'show-order', shown: true })).toMatch(earlier);
});
