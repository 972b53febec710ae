import { NAME_LIMIT } from '../../../../machines/kit/events';
import { shortened } from '../../../../machines/kit/names';
import type { Board, Card, CardAction, Target } from '../../../../machines/tag-team';
import { signed } from '../../../ui/words';

export const TARGETS: Record<Target, string> = {
  self: 'self',
  partner: 'Partner',
  team: 'self and Partner',
  opponent: 'Opponent',
  'opponent-partner': 'Opponent’s Partner',
  opponents: 'both opponents',
  weaker: 'the opponent with less HP',
  others: 'the other three',
  everyone: 'all four',
  holder: 'the token’s holder',
};

/** What a card's counter is called once the board no longer has it. */
export const MISSING_COUNTER = 'Missing counter';

export function counterName(id: string, board?: Board): string {
  return board?.counters.find((counter) => counter.id === id)?.name ?? MISSING_COUNTER;
}

export function tokenName(id: string | undefined, board?: Board): string {
  return board?.tokens.find((token) => token.id === id)?.name ?? 'Missing token';
}

export const SCHEME_NAMES: Readonly<Record<string, string>> = {
  poison: 'Poison',
  'attack-both': 'Attack both opponents',
  'attack-unleash': 'Attack, Unleash again',
  'all-1-dd': '1 damage to all four',
  'partner-heal-6': 'Partner heals 6',
  'power-2': '+2 Power',
  'partner-power-2': 'Partner +2 Power',
  'team-power-1': 'Both +1 Power',
  'partner-power-1-unleash': 'Partner +1, Unleash again',
};

/** "Heal 2 (Partner)": an Action without its conditions. `board` names its counter. */
export function cardActionWords(action: CardAction, board?: Board): string {
  const { kind, by, target, amount = 1 } = action;
  const counter = action.counter && counterName(action.counter, board);
  const token = tokenName(action.token, board);
  const figure = action.matching ? 'as much' : action.from ? 'X' : (counter ?? amount);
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
    redirect: 'Redirect',
    shelter: 'No other HP change',
    give: `Give ${token}`,
    take: `Take back ${token}`,
    'turn-token': `Turn ${token}`,
    unleash: 'Unleash',
    'turn-card': 'Turn this card',
    double: 'Next card twice',
    remove: 'Remove both cards',
    'knock-out': 'Knock Out',
    defy: 'Loss becomes a win',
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
