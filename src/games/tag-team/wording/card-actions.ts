import { NAME_LIMIT } from '../../../../machines/kit/events';
import { shortened } from '../../../../machines/kit/names';
import type { Board } from '../../../../machines/tag-team/boards/board';
import type { Card, CardAction, Target } from '../../../../machines/tag-team/cards/card';
import { signed } from '../../../ui/words';

export const TARGETS: Record<Target, string> = {
  self: 'self',
  partner: 'Partner',
  team: 'self and Partner',
  opponent: 'Opponent',
  'opponent-partner': 'Opponent’s Partner',
  opponents: 'both opponents',
  weaker: 'the opponent with less HP',
};

/** What a card's counter is called once the board no longer has it. */
export const MISSING_COUNTER = 'Missing counter';

/** "Heal 2 (Partner)": an Action without its conditions. `board` names its counter. */
export function cardActionWords(action: CardAction, board?: Board): string {
  const { kind, by, target, amount = 1 } = action;
  const counter = action.counter && (board?.counters.find(({ id }) => id === action.counter)?.name ?? MISSING_COUNTER);
  const figure = action.matching ? 'as much' : (counter ?? amount);
  const words = {
    attack: `Attack${counter ? ` +${counter}` : ''}${action.amount ? ` ${signed(amount)}` : ''}`,
    block: 'Block',
    deflect: 'Deflect',
    cancel: 'Cancel',
    damage: `${figure} Direct Damage`,
    heal: `Heal ${figure}`,
    power: `${figure === amount ? signed(amount) : `+${figure}`} Power`,
    transfer: `Transfer ${figure} Power`,
    pay: `Pay ${figure} Power`,
    counter: `${counter} ${signed(amount)}`,
    reset: `Reset ${counter}`,
    immune: 'No HP loss',
    refill: 'HP to maximum',
    'deny-heal': 'Stop their Heals',
    trees: 'Activate the Trees',
    knowledge: 'Ancient Knowledge',
  }[kind];
  const maker = by && by !== 'self' ? ` by ${TARGETS[by]}` : '';
  return `${words}${maker}${target ? ` (${TARGETS[target]})` : ''}`;
}

/** An unnamed card is called after its Actions, so that nobody has to type in the middle of a Fight. */
export function defaultName({ actions }: Card, board: Board): string {
  const words = actions.map((action) => cardActionWords({ ...action, target: undefined }, board));
  return shortened(words.length > 2 ? `${words[0]} and ${words.length - 1} more` : words.join(', '), NAME_LIMIT);
}

/** The name that a player gave a card. One called after its Actions has none, so its name follows an edit. */
export function typedName(card: Card, board: Board): string {
  return card.name.trim() === defaultName(card, board).trim() ? '' : card.name;
}
