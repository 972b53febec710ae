import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/tag-team';
import type { CardAction } from '../../../machines/tag-team/cards/card';
import { ATTACK, BLOCK, CANCEL, check, IDLE, revealed, type Named, type Row } from './card-support';
import { advance, play } from './support';

const MASTER = 'Master of Order and Chaos';
const WORD = 'Word in the Forgotten Tongue';
const BLOW = 'A Blow for a Blow';
const AXE = 'The Mighty Battleaxe';
const SAP = 'The Greenwood Sap';
const COUP = 'Coup de Grâce';
const BONUS: CardAction = { kind: 'power', success: true };

// prettier-ignore
describe('the rulebook’s examples', () => {
  test.each<Row>([
    ['Active Fighter: Perceval’s card makes the Green Knight the Partner', ['Act of Chivalry', ATTACK], { partners: ['green-knight'], 1: { hp: 5 } }, { 0: { counter: 1 }, 1: { hp: 6 } }],
    ['Power: Merlin pays 1 and Attacks with the 3 he had', [WORD, IDLE], { trees: ['attack'], 0: { power: 3 } }, { 0: { power: 2 }, 2: { hp: 15 } }],
    ['Attack: Tail Slash with 3 Power against Sword of Destiny', ['Tail Slash', 'Sword of Destiny'], { 0: { power: 3 } }, { 0: { counter: 1 }, 2: { hp: 4, power: 1 } }],
    ['Block: an Attack of 0 earns the bonus', [ATTACK, 'Channel Power'], {}, { 3: { power: 3 } }],
    ['Block: three Attacks earn it once', [MASTER, 'Channel Power'], { trees: ['attack-opponents', 'partner-attack'] }, { 3: { power: 3 } }],
    ['Heal: 2 from the Trees against Tail Slash for 1', ['Tail Slash', MASTER], { trees: ['heal-self-2'], 0: { power: 1 }, 2: { hp: 10 } }, { 0: { counter: 1 }, 2: { hp: 11 } }],
    ['Heal: 3 from under a Stop gains 1', ['Unstable Aura', IDLE], { partners: ['merlin'], 1: { hp: 6 } }, { 1: { hp: 7 } }],
    ['Opponent’s Partner: an Attack on them', [IDLE, [{ kind: 'attack', target: 'opponent-partner' }]], {}, { 1: { hp: 18 } }],
    ['Multiple Attacks: they add up', [MASTER, IDLE], { trees: ['attack', 'partner-attack'], 1: { power: 3 } }, { 2: { hp: 13 } }],
    ['Direct Damage: Dark Ritual and an Attack of 3 lose 4', ['Dark Ritual', 'The Might of the Greenwood'], { 2: { power: 3 } }, { 0: { hp: 10, power: 3 }, 2: { hp: 13, counter: 14 } }],
    ['Direct Damage: it passes the Block that stops the Attack', [MASTER, BLOCK], { trees: ['attack', 'damage-opponent-3'] }, { 2: { hp: 15 } }],
    ['Transfer: a cube that was paid can’t be given too', [IDLE, [{ kind: 'transfer' }, { kind: 'pay' }]], {}, { 2: { power: 0 } }],
    ['Transfer: two share what a payment leaves', [IDLE, [{ kind: 'pay' }, { kind: 'transfer' }, { kind: 'transfer' }]], { 2: { power: 2 } }, { 2: { power: 0 }, 3: { power: 3 } }],
    ['Transfer: an unpaid cost leaves the cube to give', [IDLE, [{ kind: 'pay', amount: 2 }, { kind: 'transfer' }]], {}, { 2: { power: 0 }, 3: { power: 3 } }],
    ['Transfer: 2 with only 1 moves that 1', [IDLE, [{ kind: 'transfer', amount: 2 }]], {}, { 2: { power: 0 }, 3: { power: 3 } }],
    ['Cancel: the card has no effect', [CANCEL, 'Dark Ritual'], {}, {}],
    ['Success: Morgan Blocks, and her Partner gains 1', ['Channel Power', 'Tail Slash'], {}, { 1: { power: 1 } }],
    ['Deflect: the Attack comes back, and is no Success', ['Enchanted Scabbard', 'Tail Slash'], {}, { 2: { hp: 18 } }],
    ['Deflect: Direct Damage passes', ['Enchanted Scabbard', MASTER], { trees: ['damage-opponent-2'] }, { 0: { hp: 5 } }],
    ['Deflect: onto a Deflect, nobody is hit', ['Enchanted Scabbard', MASTER], { trees: ['attack', 'deflect'] }, {}],
    ['Deflect: an Attack on both comes back twice', ['Enchanted Scabbard', MASTER], { trees: ['attack-opponents'] }, { 2: { hp: 10 } }],
    ['Temporary Power: it adds to the Attack, not to the cubes', [[{ kind: 'attack', amount: 3 }], IDLE], {}, { 2: { hp: 15 } }],
    ['Stop: Merlin on 8, attacked for 3', [MASTER, ATTACK], { 0: { hp: 8 }, 2: { power: 3 } }, { 0: { hp: 7 } }],
    ['Stop: then attacked for 1', [MASTER, ATTACK], { 0: { hp: 7 } }, { 0: { hp: 6 } }],
    ['Stop: then healed 2', [MASTER, IDLE], { trees: ['heal-self-2'], 0: { hp: 6 } }, { 0: { hp: 7 } }],
    ['At once: A Blow for a Blow waits for the loss', [BLOW, 'Tail Slash'], {}, { 0: { hp: 12 }, 2: { hp: 18, counter: 1 } }],
  ])('%s', check);
});

// prettier-ignore
describe('the order of a Turn', () => {
  test.each<Row>([
    ['Power gained this Turn is not in the Attack', ['Vision of the Grail', ATTACK], {}, { 0: { hp: 14, counter: 1, power: 1 }, 1: { power: 1 }, 2: { power: 2 }, 3: { power: 3 } }],
    ['a Cancel voids a cost', [WORD, 'Deadly Diversion'], { trees: ['attack'] }, { 0: { hp: 13 } }],
    ['a Cancel voids immunity and what follows THEN', [SAP, 'Deadly Diversion'], { 0: { hp: 5 } }, { 0: { hp: 4 } }],
    ['a Cancel voids Ancient Knowledge', [MASTER, CANCEL], {}, { knowledge: [] }],
    ['a Cancel voids a Block', [MASTER, 'Channel Power'], { trees: ['cancel', 'attack'] }, { 2: { hp: 13 } }],
    ['two Cancels void both cards', [MASTER, 'Deadly Diversion'], { trees: ['cancel', 'attack'] }, { knowledge: [] }],
    ['a Block stops Deadly Diversion’s Cancel', [MASTER, 'Deadly Diversion'], { trees: ['cancel', 'block', 'attack'] }, { 2: { hp: 13 } }],
    ['so does a Deflect', ['Enchanted Scabbard', 'Deadly Diversion'], {}, { 2: { hp: 14 } }],
    ['a Partner Attacks with Temporary Power', ["Pendragon's Wrath", IDLE], { partners: ['green-knight'], 1: { hp: 1 } }, { 2: { hp: 9 } }],
    ['a Partner Attacks without Scales', ["Pendragon's Wrath", IDLE], { partners: ['dragon'], 1: { counter: 4 } }, { 2: { hp: 16 } }],
    ['a deflected Attack keeps its Scales', ['Dragonfire', 'Enchanted Scabbard'], { 0: { counter: 3 } }, { 0: { hp: 15, counter: 0 } }],
    ['a Partner’s deflected Attack hits the Active Fighter', ["Pendragon's Wrath", MASTER], { trees: ['deflect'], partners: ['green-knight'], 1: { hp: 8 } }, { 0: { hp: 4 } }],
    ['a Block succeeds against a late Attack', [BLOW, [...BLOCK, BONUS, ...ATTACK]], {}, { 0: { hp: 13 }, 2: { power: 2 } }],
    ['an Attack on the immune succeeds', ['Tail Slash', SAP], {}, { 0: { counter: 1 }, 2: { hp: 13, counter: 14 } }],
    ['a blocked Attack was still made', [[...BLOCK, { kind: 'power', when: 'opponent-attacks' }], ATTACK], {}, { 0: { power: 1 } }],
    ['a Partner’s Attack of 0 closes the Green Chapel', ["Pendragon's Wrath", 'The Green Chapel'], { 3: { hp: 5 } }, {}],
    ['an unblockable Attack is no Success for a Block', ['Unleashed!', 'The Enchantress'], { 0: { face: 1 }, 1: { power: 2 } }, { 1: { hp: 17 }, 2: { hp: 10 } }],
    ['an unblockable Attack passes a Deflect', ['Unleashed!', MASTER], { trees: ['deflect'], 0: { face: 1 }, 1: { power: 2 } }, { 1: { hp: 17 }, 2: { hp: 12 } }],
    ['effects that only trigger each other don’t happen', [BLOW, 'The Enchantress'], {}, { 2: { hp: 12 } }],
    ['a Deflect onto one’s own Partner lands', ['Unstable Aura', MASTER], { trees: ['attack', 'deflect'], 0: { face: 1 }, 1: { hp: 5 } }, { 1: { hp: 6 } }],
    ['2 HP, hit for 3 and healed 2, ends on 1', ['The Quest Begins', ATTACK], { 0: { hp: 2, counter: 1 }, 2: { power: 3 } }, { 0: { hp: 1, counter: 2 } }],
    ['a late Attack comes from KO, with no Temporary Power', [BLOW, ATTACK], { 0: { hp: 1 } }, { 0: { hp: 0 }, 2: { hp: 17 } }],
    ['a deflected late Attack carries him off his Stop', [BLOW, MASTER], { trees: ['attack', 'deflect'], 0: { hp: 2 } }, { 0: { hp: 0 } }],
    ['a payment needs the cube at the start of the Turn', [WORD, 'Vision of the Grail'], { trees: ['damage-opponent-3'], 0: { power: 0 } }, { 0: { power: 1 }, 1: { power: 1 }, 2: { counter: 1, power: 1 }, 3: { power: 3 } }],
    ['Broken effects wait for the next Turn', ['Sword of Destiny', ATTACK], { 0: { hp: 1 } }, { 0: { face: 1, hp: 0, power: 1 } }],
    ['a Block succeeds against its own Attack, deflected back', ['Enchanted Scabbard', [...BLOCK, BONUS, ...ATTACK]], {}, { 2: { power: 2 } }],
    ['but not when that is deflected elsewhere', ['Unstable Aura', [...BLOCK, BONUS, ...ATTACK]], { 0: { face: 1 }, 1: { hp: 5 } }, { 1: { hp: 7 } }],
    ['a Block that meets an Attack made for want of one has not also failed', ['The Enchantress', [{ kind: 'attack', when: 'no-attack' }]], {}, { 2: { hp: 16 }, 3: { hp: 13 } }],
    ['an Attack made for want of a Success closes the Green Chapel', ['The Green Chapel', [...BLOCK, { kind: 'attack', when: 'no-success' }]], { 1: { hp: 5 } }, { 0: { hp: 13 } }],
  ])('%s', check);
});

const partnerTwice = (against: Named): Row[2] => ({
  partners: ['dragon'],
  after: [
    ['Hide of Iron', against],
    ['Soul of the Wyrm', against],
  ],
  0: { power: 3 },
});

// prettier-ignore
describe('our readings', () => {
  const scales = { 0: { counter: 2 }, 2: { power: 3 } };
  const blade = { 2: { face: 1 } };
  test.each<Row>([
    ['Scales: no protection', ['Under my Wing', ATTACK], scales, { 0: { hp: 17 } }],
    ['Scales: discarded', ['Under my Wing', ATTACK], { ...scales, rulings: { scales: 'discard' } }, { 0: { hp: 19, counter: 0 } }],
    ['Scales: lowering the Attack', ['Under my Wing', ATTACK], { ...scales, rulings: { scales: 'reduce' } }, { 0: { hp: 19 } }],
    ['Broken Blade: the loss is ignored, and the Attack succeeds', ['Tail Slash', "Pendragon's Wrath"], blade, { 0: { hp: 18, counter: 1 }, 3: { hp: 12 } }],
    ['Broken Blade: the loss goes to the Partner', ['Tail Slash', "Pendragon's Wrath"], { ...blade, rulings: { brokenBlade: 'partner' } }, { 0: { hp: 18, counter: 1 }, 3: { hp: 10 } }],
    ['Mask: it pushes the marker after the movement', ['Donning the Greenwood Mask', ATTACK], {}, { 0: { hp: 13, counter: 14, power: 2 }, 1: { power: 1 } }],
    ['Mask: the maximum stays at 1', [SAP, IDLE], { 0: { counter: 2, hp: 1 } }, {}],
    ['deflected onto a card that Blocks', ['The Questing Knight', 'Enchanted Scabbard'], {}, { 0: { counter: 1 } }],
    ['Battleaxe: valued after the opposing Attack too', [AXE, ATTACK], { 2: { power: 3 } }, { 0: { hp: 9 }, 2: { hp: 15 } }],
    ['Battleaxe: part of its target’s one movement', [AXE, MASTER], { trees: ['heal-self-2'], 2: { hp: 1 } }, { 0: { hp: 12 } }],
    ['Battleaxe: from KO', [AXE, IDLE], { 0: { hp: 1 } }, { 0: { hp: 0 }, 2: { hp: 17 } }],
    ['Battleaxe: deflected, it is late and passes his Stop', [AXE, 'Enchanted Scabbard'], { 0: { hp: 3 } }, { 0: { hp: 0 } }],
    ['Battleaxe: deflected, it is valued from his new space', [AXE, 'Enchanted Scabbard'], {}, { 0: { hp: 10 } }],
    ['Blow: it answers an Attack on his Partner', [BLOW, [{ kind: 'attack', target: 'opponent-partner' }]], {}, { 1: { hp: 18 }, 2: { hp: 17 } }],
    ['Blow: not an Attack by the opposing Partner', [BLOW, "Pendragon's Wrath"], {}, { 0: { hp: 12 } }],
    ['Enchantress: Temporary Power but no Count, past their Block', ['The Enchantress', 'The Questing Knight'], { partners: [undefined, 'green-knight'], 2: { counter: 3, power: 1 }, 3: { hp: 7 } }, { 2: { hp: 12, counter: 4 }, 3: { hp: 6 } }],
    ['Enchantress: no Scales', ['The Enchantress', 'Dragonfire'], { 2: { counter: 4 } }, { 2: { hp: 18, counter: 0 }, 3: { hp: 12 } }],
    ['Coup: cancelled cards count', [COUP, IDLE], partnerTwice(CANCEL), { 0: { counter: 1 }, 3: { hp: 11 } }],
    ['Coup: his own card breaks the run', [COUP, IDLE], { ...partnerTwice(IDLE), after: [['Hide of Iron', IDLE], ['Soul of the Wyrm', IDLE], ['Act of Chivalry', IDLE]] }, { 0: { counter: 2 } }],
    ['Coup: the player breaks a tie', [COUP, IDLE], { ...partnerTwice(IDLE), 2: { hp: 14 }, targets: [3] }, { 0: { counter: 1 }, 3: { hp: 11 } }],
    ['Coup: but has no say otherwise', [COUP, IDLE], { ...partnerTwice(IDLE), 2: { hp: 13 }, targets: [3] }, { 0: { counter: 1 }, 2: { hp: 10 } }],
    ['Count: a cancelled card adds nothing', ['Quest for the Holy Grail', CANCEL], {}, {}],
    ['Count: so the next card is his first', ['The Quest Begins', IDLE], { after: [['The Bleeding Lance', CANCEL]] }, { 0: { counter: 1 }, 2: { hp: 17 } }],
    ['Mirror: a Transfer of a paid cube is no gain', ['Magical Mirror', [{ kind: 'pay' }, { kind: 'transfer' }]], {}, { 2: { power: 0 } }],
    ['Mirror: a Transfer counts', ['Magical Mirror', 'Sword of Destiny'], { 2: { power: 1 } }, { 0: { power: 2 }, 2: { hp: 5, power: 0 }, 3: { power: 3 } }],
    ['Mirror: only the opponents’ share of a gain', ['Magical Mirror', 'Vision of the Grail'], {}, { 0: { power: 4 }, 1: { power: 1 }, 2: { hp: 12, counter: 1, power: 1 }, 3: { power: 3 } }],
    ['Mirror: nothing against Steel on Steel', ['Magical Mirror', 'Steel on Steel'], {}, {}],
    ['Spiral: a Heal that would be wasted', ['Spiral of Life', 'The Green Chapel'], { 0: { hp: 5 }, 1: { hp: 5 } }, { 0: { hp: 9 }, 1: { hp: 9 } }],
    ['Spiral: a Heal aimed at the Broken Blade', ['Spiral of Life', 'Under my Wing'], { partners: [undefined, 'excalibur'], 0: { hp: 5 }, 2: { counter: 3 }, 3: { face: 1 } }, { 0: { hp: 8 } }],
    ['Spiral: the total of several Heals', ['Spiral of Life', MASTER], { trees: ['heal-team-1', 'heal-self-2'], 0: { hp: 5 }, 2: { hp: 9 } }, { 0: { hp: 9 } }],
    ['Spiral: not a bonus that wasn’t earned', ['Spiral of Life', 'Act of Chivalry'], { 0: { hp: 5 } }, { 2: { counter: 1 } }],
    ['Spiral: the Sap is no Heal', ['Spiral of Life', SAP], { 0: { hp: 5 }, 2: { hp: 5 } }, { 2: { hp: 13, counter: 14 } }],
  ])('%s', check);
});

describe('Coup de Grâce', () => {
  const asked = { error: { code: 'target-needed', seat: 0 } };
  const tied = { ...partnerTwice(IDLE), 2: { hp: 14 } };
  const blade: Row[2] = { ...partnerTwice(IDLE), partners: ['dragon', 'excalibur'], 3: { face: 1 } };

  test.each([
    ['asks on equal HP', IDLE, tied, asked],
    ['asks when facing the Broken Blade', IDLE, blade, asked],
    ['doesn’t ask when blocked', BLOCK, tied, { ok: true }],
    ['doesn’t ask when cancelled', CANCEL, tied, { ok: true }],
  ])('%s', (_, against, given, expected) => {
    expect(rules.decide(revealed([COUP, against], given), advance)).toMatchObject(expected);
  });

  test('looks back no further than this Round', () => {
    const table = revealed([COUP, IDLE], partnerTwice(IDLE));
    const picks = table.context.decks.map(({ picked }, seat) => ({ type: 'pick', seat, play: picked! }) as const);
    const { context } = play([{ type: 'clock', hand: 'turns', value: 2 }, advance, ...picks, advance], table);
    expect(context.clock).toMatchObject({ round: 2, turn: 2 });
    expect(context.fighters[3]!.hp).toBe(14);
    expect(context.lastTurn?.cards?.notes).toEqual([{ kind: 'unmet', place: 0, when: 'after-partner' }]);
  });
});
