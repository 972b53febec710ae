import type { Card, CardAction } from '../card';
import {
  attack,
  attackBoth,
  block,
  cancel,
  damage,
  deck,
  deflect,
  heal,
  late,
  partnerAttacks,
  pay,
  power,
  moveCounter,
  success,
  transfer,
  when,
} from './notation';

const countAttack: CardAction = { ...attack, counter: 'count' };
const maskDown = moveCounter('mask', -1);
const scale = moveCounter('scales');
const paidTrees: CardAction = { kind: 'trees', when: 'paid' };
const broken = (added: CardAction): CardAction => ({ ...added, broken: true });
const shards = broken(damage(2, 'partner'));

/** Model-transcribed from images of the Arthur's Legacy cards. */
export const ARTHURS_LEGACY: readonly Card[] = [
  deck(
    'excalibur',
    [
      'Sword of Destiny',
      1,
      when('has-power', transfer(1, 'partner')),
      when('no-power', power(1)),
      broken(damage(3, 'partner')),
    ],
    ['Steel on Steel', 2, block, success(power(1)), shards],
    ["Pendragon's Wrath", 2, partnerAttacks, shards],
    ['Unstable Aura', 2, heal(3, 'partner'), broken({ ...deflect, target: 'partner' })],
    ['Enchanted Scabbard', 1, deflect, shards],
    ['Unleashed!', 1, damage(2, 'partner'), broken({ ...partnerAttacks, unblockable: true })],
    ['What Should Not Have Been Broken', 1, heal(1), shards, broken(damage(2, 'opponents'))],
  ),
  deck(
    'green-knight',
    ['The Greenwood Sap', 1, { kind: 'immune' }, maskDown, late({ kind: 'refill' })],
    ['A Blow for a Blow', 2, when('opponent-attacks', late(attack))],
    ['Donning the Greenwood Mask', 2, maskDown, power(1, 'team')],
    ['The Green Chapel', 2, when('no-attack', heal(4, 'partner'))],
    ['The Mighty Battleaxe', 2, damage(2), { ...attack, afterLosses: true }],
    ['The Might of the Greenwood', 1, attack, success(maskDown)],
  ),
  deck(
    'perceval',
    ['The Questing Knight', 1, countAttack, block],
    ['Act of Chivalry', 2, block, success({ kind: 'heal', target: 'team', counter: 'count' })],
    ['Coup de Grâce', 2, when('after-partner', { ...attack, target: 'weaker' })],
    ['The Quest Begins', 2, when('no-counter', countAttack), when('has-counter', heal(2))],
    ['The Bleeding Lance', 1, countAttack],
    ['Quest for the Holy Grail', 1, moveCounter('count', 2)],
    ['Vision of the Grail', 1, power(1, 'team'), power(1, 'opponents')],
  ),
  deck(
    'dragon',
    ['Hide of Iron', 1, scale],
    ['Tail Slash', 2, attack, success(scale)],
    ['Dragonfire', 2, { ...attack, counter: 'scales' }, late({ kind: 'reset', counter: 'scales' })],
    ['In the Heart of the Mountain', 2, block, success(scale)],
    ['Soul of the Wyrm', 2, when('no-counter', power(1)), when('has-counter', power(1, 'partner'))],
    ['Under my Wing', 1, { kind: 'heal', target: 'partner', counter: 'scales' }],
  ),
  deck(
    'merlin',
    ['Master of Order and Chaos', 1, { kind: 'trees' }, late({ kind: 'knowledge' })],
    ['Student of the Ancient Knowledge', 3, pay(1), when('paid', { kind: 'knowledge' })],
    ['Dark Ritual', 2, damage(1), power(1)],
    ['The Standing Stones', 2, pay(1, 'partner'), paidTrees],
    ['Word in the Forgotten Tongue', 2, pay(1), paidTrees],
  ),
  deck(
    'morgan',
    ['My Eyes See All', 1, when('starting-card', power(1))],
    ['Channel Power', 2, block, success(power(1, 'partner'))],
    [
      'Magical Mirror',
      2,
      when('opponents-gain', { kind: 'power', matching: true }),
      when('opponents-gain', { ...attack, matching: true }),
    ],
    [
      'Spiral of Life',
      2,
      when('opponents-heal', { kind: 'deny-heal' }),
      when('opponents-heal', { kind: 'heal', target: 'team', matching: true }),
    ],
    ['Crowsclaw Charm', 1, block, success(heal(2, 'partner'))],
    ['Deadly Diversion', 1, attack, success(cancel)],
    [
      'The Enchantress',
      1,
      block,
      success({ ...attack, by: 'opponent', target: 'opponent-partner', unblockable: true }),
      success({ ...attack, by: 'opponent-partner', target: 'opponent', unblockable: true }),
      when('no-success', damage(3)),
    ],
  ),
].flat();

/** What the spaces of Merlin's Trees offer. */
export const TREE_ACTIONS: readonly { id: string; actions: CardAction[] }[] = [
  heal(1),
  heal(2),
  heal(1, 'partner'),
  heal(2, 'partner'),
  heal(1, 'team'),
  block,
  deflect,
  cancel,
  ...[1, 2, 3].map((amount) => damage(amount, 'opponent')),
  ...[1, 2].map((amount) => damage(amount, 'opponents')),
  attack,
  attackBoth,
  partnerAttacks,
].map((offer) => ({
  id: [offer.by, offer.kind, offer.target, offer.amount].filter(Boolean).join('-'),
  actions: [offer],
}));
