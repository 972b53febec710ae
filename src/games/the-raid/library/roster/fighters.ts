import { sum } from '../../../../../machines/kit/lists';
import {
  Advancement,
  blankFighter,
  Characteristic,
  CHARACTERISTICS,
  FIGHTER_LIMIT,
  injuryFrom,
  LISTS,
  Mark,
  type Fighter,
} from '../../../../../machines/the-raid';
import { newId } from '../../../../storage/rows';
import { listed } from '../../../../ui/words';
import { advancementName, CHARACTERISTIC_NAMES, LIST_NAMES } from '../../wording/cards';
import {
  balanceIn,
  characteristicIn,
  figureIn,
  isBlank,
  limited,
  nameIn,
  noteIn,
  orLeftOut,
  quoted,
  refuse,
  tickIn,
  words,
} from './cells';
import { ENTRY_LIMIT, type ImportedRoster, type ImportedFighter, MOST, TOO_MANY } from './imported';
import { ranksOf } from './ranks';

const FIGURES = { cost: 'Cost', xp: 'XP' };
const RANKS = { leader: 'Leader', champion: 'Champion', juve: 'Juve', hangerOn: 'Hanger-on' };
const TICKS = {
  ...RANKS,
  specialist: 'Specialist',
  recovery: 'Recovery',
  captured: 'Captured',
  dead: 'Dead',
};

export type Field =
  keyof typeof FIGURES | keyof typeof TICKS | Characteristic | 'name' | 'type' | 'role' | 'status' | 'note';

/** One fighter as tidied text, from any format. */
export interface Entry extends Partial<Record<Field, string> & Record<(typeof LISTS)[number], string[]>> {
  /** "Row 3". */
  readonly place: string;
  /** It is from the app's own CSV, where a dash or a 0 means itself, and battles may have taken a figure past any limit. */
  readonly isExact?: boolean;
}

/** The most that a figure may be. */
export const mostOf = (figure: keyof typeof MOST, isExact = false): number => (isExact ? 999_999_999 : MOST[figure]);

const WARNING_LIMIT = 100;

export const keysOf = <K extends string>(table: Record<K, unknown>): K[] =>
  Object.keys(table).filter((key): key is K => key in table);

/** The marks that a status stands for, or undefined if it is not one we know. */
export function marksIn(status: string): Mark[] | undefined {
  const said = words(status)
    .replace('recovering', 'recovery')
    .replace(/killed|deceased/, 'dead')
    .split(' ');
  const marks = Mark.options.filter((mark) => said.includes(mark));
  const known = said.every((word) => /^(alive|active|ok|fine|fit|ready|in|and|recovery|captured|dead)$/.test(word));
  return known ? marks : undefined;
}

/** A number counts Advancements without naming them, and so does a name that isn't one of ours. */
function advancementsIn(names: readonly string[], what: string): Advancement[] {
  return names.flatMap((text) => {
    if (/^\d+$/.test(text)) return Array<Advancement>(figureIn(text, what, MOST.characteristic) ?? 0).fill('unnamed');
    const said = words(text).replace(/^1 | 1$/, '');
    const short = Characteristic.options.find((each) => words(CHARACTERISTICS[each].short) === said);
    return short ?? Advancement.options.find((each) => words(advancementName(each)) === said) ?? 'unnamed';
  });
}

function fighterOf(entry: Entry, warnings: string[]): ImportedFighter {
  const { place, type = '', role = '', status = '', isExact } = entry;
  const name = nameIn(entry.name || refuse(`${place} has no fighter’s name.`), `${place}: the name`);
  const stated: Partial<Fighter> = {};
  if (isExact ? type : !isBlank(type || role)) stated.type = nameIn(type || role, `${place}: the type`);
  const note = noteIn(entry.note ?? '', `${place}: the note`);
  if (note) stated.note = note;
  for (const key of keysOf(FIGURES)) {
    const figure = (key === 'xp' ? balanceIn : figureIn)(
      entry[key] ?? '',
      `${place}: ${FIGURES[key]}`,
      mostOf(key, isExact),
    );
    if (figure !== undefined) stated[key] = figure;
  }
  for (const key of Characteristic.options) {
    const what = `${place}: ${CHARACTERISTIC_NAMES[key]}`;
    const figure = orLeftOut(warnings, () =>
      characteristicIn(entry[key] ?? '', what, mostOf('characteristic', isExact)),
    );
    // Nobody rolls 0+, so that stands for none.
    if (figure || (figure === 0 && (isExact || CHARACTERISTICS[key].sign !== '+'))) stated[key] = figure;
  }
  for (const key of LISTS) {
    const what = `${place}: ${LIST_NAMES[key]}`;
    const names = entry[key];
    if (names && key === 'advancements') stated[key] = limited([advancementsIn(names, what)], what);
    else if (names && key !== 'advancements') stated[key] = key === 'injuries' ? names.map(injuryFrom) : names;
  }
  for (const key of keysOf(TICKS)) {
    const text = entry[key];
    if (text === undefined) continue;
    const read = (): boolean => tickIn(text, `${place}: ${TICKS[key]}`, TICKS[key]);
    const tick = key === 'specialist' || key === 'juve' ? orLeftOut(warnings, read) : read();
    if (tick !== undefined) stated[key] = tick;
  }
  if (!isBlank(status)) {
    const marks = marksIn(status);
    if (marks) for (const mark of Mark.options) stated[mark] ||= marks.includes(mark);
    else warnings.push(`${place}: ${name} has the unknown status ${quoted(status)}, which marks nothing here.`);
  }
  return { ...blankFighter(newId(), name), ...ranksOf(role || type), ...stated, stated };
}

function limitEntries(cards: readonly Partial<Record<(typeof LISTS)[number], readonly string[]>>[]): void {
  if (sum(cards.flatMap((card) => LISTS.map((list) => card[list]?.length ?? 0))) > ENTRY_LIMIT)
    refuse(`This roster has more than ${ENTRY_LIMIT} skills, items, injuries and Advancements, which is the limit.`);
}

/** Checks every entry, and adds what the player should look at to the format's own warnings. */
export function importOf(entries: readonly Entry[], earlier: readonly string[]): ImportedRoster {
  if (entries.length > FIGHTER_LIMIT) refuse(TOO_MANY);
  if (entries.length === 0) refuse('No fighters were found in this roster.');
  const warnings = [...earlier];
  limitEntries(entries);
  const fighters = entries.map((entry) => fighterOf(entry, warnings));
  // An entry that only counts Advancements has become that many.
  limitEntries(fighters);
  const costed = fighters.filter(({ cost }) => cost !== null).length;
  fighters.forEach(({ name, stated }, index) => {
    const place = entries[index]?.place;
    const bare = !Object.values(stated).some((value) => (Array.isArray(value) ? value.length > 0 : value !== false));
    if (bare && costed * 2 >= fighters.length)
      warnings.push(`${place} has only a name. Remove ${quoted(name)} if it isn’t a fighter.`);
    if (fighters.findIndex((other) => other.name === name) < index) warnings.push(`${place}: ${name} is listed again.`);
  });
  const unlisted = warnings.splice(WARNING_LIMIT).length;
  if (unlisted > 0) warnings.push(`The list stops here, with ${unlisted} more to check.`);
  for (const rank of keysOf(RANKS)) {
    const guessed = fighters.filter((fighter) => fighter[rank] && !(rank in fighter.stated)).map(({ name }) => name);
    if (guessed.length > 0) warnings.push(`${RANKS[rank]}, guessed from the type: ${listed(guessed)}.`);
  }
  return { fighters, warnings };
}
