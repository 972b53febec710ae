import * as v from 'valibot';
import type { PastFacts } from '../../../machines/kit/standing';
import type { Plan } from '../../backup/import';
import type { MergedRecord } from '../../backup/merge-records';
import type { Undoing } from '../../backup/undo-import';
import { Profile } from '../../players/profiles';
import type { LeftOut } from '../../plays/found';
import { APP, type Summary } from '../../storage/rows';
import { count, listed } from '../../ui/words';
import { recordWords } from '../../ui/record-words';
import { dateWords, titleOf } from '../summary-words';

const EXAMPLES = 6;

const MATCHES = {
  added: 'new',
  extended: 'longer than the copy here, which is extended',
  copied: 'played differently here, so both copies are kept',
  known: 'already here',
};

const PLAYS = {
  extended: 'changed in the file, and updated here without losing your edits',
  copied: 'corrected differently here, so both copies are kept',
  superseded: 'imported earlier, and deleted because the file has a fuller copy',
  known: 'already here',
};

const RECORDS: Record<MergedRecord['outcome'], string> = {
  added: 'new',
  replaced: 'updated from the file',
  combined: 'changed here too, so the changes are combined',
  removed: 'deleted in the file, and so here too',
  older: 'with nothing new in the file',
  unsound: 'damaged, so the one here stays',
  known: 'already here',
};

/** What the kinds of record are called. Any other is a record. */
const NOUNS = new Map([
  ['gang', 'gang'],
  ['player', 'player'],
  ['board', 'Fighter'],
  ['card', 'card'],
  ['tag', 'TAG'],
  ['beast', 'MegaBeast'],
  ['weapon', 'Tool'],
  ['event', 'Event'],
  ['evening', 'evening'],
]);

export interface Tally {
  readonly amount: string;
  readonly meaning: string;
}

export function changesAnything({ matches, records, questions }: Plan): boolean {
  return (
    questions.length > 0 ||
    matches.some(({ outcome }) => outcome !== 'known') ||
    records.some(({ outcome }) => ['added', 'replaced', 'combined', 'removed'].includes(outcome))
  );
}

function examples(all: readonly string[]): string {
  const names = [...new Set(all)];
  return listed(names.length > EXAMPLES ? [...names.slice(0, EXAMPLES), 'more'] : names);
}

function tally(found: readonly unknown[], one: string, many: string, meaning: string): Tally[] {
  return found.length > 0 ? [{ amount: count(found.length, one, many), meaning }] : [];
}

function ofRecords(found: readonly MergedRecord[], meaning: string, named = true): Tally[] {
  return [...NOUNS.values(), 'record'].flatMap((noun) => {
    const ofKind = found.filter(({ kind }) => (NOUNS.get(kind) ?? 'record') === noun);
    // Unchanged settings and the like are no news, and a bare count of them would say nothing.
    if (!named) return noun === 'record' ? [] : tally(ofKind, noun, `${noun}s`, meaning);
    const names = ofKind.toSorted((a, b) => Number(a.game === APP) - Number(b.game === APP)).map(recordWords);
    return tally(ofKind, noun, `${noun}s`, `${meaning} (${examples(names)})`);
  });
}

/** The most frequent first. */
function titlesOf(plays: readonly Summary[]): string[] {
  const times = new Map<string, number>();
  for (const title of plays.map(titleOf)) times.set(title, (times.get(title) ?? 0) + 1);
  return [...times].toSorted(([, a], [, b]) => b - a).map(([title]) => title);
}

/** The past plays that are new here: when they were played, and of which games. */
function ofNewPlays(plays: readonly Summary[]): Tally[] {
  const days = plays.flatMap(({ past }) => past?.date.slice(0, 10) ?? []).toSorted();
  const [first, last] = [...new Set([days[0], days.at(-1)])].map((day) => day && dateWords(day));
  const titles = titlesOf(plays);
  const some = (meaning: string, test: (facts: PastFacts) => unknown): Tally[] =>
    tally(
      plays.filter(({ past }) => past && test(past)),
      'play',
      'plays',
      `of these ${meaning}`,
    );
  return [
    ...tally(plays, 'play', 'plays', last ? `new, from ${first} to ${last}` : `new, on ${first}`),
    ...some(
      'kept out of statistics, as in the file',
      ({ countsFor, quantity }) => countsFor === 'nothing' || quantity === 0,
    ),
    ...some('counted several times, as in the file', ({ quantity = 1 }) => quantity > 1),
    ...tally(titles, 'game', 'games', `(${examples(titles)})`),
  ];
}

function ofLookAlikes(plays: readonly Summary[]): Tally[] {
  const names = plays.map((play) => `${titleOf(play)} on ${dateWords(play.past?.date.slice(0, 10) ?? '')}`);
  const meaning = 'with the game, day and scores of another here, which may count twice until you delete one';
  return tally(plays, 'play', 'plays', `${meaning} (${examples(names)})`);
}

/** Several files can each leave out the same kind of thing. */
export function leftOutTallies(leftOut: readonly LeftOut[]): Tally[] {
  const kinds = new Map<string, LeftOut>();
  for (const each of leftOut) {
    const key = `${each.many} ${each.why}`;
    kinds.set(key, { ...each, count: each.count + (kinds.get(key)?.count ?? 0) });
  }
  return [...kinds.values()].map((each) => ({ amount: count(each.count, each.one, each.many), meaning: each.why }));
}

/** A line for each thing that happens to some of the file's matches, players or records. */
export function tallies({ matches, lookAlikes, records, questions }: Plan): Tally[] {
  const [plays, played] = [
    matches.filter(({ match }) => match.summary.past),
    matches.filter(({ match }) => !match.summary.past),
  ];
  const ofMatches = (meaning: string, test: (match: Plan['matches'][number]) => unknown): Tally[] =>
    tally(played.filter(test), 'match', 'matches', meaning);
  const playsThat = (key: string): Summary[] =>
    plays.flatMap(({ outcome, summary }) => (outcome === key ? summary : []));
  const newcomers = questions.flatMap(({ stranger, answer }) => (answer ? [] : stranger.name));
  const joined = questions.flatMap(({ stranger, answer }) =>
    answer ? [...new Set([stranger.name, answer.name])].join(' as ') : [],
  );
  const asked = records.filter(({ asks }) => asks > 0);
  return [
    ...ofRecords(asked, 'given different values here and in the file, so you are asked which is right'),
    ...Object.entries(MATCHES).flatMap(([key, meaning]) => ofMatches(meaning, ({ outcome }) => outcome === key)),
    ...ofMatches('of these won’t replay: kept as damaged, with the summary', ({ summary }) => summary.damaged),
    ...ofMatches('of these deleted: History can restore it', ({ summary }) => summary.deleted),
    ...ofNewPlays(playsThat('added')),
    ...ofLookAlikes(lookAlikes),
    ...Object.entries(PLAYS).flatMap(([key, meaning]) => tally(playsThat(key), 'play', 'plays', meaning)),
    ...tally(newcomers, 'player', 'players', `new (${examples(newcomers)})`),
    ...tally(joined, 'player', 'players', `known here (${examples(joined)})`),
    ...Object.entries(RECORDS).flatMap(([key, meaning]) =>
      ofRecords(
        records.filter(({ outcome }) => outcome === key),
        meaning,
        key !== 'known',
      ),
    ),
  ];
}

export function undoTallies({ receipt: { matches }, edited, records }: Undoing): Tally[] {
  const [added, extended] = [
    matches.filter(({ before }) => !before),
    matches.filter(({ before }) => before && !before.past),
  ];
  const plays = matches.filter(({ before }) => before?.past);
  const having = (...outcomes: string[]): MergedRecord[] => records.filter(({ outcome }) => outcomes.includes(outcome));
  // One of the file's players who was merged into a player here isn't a person who goes.
  const going = having('removed').filter(({ value }) => !v.is(Profile, value) || !value.into);
  return [
    ...tally(added, 'match', 'matches', 'will go'),
    ...tally(extended, 'match', 'matches', 'will lose the steps that came with the file'),
    ...tally(plays, 'play', 'plays', 'will go back to before the file'),
    ...tally(edited, 'match', 'matches', `will stay, as you have edited ${edited.length > 1 ? 'them' : 'it'}`),
    ...ofRecords(going, 'will go'),
    ...ofRecords(having('added'), 'will come back'),
    ...ofRecords(having('replaced', 'combined'), 'will lose the file’s changes'),
  ];
}

export function obstacleWords({ playedOn, inUse }: Undoing): string {
  return [
    'An import is undone whole or not at all.',
    playedOn.length > 0 && `You have played on in ${count(playedOn.length, 'match', 'matches')} that it brought.`,
    inUse.length > 0 && `Later matches or edits use ${examples(inUse.map(recordWords))}.`,
    'You can still delete its matches and records one by one.',
  ]
    .filter(Boolean)
    .join(' ');
}
