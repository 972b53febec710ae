import { recipeOf, type Definition, type DefinitionFault, type FormulaFault } from '../../../../machines/own';
import { flawWords } from '../../../match/flaw-words';
import { count, listed } from '../../../ui/words';

export function formulaFaultWords(fault: FormulaFault, text: string): string {
  switch (fault.code) {
    case 'empty':
      return 'The formula is empty.';
    case 'not-one-formula':
      return 'A sign such as + or * is missing between two parts.';
    case 'too-long':
      return `A formula can have ${fault.limit} characters at most.`;
    case 'too-deep':
      return `Brackets can be nested ${fault.limit} deep at most.`;
    case 'syntax':
      return fault.at >= text.length
        ? 'The formula stops short: a number, a name or a closing bracket is missing.'
        : `The formula can’t be read from “${text.slice(fault.at, fault.at + 12)}”, at character ${fault.at + 1}.`;
    case 'unknown-name':
      return `No track or counted figure is called “${fault.text}”.`;
    case 'unknown-function':
      return `There is no function “${fault.text}”. There are min, max, floor, ceil, abs, highest and lowest.`;
    case 'wrong-count':
      return `“${fault.text}” takes ${fault.takes === 'one' ? 'exactly' : 'at least'} one value.`;
    default:
      return `“${fault.text}” can’t be used in a formula.`;
  }
}

const CHECKS: Readonly<Record<string, string>> = {
  'fewest-over-most': 'the fewest players are more than the most',
  'start-off-track': 'it starts outside its lowest and highest',
  'starts-out': 'it starts on the figure that puts a player out',
  'not-an-id': 'an id is one word of letters, digits and underscores',
  empty: 'it needs a name',
};
const PARTS: Readonly<Record<string, string>> = {
  tracks: 'Track',
  fields: 'Counted figure',
  scores: 'Score line',
  phases: 'Phase',
  tiebreaks: 'Tiebreak',
};

function placeOf(path: string): string {
  const [list = '', place] = path.split('.');
  return Object.hasOwn(PARTS, list) && place ? `${PARTS[list]} ${Number(place) + 1}` : 'The game';
}

/** `json` is the definition that has the fault. */
export function faultWords(fault: DefinitionFault, json: unknown): string {
  if (fault.code === 'id-twice') return `Two tracks or counted figures have the id “${fault.id}”.`;
  if (fault.code === 'shape')
    return `${placeOf(fault.flaw.path)}: ${CHECKS[fault.flaw.code] ?? flawWords(fault.flaw)}.`;
  if (fault.code === 'wrong-id') return `${placeOf(fault.path)}: “${fault.id}” can’t be used here.`;
  const text = fault.path.split('.').reduce((part, key) => (part as Record<string, unknown>)[key], json);
  return `${placeOf(fault.path)}: ${formulaFaultWords(fault.fault, String(text))}`;
}

function nameOf({ tracks, fields }: Definition, id: string): string {
  return [...tracks, ...fields].find((each) => each.id === id)?.name ?? id;
}

/** A score line's formula, in words where a choice wrote it. */
export function pointsWords(definition: Definition, formula: string): string {
  const recipe = recipeOf(formula);
  if (!recipe) return formula;
  const [name, points] = [nameOf(definition, recipe.id), count(recipe.n, 'point')];
  return {
    each: `${points} each for ${name}`,
    every: `1 point for every ${recipe.n} ${name}`,
    most: `${points} for the most ${name}`,
    minus: `${points} off for each of ${name}`,
    squared: `${name} squared`,
  }[recipe.kind];
}

export function tiebreakWords(definition: Definition, formula: string): string {
  const recipe = recipeOf(formula);
  const side = recipe && { each: 'the most', minus: 'the fewest' }[recipe.kind as string];
  return side ? `${side} ${nameOf(definition, recipe.id)}` : `the higher ${formula}`;
}

/** Who plays, when it ends and who wins. */
export function outline(definition: Definition): string {
  const { players, wins, rounds, target, scores, tiebreaks } = definition;
  const ends = [
    rounds !== null && `after ${typeof rounds === 'string' ? `${rounds} rounds` : count(rounds, 'round')}`,
    target !== null && `with the round in which a total reaches ${target}`,
  ];
  const winner =
    wins === 'last-standing'
      ? 'The last one standing wins.'
      : scores.length > 0
        ? `The ${wins} total wins.`
        : 'You say who won.';
  return [
    players[0] === players[1] ? `${count(players[0], 'player')}.` : `${players[0]} to ${players[1]} players.`,
    ends.some(Boolean) && `It ends ${ends.filter(Boolean).join(', or ')}.`,
    winner,
    tiebreaks.length > 0 && `Ties go to ${tiebreaks.map((each) => tiebreakWords(definition, each)).join(', then ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A round's parts, in order. */
export function roundWords({ phases, fields }: Definition): string[] {
  const counted = fields.filter(({ when }) => when === 'round').map(({ name }) => name);
  return [
    ...phases.map(({ name, turns }) =>
      turns ? `${name}, each player in turn${turns.length > 0 ? `: ${turns.join(', ')}` : ''}` : name,
    ),
    ...(counted.length > 0 ? [`Write down ${listed(counted)}`] : []),
  ];
}
