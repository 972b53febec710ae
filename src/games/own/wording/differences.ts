// How two versions of a game differ, in the editor's words.
import * as v from 'valibot';
import { Field } from '../../../../machines/kit/field';
import { Definition } from '../../../../machines/own';
import type { Reword } from '../../../ui/open-questions';
import { listed } from '../../../ui/words';
import {
  checkWords,
  fieldWords,
  lineWords,
  outlineSentences,
  phaseWords,
  tableSentences,
  trackWords,
  valueWords,
  victoryWords,
} from './definition';
import { figureName } from './formula';

/** All that a game says, in sentences that can each be read alone. */
function sentencesOf(game: Definition): string[] {
  const { name, about, roundName, reminders, phases, tracks, fields, values, scores, checks, victories } = game;
  return [
    `It is called ${name}.`,
    about ? `It says: “${about}”` : [],
    outlineSentences(game),
    tableSentences(game),
    roundName ? `A round is called a ${roundName}.` : [],
    reminders.length > 0 ? `The rounds’ reminders are ${listed(reminders.map((each) => `“${each}”`))}.` : [],
    phases.length > 0 ? `The phases are ${phases.map(phaseWords).join('; then ')}.` : [],
    tracks.map((track) => `Track “${track.name}”: ${trackWords(game, track)}`),
    fields.map((field) => `Figure “${field.name}”: ${fieldWords(game, field)}`),
    values.map((value) => `Named value “${value.name}”: ${valueWords(game, value)}.`),
    scores.map((line) => `Score line “${line.name}”: ${lineWords(game, line)}.`),
    checks.map((check) => checkWords(game, check)),
    victories.map((victory) => `Way to win “${victory.name}”: ${victoryWords(game, victory)}`),
  ].flat();
}

/** What one game says that another doesn't. A sentence that it has more often counts too. */
export function onlyIn(game: Definition, other: Definition): string[] {
  const others = sentencesOf(other);
  return sentencesOf(game).filter((sentence) => {
    const place = others.indexOf(sentence);
    if (place >= 0) others.splice(place, 1);
    return place < 0;
  });
}

const PLACES = new Map([
  ['name', 'name'],
  ['about', 'note'],
  ['wins', 'who wins'],
  ['roundName', 'name of a round'],
  ['endsWhen', 'last round'],
  ['passes', 'dealer'],
  ['starter', 'who starts'],
  ['fields', 'figures'],
  ['values', 'named values'],
  ['scores', 'score lines'],
  ['victories', 'ways to win'],
]);

function withValue(game: Definition, path: readonly string[], value: unknown): Definition | undefined {
  const root = new Field();
  root.set({ ...game, version: 2 });
  root.at(...path).set(value);
  const parsed = v.safeParse(Definition, root.read());
  return parsed.success ? parsed.output : undefined;
}

/** Words each option of an open question by what the game would say with it, and wouldn't with another. */
export function gameQuestionWords(gameOf: (id: string) => Definition | undefined): Reword {
  return ({ record, path, options }, words) => {
    const game = gameOf(record);
    const versions = options.flatMap(
      ({ value }) => (game && value !== undefined && withValue(game, path, value)) || [],
    );
    if (!game) return words;
    const [key, id] = path;
    const places = id ? [figureName(game, id)] : key ? [PLACES.get(key) ?? key] : [];
    // A deletion is already put plainly.
    if (versions.length < options.length) return { ...words, places };
    const optionWords = (version: Definition): string => {
      const own = new Set(versions.flatMap((other) => onlyIn(version, other)));
      const lacking = new Set(versions.flatMap((other) => onlyIn(other, version)));
      if (own.size > 0) return [...own].join(' ');
      if (lacking.size > 0) return `Without this: ${[...lacking].join(' ')}`;
      const items = key === 'scores' || key === 'victories' ? version[key] : [];
      return items.length > 0 ? `In the order ${listed(items.map(({ name }) => name))}.` : '';
    };
    return {
      ...words,
      places,
      options: versions.map((each, place) => optionWords(each) || (words.options[place] ?? '')),
    };
  };
}
