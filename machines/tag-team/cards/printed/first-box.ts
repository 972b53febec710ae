import type { Card, CardAction, Target, Test } from '../card';
import {
  attack,
  attackBoth,
  block,
  cancel,
  damage,
  deck,
  give,
  heal,
  instant,
  late,
  only,
  partnerAttacks,
  power,
  moveCounter,
  success,
  transfer,
  unleash,
  unless,
  when,
} from './notation';

const bear: Test = { of: 'flipped' };
const white: Test = { of: 'back', piece: 'serpent' };
const turned: Test = { of: 'turned' };
const ships = (min: number, max: number): Test => ({ of: 'counter', piece: 'ships', min, max });
const holds = (who: Target, piece: string): Test => ({ of: 'holds', who, piece });

const plant = moveCounter('schemes');
const ignite = give('aflame', 'opponent');
const flameAttack: CardAction = { ...attack, from: 'target-tokens', token: 'aflame' };
const armSheriff = (amount: number): CardAction => ({ ...power(amount, 'holder'), token: 'sheriff' });

/** A Summoning Blocks until it has once succeeded, and from then on does something else. */
function summoning(...then: CardAction[]): CardAction[] {
  return [...unless(turned, block, success({ kind: 'turn-card' })), ...only(turned, ...then)];
}

/** Model-transcribed from three fan sources, which docs/tag-team-cards.md names. */
export const FIRST_BOX: readonly Card[] = [
  deck(
    'bodvar',
    ['Enrage', 1, unless(bear, moveCounter('rage')), only(bear, attack)],
    ['Berserk!', 2, unless(bear, attack), only(bear, attackBoth)],
    ['Blood Ties', 2, unless(bear, heal(2, 'partner')), only(bear, attack)],
    ['Rune of Strength', 2, block, success(power(1))],
    ['Rune of Transformation', 2, block, success(moveCounter('rage'))],
    ['Spirit Trance', 1, power(2), when('attacked', damage(2))],
  ),
  deck(
    'ching-shih',
    [
      'Terror of the Seas',
      1,
      only(ships(0, 7), attack),
      only(ships(8, 15), heal(2)),
      only(
        ships(20, 20),
        { kind: 'damage', target: 'opponents', from: 'target-hp-but-one', unblockable: true },
        { kind: 'shelter', target: 'opponents' },
        { kind: 'reset', counter: 'ships' },
      ),
      late(moveCounter('ships')),
    ],
    ['Outmaneuvered', 2, attack, moveCounter('ships')],
    ['Secret Harbour', 2, block, success(moveCounter('ships', 3))],
    ['Gunpowder Wine', 1, heal(3), only(ships(8, 15), heal(3, 'partner'))],
    ['Join the Fleet!', 1, moveCounter('ships', 2)],
    ['Raiding Party', 1, only(ships(0, 7), power(1, 'partner'))],
    ['Revenge of the Red Flag Fleet', 1, attack, only(ships(8, 15), partnerAttacks)],
    ['Spirited Defense', 1, block, success(power(1))],
  ),
  deck(
    'fey-folk',
    ['All Legends Must Pass', 1, only({ of: 'counter', piece: 'spirits', min: 4, max: 4 }, { kind: 'knock-out' })],
    ['Entanglement', 2, cancel],
    ['Fairy Ring', 2, { kind: 'heal', target: 'partner', counter: 'spirits', times: 2 }],
    ['Spirit Storm', 2, { ...attack, counter: 'spirits' }],
    ['Summoning: Leshi', 1, summoning(power(1, 'team'))],
    ['Summoning: Redcap', 1, summoning(attack, partnerAttacks)],
    ['Summoning: The Green Man', 1, summoning(heal(3, 'team'))],
  ),
  deck(
    'golem',
    [
      'Protect the Innocent',
      2,
      only(holds('partner', 'presence'), attack),
      unless(holds('partner', 'presence'), give('presence', 'partner'), damage(3)),
    ],
    ['Fist of Clay', 3, attack],
    ['Heal the Wounded', 2, heal(1, 'partner'), instant(heal(3))],
    ['Self Sacrifice', 2, transfer(1, 'partner')],
    ['Reanimation', 1, { kind: 'double' }],
  ),
  deck(
    'joan',
    ['Dieu Premier Servi', 1, moveCounter('dial')],
    ['Holy Shield', 3, block, success(moveCounter('dial'))],
    ['Divine Vision', 2, heal(2, 'team')],
    ['Hand of the Righteous', 2, attack, moveCounter('dial')],
    ['Sword of St. Michael', 2, attack, success({ kind: 'heal', from: 'own-power' })],
  ),
  deck(
    'maman-brijit',
    ['Chili Pepper Rum', 2, damage(1), attack],
    ['Soul Embrace', 2, damage(1, 'partner'), power(1)],
    ['The Black Rooster', 2, cancel],
    ['You are Mine', 2, block, success({ kind: 'redirect', target: 'opponent-partner' })],
    [
      'Eternal Youth',
      1,
      when('opponents-heal', { kind: 'deny-heal' }),
      when('opponents-heal', { kind: 'heal', matching: true }),
      when('opponents-heal', power(2)),
    ],
    ['Sacrifice of Love', 1, damage(1, 'partner'), heal(4)],
  ),
  deck(
    'mephisto',
    ['Twin Serpents', 3, unless(white, attack), only(white, power(1)), late({ kind: 'turn-token', token: 'serpent' })],
    ['Serpent of the Pit', 2, unless(white, attack), only(white, damage(1))],
    ['Serpent of the Void', 2, only(white, heal(3)), unless(white, heal(1))],
    ['Drag You to Hell', 1, { kind: 'defy' }],
    ['Fury of the Damned', 1, when('starting-card', damage(4, 'opponent'))],
    ['Soul Siphon', 1, block, success({ kind: 'heal', from: 'attackers-power' })],
  ),
  deck(
    'milady',
    ['Dressed to Kill', 1, plant],
    ['Checkmate', 2, unleash],
    ['Licking My Wounds', 2, heal(2), only({ of: 'hp', min: 16, max: 16 }, late(plant))],
    ['So Predictable', 2, block, success(unleash)],
    ['I Keep My Friends Close...', 1, { kind: 'heal', target: 'partner', from: 'own-power' }],
    ["What Doesn't Kill You Makes Me Stronger", 1, attack, when('blocked', power(1))],
    ['With a Stab and a Smile', 1, attack, when('attacked', unleash)],
  ),
  deck(
    'mordred',
    ['Dark Power', 1, only({ of: 'power', min: 8 }, attack), power(1)],
    ['Cloak of Shadow', 3, block, success(heal(3))],
    ['Hidden Dagger', 3, when('no-attack', attack)],
    ['Vicious Riposte', 2, block, success(attack)],
    [
      'Execution',
      1,
      only(
        { of: 'hp', who: 'opponent', max: 4 },
        { kind: 'damage', target: 'opponent', from: 'target-hp', after: 'cards' },
      ),
    ],
  ),
  deck(
    'shango',
    ['Aflame!', 1, ignite],
    ['Breath of Fire', 3, flameAttack, success(ignite)],
    ['Lightning Strike', 2, { ...flameAttack, target: 'others' }],
    ['Wall of Flame', 2, block, success(power(1, 'team'))],
    ['Cauterize', 1, heal(3, 'partner')],
    ['Thunder Stone', 1, transfer(1)],
  ),
  deck(
    'wild-bunch',
    [
      'Corrupted Lawman',
      1,
      only(holds('self', 'sheriff'), give('sheriff', 'opponent'), attack),
      only(holds('opponents', 'sheriff'), armSheriff(1), power(1), give('sheriff', 'self')),
    ],
    ['Bribe', 2, block, success(give('sheriff', 'self'))],
    ['Outlaw Doc', 2, heal(3, 'partner'), instant(heal(1))],
    ["We Ain't Here to Talk", 2, { ...attack, target: 'opponent-partner' }],
    ['Back to the Hideout', 1, heal(1, 'team'), instant(heal(1))],
    ['Keys to the Armory', 1, armSheriff(2), late(give('sheriff', 'opponent'))],
    ["Sheriff's Personal Gatling Gun", 1, only(holds('self', 'sheriff'), attackBoth, success(damage(1)))],
  ),
  deck(
    'wong-fei-hung',
    [
      '...The Harder They Fall',
      2,
      only(
        holds('opponent', 'concentration'),
        { ...attack, from: 'target-power' },
        { kind: 'take', token: 'concentration', target: 'opponent' },
      ),
      unless(holds('opponent', 'concentration'), give('concentration', 'opponent')),
    ],
    ['Crippling Touch', 2, { kind: 'remove' }],
    ['Ging Balance', 2, block, success({ kind: 'power', from: 'partner-lead' })],
    ['Tiger Fist', 2, attack, success(transfer(1, 'partner'))],
    ['Chi Focus', 1, power(1), heal(2, 'partner')],
    ['Ging Bridge', 1, transfer(2, 'partner')],
  ),
].flat();
