// What a card does, in whole sentences of our own, made from its data.
import {
  targetOf,
  type Board,
  type CardAction,
  type CardActionKind,
  type Condition,
  type Source,
  type Target,
  type Test,
} from '../../../../machines/tag-team';
import { counterName, tokenName } from './card-actions';

export const CONDITIONS: Record<Condition, (board: Board) => string> = {
  'opponent-attacks': () => 'if the Opponent Attacks',
  attacked: () => 'if you are Attacked',
  'no-attack': () => 'if neither opponent Attacks',
  blocked: () => 'if your Attack is Blocked',
  'no-success': () => 'without Success',
  paid: () => 'if the Power was paid',
  'has-power': () => 'with some Power',
  'no-power': () => 'with no Power',
  'has-counter': ({ counters }) => `with ${counters[0]?.name ?? 'your counter'} above 0`,
  'no-counter': ({ counters }) => `with ${counters[0]?.name ?? 'your counter'} at 0`,
  'after-partner': () => 'after two of the Partner’s cards',
  'starting-card': () => 'against a Starting Card',
  'opponents-gain': () => 'if the opponents gain Power',
  'opponents-heal': () => 'if the opponents heal',
};

export const SOURCES: Record<Source, string> = {
  'own-power': 'your Power',
  'attackers-power': 'the attackers’ Power',
  'partner-lead': 'your Partner’s Power less yours',
  'target-power': 'the target’s Power',
  'target-tokens': 'the target’s tokens',
  'target-hp': 'their HP',
  'target-hp-but-one': 'their HP less 1',
  'half-target-hp': 'half their HP, rounded down',
};

const WHO: Record<Target, [words: string, plural: boolean]> = {
  self: ['you', true],
  partner: ['your Partner', false],
  team: ['you and your Partner', true],
  opponent: ['the Opponent', false],
  'opponent-partner': ['the Opponent’s Partner', false],
  opponents: ['both opponents', true],
  weaker: ['the opponent with less HP', false],
  others: ['the other three Fighters', true],
  everyone: ['all four Fighters', true],
  holder: ['the token’s holder', false],
};

/** "your Partner heals". */
function does(target: Target, verb: string, singular = `${verb}s`): string {
  const [words, plural] = WHO[target];
  return `${words} ${plural ? verb : singular}`;
}

function rangeWords({ min, max }: Test): string {
  if (min === undefined) return max === undefined ? 'anything' : `${max} or less`;
  return max === undefined ? `${min} or more` : min === max ? String(min) : `${min} to ${max}`;
}

function testWords(test: Test, board: Board): string {
  const { of, piece, who = 'self', not } = test;
  const token = board.tokens.find(({ id }) => id === piece);
  const lead = not ? 'unless' : 'if';
  if (of === 'back')
    return `if the ${tokenName(piece, board)} shows ${(token?.sides ?? ['its front', 'its back'])[not ? 0 : 1]}`;
  if (of === 'flipped') return `as ${board.faces[not ? 0 : 1]?.name ?? 'the flipped board'}`;
  if (of === 'turned') return not ? 'until this card is turned' : 'once this card is turned';
  if (of === 'counter') return `${not ? 'without' : 'with'} ${counterName(piece ?? '', board)} at ${rangeWords(test)}`;
  const anyOne = (verb: string, singular?: string): string =>
    who === 'opponents' ? `an opponent ${singular ?? `${verb}s`}` : does(who, verb, singular);
  if (of === 'holds') return `${lead} ${anyOne('hold')} the ${tokenName(piece, board)} token`;
  return `${lead} ${anyOne('have', 'has')} ${rangeWords(test)} ${of === 'hp' ? 'HP' : 'Power'}`;
}

/** Where an Action's amount comes from, unless it is printed. */
function sourceWords({ kind, matching, from, counter, times, token }: CardAction, board: Board): string | undefined {
  if (matching) return 'their total';
  if (from === 'target-tokens') return `the target’s ${tokenName(token, board)} tokens`;
  if (from) return SOURCES[from];
  if (!counter || kind === 'counter') return undefined;
  return `${times && times > 1 ? `${times} × ` : ''}your ${counterName(counter, board)}`;
}

function attackWords(action: CardAction, source: string | undefined): string {
  const { by = 'self', amount, unblockable, afterLosses, from } = action;
  const target = targetOf(action);
  return [
    does(by, 'Attack'),
    target !== 'opponent' || by.startsWith('opponent') ? ` ${WHO[target][0]}` : '',
    source ? (from === 'target-power' ? ` with ${source}` : `, adding ${source}`) : '',
    amount ? `, adding ${amount}` : '',
    afterLosses ? ', once you have taken this Turn’s losses' : '',
    unblockable ? ', past any Block' : '',
  ].join('');
}

function effectWords(action: CardAction, board: Board): string {
  const { kind, amount = 1 } = action;
  const target = targetOf(action);
  const [whom] = WHO[target];
  const source = sourceWords(action, board);
  const of = (thing: string): string => (source ? `${thing} equal to ${source}` : `${Math.abs(amount)} ${thing}`);
  const token = tokenName(action.token, board);
  const counter = counterName(action.counter ?? '', board);
  const plants = board.counters.some(({ id, countsSchemes }) => countsSchemes && id === action.counter) && amount === 1;
  const words: Record<CardActionKind, string> = {
    attack: attackWords(action, source),
    block: 'you Block',
    deflect: `you Deflect the Attacks onto ${whom}`,
    redirect: `the Attacks on your team hit ${whom} instead`,
    cancel: 'you Cancel the opposing card',
    damage: `${does(target, 'take')} ${of('Direct Damage')}`,
    heal: `${does(target, 'heal')} ${of('HP')}`,
    power:
      action.from === 'partner-lead' && target === 'self'
        ? 'your Power becomes the same as your Partner’s'
        : `${does(target, amount < 0 && !source ? 'lose' : 'gain')} ${of('Power')}`,
    transfer:
      target === 'self' ? `your Partner Transfers ${of('Power')} to you` : `you Transfer ${of('Power')} to ${whom}`,
    pay: `${does(target, 'pay')} ${of('Power')}`,
    counter: plants
      ? 'you plant a Scheme'
      : `you move ${counter} ${amount < 0 ? 'down' : 'up'} by ${source ?? Math.abs(amount)}`,
    reset: `you reset ${counter}`,
    immune: `${does(target, 'lose')} no HP this Turn`,
    shelter: `nothing else takes HP from ${whom} this Turn, or heals them`,
    refill: `${does(target, 'go', 'goes')} to maximum HP`,
    'deny-heal': 'they don’t heal',
    trees: 'you activate the Trees',
    knowledge: 'you gain Ancient Knowledge',
    give: `${does(target, 'take')} ${amount === 1 ? 'one' : amount} ${token} token${amount === 1 ? '' : 's'}`,
    take: `${does(target, 'give')} back the ${token} token`,
    'turn-token': `you turn the ${token} over`,
    unleash: 'you Unleash a planted Scheme',
    'turn-card': 'you turn this card for good',
    double: 'your team’s next card is resolved twice',
    remove: 'this card and the opposing one leave the game, once both have resolved',
    'knock-out': `${does(target, 'are', 'is')} Knocked Out`,
    defy: 'a loss for your team this Turn becomes a win',
  };
  const lone = board.tokens.some(({ id, count }) => id === action.token && count === 1);
  return kind === 'give' && lone
    ? `${does(target, 'take')} the ${token} token`
    : words[kind].replace('the token’s', `the ${token}’s`);
}

/** "on Success", "THEN": all that must hold for an Action, and when it comes. */
function riders(action: CardAction, board: Board): string[] {
  const { instant, after, late, broken, success, test, when } = action;
  return [
    instant && 'at once, when you add this card',
    after ? (after === 'cards' ? 'after both cards' : 'last of all') : late && 'THEN',
    broken && testWords({ of: 'flipped' }, board),
    test && testWords(test, board),
    success && 'on Success',
    when && CONDITIONS[when](board),
  ].filter((words) => typeof words === 'string');
}

/** A sentence for each Action. */
export function actionSentence(action: CardAction, board: Board): string {
  const words = [...riders(action, board), effectWords(action, board)].join(', ');
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}
