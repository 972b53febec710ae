import { expect, test } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import { remarksOn } from '../../../machines/tag-raid/dice/remarks';
import { Outcome } from '../../../src/games/tag-raid/result/outcome';
import { sample } from '../../../src/games/tag-raid/sample';
import { screens } from '../../../src/games/tag-raid/table';
import { Lying } from '../../../src/games/tag-raid/table/strips';
import { outcomeWords, remarkWords } from '../../../src/games/tag-raid/wording/dice';
import { withShortNames } from '../../../src/games/tag-raid/wording/names';
import { endingWords } from '../../../src/games/tag-raid/wording/phase';
import { lineOf } from '../../../src/screens/match/lines';
import { AMY, BO, declare, homeWith, inMatch, oppose, roll } from '../../machines/tag-raid/roll-support';
import * as table from '../../machines/tag-raid/support';
import { begin } from '../../support/play';

const hit = (from: unknown, to: unknown, wounds: number) => ({ type: 'order', hits: [{ from, to, wounds }] });

const after = (...commands: { type: string }[]) => played([...sample(), { type: 'next-order' }, ...commands]);

function played(commands: { type: string }[]) {
  const match = begin(rules, commands);
  const view = rules.view(match.state as never);
  const { title, details = [] } = lineOf(rules, screens, match.timeline.value.last, view);
  return { view, words: [`${title}.`, ...details].join(' ') };
}

test.each([
  [
    hit(1, 2, 3),
    'Bo wounds Carlos for 3. Carlos dies, keeps half (1 Teseum and 1 T-Bezoar) and Respawns. The Loot holds 2 Teseum, Sample cannon and Sample cannon. Bo gains 1 Teseum for wounding a TAG. Carlos had only 1 Wound to lose.',
  ],
  [
    hit('beast', 1, 3),
    'Stoorworm wounds Bo for 3. Bo dies, keeps half (3 T-Bezoar) and Respawns. The MegaBeast was involved, so the Loot (1 Teseum and 1 T-Bezoar) is destroyed. Bo’s old pile (3 Teseum) is destroyed. Only Wounds dealt by an enemy TAG pay Units.',
  ],
  [
    hit(1, 'beast', 7),
    'Bo wounds Stoorworm for 7. Bo gains 7 T-Bezoar for wounding the MegaBeast. Bo gains 3 T-Bezoar from the Hunting Trophy. Fury activates at 4 on the Wounds bar: see the MegaBeast’s card. The MegaBeast is dead, so the match ends with this Round.',
  ],
  [
    { type: 'enter', entry: { kind: 'correct', seat: 0, figures: { wounds: 3 } } },
    'Amy corrected. Was 2 Wounds, now 3 Wounds.',
  ],
])('%j explains every effect', (command, words) => {
  expect(after(command).words).toBe(words);
});

test.each<[string, any[], string]>([
  [
    'a pile from this Order',
    [hit(1, 2, 3), { type: 'enter', entry: { kind: 'pick-up', seat: 1, pile: 2 } }],
    'closes the open Order',
  ],
  [
    'a correction',
    [hit(1, 0, 3), { type: 'enter', entry: { kind: 'correct', seat: 0, figures: { wounds: 2 } } }],
    'closes the open Order',
  ],
  ['an extra Event', [hit(1, 0, 1), { type: 'extra-event' }], 'closes the open Order'],
  ['a new Order', [hit(1, 2, 3), { ...hit(1, 2, 1), newOrder: true }], 'This is a new Order.'],
  [
    'a corrected card',
    [hit(1, 2, 1), { type: 'correct-card', target: 2, figures: { wounds: 5 } }],
    'Full Wounds: 5. Wounds left 4 → 1. The open Order is decided again.',
  ],
  [
    'a revived MegaBeast',
    [hit(1, 'beast', 7), { type: 'enter', entry: { kind: 'correct-beast', figures: { wounds: 1 } } }],
    'Bo gives back the Hunting Trophy',
  ],
  [
    'an overtaken split',
    [hit(1, 2, 3), { type: 'order', hits: [], keeps: [{ seat: 2, units: { teseum: 2, bezoar: 0 } }] }, hit(2, 1, 1)],
    'the split is proposed afresh',
  ],
])('%s says what it did to the Order', (_, commands, words) => expect(after(...commands).words).toContain(words));

test('a hit that joins an Order is worded by what it adds', () => {
  expect(after(hit(1, 'beast', 4), hit(1, 'beast', 1)).words).toBe(
    'Bo wounds Stoorworm for 1. Bo gains 1 T-Bezoar for wounding the MegaBeast. It joins the open Order.',
  );
  expect(after(hit(1, 'beast', 7), hit(0, 'beast', 7)).words).toContain(
    'Bo gives back 3 T-Bezoar from the Hunting Trophy.',
  );
});

test('the warning gives every reason that the match would end', () => {
  expect(endingWords(after().view)).toBe('');
  expect(endingWords(after(hit(1, 'beast', 7)).view)).toBe('the MegaBeast is dead and Bo has reached 15 Units');
});

test.each([
  ['Bartholomew Featherstonehaugh', 'Christopher2', ['Bartholomew…', 'Christopher2']],
  ['Christopher Adams', 'Christopher Baker', ['Christopher Adams', 'Christopher Baker']],
])('the table shortens %s and %s only while they can be told apart', (first, second, shown) => {
  const { view } = after(hit(1, 2, 1));
  const miners = view.miners.slice(0, 2).map((miner) => ({ ...miner, name: miner.seat ? second : first }));
  expect(withShortNames({ ...view, miners }).miners.map(({ name }) => name)).toEqual(shown);
});

/** The text that a component with no hooks has put in its own elements. */
function textOf(node: any): string {
  if (Array.isArray(node)) return node.map(textOf).join(' ');
  return typeof node === 'string' ? node : node?.props ? textOf(node.props.children) : '';
}

test('a pile with no Units is offered for its Tools', () => {
  const offer = (...commands: any[]) =>
    textOf(Lying({ view: table.view(table.turn(...commands, hit(0, 1, 3))), onPick() {}, onPins() {} }));
  expect(offer()).toContain('Tap to pick up any Tool cards');
  expect(offer(table.holds(1, table.held('Rifle')))).toContain('Tap to pick up Rifle');
});

test('a MegaBeast’s name is given no second article', () => {
  const first = table.start(2, { beast: { ...table.beast(1), name: 'The Stoorworm' } });
  const { view } = played([first, ...table.TO_TURN, hit(0, 'beast', 1), table.next, table.next, table.next]);
  const text = textOf(Outcome({ play: { view } as never }));
  expect(text).toContain('The Stoorworm was killed.');
  expect(text).not.toMatch(/the the/i);
});

test('the log names an Access Point by its d20 range', () => {
  const first = table.start(2, {
    accessPoints: [
      { low: 11, high: 19 },
      { low: 20, high: 20 },
      { low: 1, high: 10 },
    ],
  });
  const arrive = (face: number) => played([first, { type: 'arrive', seat: 0, roll: face } as never]).words;
  expect([arrive(4), arrive(20)]).toEqual([
    'Player 0 rolls 4 to deploy. That is Access Point 1–10.',
    'Player 0 rolls 20 to deploy. That is Access Point 20.',
  ]);
});

const EVADE = declare(AMY, { action: 'evade' });
const BITE = declare('beast', { weapon: 'rifle' });

test.each([
  [
    'a MegaBeast that doesn’t attack',
    [oppose('beast'), declare('beast', { action: 'idle' }), 5],
    'Player 0’s Evade succeeds.',
  ],
  ['a MegaBeast, over its Threat Level', [oppose('beast'), BITE, 9], 'Player 0 Evades Stoorworm.'],
  [
    'a MegaBeast, under its Threat Level',
    [oppose('beast'), BITE, 5],
    'Player 0 makes 1 Saving Roll: 11 or more is safe.',
  ],
  ['a shot', [oppose(BO), 9, 8], 'Player 0 Evades Player 1.'],
  [
    'another Evade',
    [oppose(BO), declare(BO, { action: 'evade' }), 9, 8],
    'Player 0’s Evade succeeds. Player 1’s Evade succeeds.',
  ],
])('an Evade against %s never has both sides prevail', (_, taps, words) =>
  expect(outcomeWords(roll(inMatch(table.turn()), EVADE, ...taps))).toBe(words),
);

test.each([
  [{ ignoresArmor: true }, /Armor = 0.*Rockeater/],
  [{ ammunition: 'AP' as const }, /AP halves Rockeater’s Armor/],
  [{ slows: true }, /Slows Rockeater/],
])('a Weapon with %j says what it does to its target', (change, words) => {
  const { active, foes } = roll(homeWith(change), oppose(BO), declare(BO, { action: 'idle' }));
  expect(remarksOn(active, foes[0]!).map(remarkWords)).toEqual([expect.stringMatching(words)]);
});
