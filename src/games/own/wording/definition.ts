// A definition in the editor's words.
import {
  goalOf,
  isEachRound,
  recipeOf,
  roundCountOf,
  sumCheckOf,
  tiebreakOf,
  type Definition,
  type Field,
  type Track,
} from '../../../../machines/own';
import { count, listed, numeral, signed } from '../../../ui/words';
import { figureName, formulaWords } from './formula';

const sentences = (...parts: (string | false | null | 0)[]): string => parts.filter(Boolean).join(' ');

/** A score line's formula in words. */
export function pointsWords(definition: Definition, formula: string): string {
  const recipe = recipeOf(formula, definition.wins);
  if (!recipe) return formulaWords(definition, formula);
  const { id, bid = '', numbers } = recipe;
  const [n = 0, each = 0, missed = 0] = numbers;
  const name = figureName(definition, id);
  const field = definition.fields.find((one) => one.id === id);
  const isOne = (field && field.kind !== 'number') || definition.tracks.some((track) => track.id === id && track.held);
  const per = isOne ? `for ${name}` : `each for ${name}`;
  // Where the lowest total wins, points help by coming off.
  const [good, bad] = definition.wins === 'lowest' ? [' off', ''] : ['', ' off'];
  const points = count(n, 'point');
  const table =
    field?.kind === 'choice'
      ? field.options.map((option, place) => `${numeral(numbers[place] ?? numbers.at(-1) ?? 0)} for ${option}`)
      : numbers.map((paid, place) => `${numeral(paid)} for ${place}${place === numbers.length - 1 ? ' or more' : ''}`);
  return {
    each: `${points} ${per}`,
    every: `1 point for every ${n} ${name}`,
    squared: `${name} squared`,
    bonus: `a bonus of ${points}${good} ${per}`,
    penalty: `a penalty of ${points}${bad} ${per}`,
    most: `${points}${good} for the most ${name}`,
    'most-penalty': `a penalty of ${points}${bad} for the most ${name}`,
    places: `prizes of ${listed(numbers.map(String))}${good} for the most ${name}`,
    exact: `${points}${good} and ${each} each if ${name} equals ${figureName(definition, bid)}, or ${missed}${bad} for each over or under`,
    table: `${name} gives ${listed(table)}`,
  }[recipe.kind];
}

/** How a line scores and, in a game with figures for each round, when it is paid. */
export function lineWords(definition: Definition, { points, when, shared }: Definition['scores'][number]): string {
  const id = recipeOf(points, definition.wins)?.id;
  const isOnSum = definition.fields.some((field) => field.id === id && isEachRound(field));
  const paid = when === 'round' ? ', paid each round' : isOnSum ? ', paid once on the sum of all rounds' : '';
  return `${pointsWords(definition, points)}${paid}${shared ? ', once for a team' : ''}`;
}

export function tiebreakWords(definition: Definition, formula: string): string {
  const tiebreak = tiebreakOf(formula);
  if (!tiebreak) return `the higher figure for ${formulaWords(definition, formula)}`;
  const field = definition.fields.find(({ id }) => id === tiebreak.id);
  const isTick = (field?.kind === 'tick' || field?.kind === 'held') && !isEachRound(field);
  if (isTick) return `whoever ${tiebreak.isFewest ? 'doesn’t have' : 'has'} “${field.name}”`;
  return `the ${tiebreak.isFewest ? 'fewest' : 'most'} ${figureName(definition, tiebreak.id)}`;
}

/** The warning of a check on what a figure adds up to. It is empty for any other check. */
export function sumWarning(definition: Definition, formula: string): string {
  const check = sumCheckOf(formula);
  if (!check) return '';
  const to = check.to === 'round' ? 'the round’s number' : numeral(check.to);
  return `${figureName(definition, check.id)} should add up to ${check.isAtMost ? 'at most ' : ''}${to} between all players.`;
}

export function checkWords(definition: Definition, { when, holds, warning }: Definition['checks'][number]): string {
  const time = { bid: 'After the bids', round: 'After each round', end: 'At the end' }[when];
  return `${time}, it warns “${warning}” unless ${formulaWords(definition, holds)}.`;
}

export function victoryWords(definition: Definition, { holds, ask }: Definition['victories'][number]): string {
  const goal = goalOf(holds);
  const met =
    goal?.least === null ? `for having ${figureName(definition, goal.id)}` : `when ${formulaWords(definition, holds)}`;
  return sentences(`A player wins at once ${met}.`, ask && `The app first asks: “${ask}”`);
}

export function valueWords(definition: Definition, { formula, when, shown }: Definition['values'][number]): string {
  return `${formulaWords(definition, formula)}${when === 'round' ? ', in each round' : ''}${shown ? ', shown on the sheet' : ''}`;
}

export function trackWords(definition: Definition, track: Track): string {
  const { start, min, max, out, upTo, held, shared, perOpponent, moves } = track;
  return sentences(
    held ? 'One player holds it.' : `It starts at ${numeral(start)}.`,
    min !== null && `Its floor is ${numeral(min)}.`,
    max !== null && `Its ceiling is ${numeral(max)}.`,
    upTo && `It can’t rise above ${figureName(definition, upTo)}.`,
    out !== null && `A player is out at ${numeral(out)}.`,
    perOpponent && `It has ${count(perOpponent, 'counter')} for each opponent.`,
    moves && `Each 1 moves ${figureName(definition, moves.track)} by ${signed(moves.by)}.`,
    shared && 'A team shares it.',
  );
}

const WRITTEN = {
  bid: 'before each round',
  round: 'after every round',
  end: 'at the end',
  any: 'at any time',
  turn: 'in a box that takes a turn',
};

export function fieldWords(definition: Definition, field: Field): string {
  const { when, kind, options, min, max, step, shared, hint } = field;
  const range = [
    min !== null && ` from ${formulaWords(definition, min)}`,
    max !== null && ` up to ${formulaWords(definition, max)}`,
    step > 1 && ` in steps of ${step}`,
  ];
  const what = {
    number: `A number${range.filter(Boolean).join('')}`,
    tick: 'A tick',
    held: 'A tick that one player holds',
    choice: `A choice of ${listed(options)}`,
  }[kind];
  return sentences(
    `${what}, written ${WRITTEN[when]}.`,
    shared && 'A team shares it.',
    hint && `Its hint is “${hint}”`,
  );
}

export function phaseWords({ name, turns }: Definition['phases'][number]): string {
  return turns ? `${name}, each player in turn${turns.length > 0 ? `: ${turns.join(', ')}` : ''}` : name;
}

function roundsWords(definition: Definition, rounds: number | string): string {
  const counted = roundCountOf(rounds);
  if (!counted) return `as many rounds as ${formulaWords(definition, rounds)}`;
  if (counted.kind === 'table')
    return listed(counted.numbers.map((n, place) => `${count(n, 'round')} for ${counted.fewest + place}`)) + ' players';
  const more = { fixed: '', each: ' for each player', divided: ' divided by the number of players' }[counted.kind];
  return count(counted.n, definition.roundName?.toLowerCase() ?? 'round') + more;
}

/** The rule for the last round. A target that doesn't end a level match has words of its own. */
function endWords(definition: Definition, formula: string): string {
  const [, target] = /^total>=(\d+)&&highest\(total\)>lowest\(total\)$/.exec(formula.replaceAll(' ', '')) ?? [];
  return target
    ? `a total reaches ${numeral(Number(target))}, unless the totals are level`
    : formulaWords(definition, formula);
}

/** Who plays, when it ends and who wins, a sentence each. */
export function outlineSentences(definition: Definition): string[] {
  const { players, teams, wins, rounds, target, endsWhen, scores, tiebreaks } = definition;
  const ends = [
    rounds !== null && `after ${roundsWords(definition, rounds)}`,
    target !== null && `with the round in which a total reaches ${numeral(target)}`,
    endsWhen !== null && `with the round in which ${endWords(definition, endsWhen)}`,
  ].filter(Boolean);
  const byTotal = scores.length > 0 ? `The ${wins} total wins.` : 'You say who won.';
  const who = players[0] === players[1] ? count(players[0], 'player') : `${players[0]} to ${players[1]} players`;
  return [
    `${who}${teams !== null && wins !== 'together' ? `, in ${teams} teams` : ''}.`,
    ends.length > 0 ? `It ends ${ends.join(', or ')}.` : [],
    {
      highest: byTotal,
      lowest: byTotal,
      'last-standing': 'The last one standing wins.',
      together: 'Everyone wins or loses together.',
    }[wins],
    tiebreaks.length > 0
      ? `Ties go to ${tiebreaks.map((each) => tiebreakWords(definition, each)).join(', then ')}.`
      : [],
  ].flat();
}

/** The same as a paragraph, with the names of the ways to win at once. */
export function outline(definition: Definition): string {
  const ways = definition.victories.map(({ name }) => name);
  return sentences(...outlineSentences(definition), ways.length > 0 && `To win at once: ${ways.join(', or ')}.`);
}

/** The rules of the table that the outline leaves out, a sentence each. */
export function tableSentences(definition: Definition): string[] {
  const { wins, ties, passes, starter, role } = definition;
  return [
    wins === 'together' ? [] : `A tie for first place is ${ties === 'draw' ? 'a draw' : 'a shared win'}.`,
    passes ? `The ${passes === 'dealer' ? 'dealer' : 'first player'} moves one seat on each round.` : [],
    starter ? `Whoever has ${figureName(definition, starter)} starts the next round.` : [],
    role ? `Each player can record their ${role}.` : [],
  ].flat();
}

/** A round's parts, in order. */
export function roundWords({ phases, fields }: Definition): string[] {
  const written = (when: Field['when']): string[] => {
    const names = fields.filter((field) => field.when === when).map(({ name }) => name);
    return names.length > 0 ? [`Write down ${listed(names)}`] : [];
  };
  return [...written('bid'), ...phases.map(phaseWords), ...written('round')];
}
