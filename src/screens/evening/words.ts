import { at } from '../../../machines/kit/lists';
import { entrantsIn, type Pairing, type Slot } from '../../evening/pairings';
import type { Progress } from '../../evening/progress';
import type { Evening } from '../../evening/record';
import type { Row, TieBreak } from '../../evening/standings';
import { count, listed } from '../../ui/words';

export const FORMATS = { 'round-robin': 'Round robin', knockout: 'Knockout' } as const;

/** "Best of 3", "Round robin" or "Knockout, best of 3". */
export function formatWords({ format, bestOf }: Pick<Evening, 'format' | 'bestOf'>): string {
  if (format === 'series') return `Best of ${bestOf}`;
  return bestOf > 1 ? `${FORMATS[format]}, best of ${bestOf}` : FORMATS[format];
}

/** "Ann", or for a team "Ann & Bo". */
export function entrantName({ entrants }: Progress, slot: Slot): string {
  if (typeof slot !== 'number') return slot === 'bye' ? 'Bye' : 'To be decided';
  return at(entrants, slot)
    .map(({ name }) => name)
    .join(' & ');
}

/** "Ann v Bo". */
export function pairingName(progress: Progress, { slots, round }: Pairing): string {
  if (slots.every((slot) => slot === 'open')) return `Two winners from ${roundInSentence(progress, round - 1)}`;
  return slots.map((slot) => entrantName(progress, slot)).join(' v ');
}

/** "Ann wins" or "Ann & Bo win". */
function does(progress: Progress, entrant: number, verb: string): string {
  return `${entrantName(progress, entrant)} ${verb}${at(progress.entrants, entrant).length > 1 ? '' : 's'}`;
}

/** How the matches of one pairing stand: "Ann leads 2–1", "Level at 1–1" or "Ann wins 2–0". */
export function seriesScore(progress: Progress, pairing: Pairing): string {
  const { wins, state } = pairing;
  const score = wins.toSorted((a, b) => b - a).join('–');
  if (wins[0] === wins[1]) return `Level at ${score}`;
  const leader = at(entrantsIn(pairing), wins[0] > wins[1] ? 0 : 1);
  return `${does(progress, leader, state === 'decided' ? 'win' : 'lead')} ${score}`;
}

export function roundName({ evening, rounds }: Progress, round: number): string {
  const last = evening.format === 'knockout' && ['Final', 'Semi-finals', 'Quarter-finals'][rounds.length - 1 - round];
  return last || `Round ${round + 1}`;
}

/** "round 1" or "the semi-finals". */
function roundInSentence(progress: Progress, round: number): string {
  return roundName(progress, round)
    .replace(/^(?!Round)/, 'the ')
    .toLowerCase();
}

function settled({ rounds }: Progress): Pairing[] {
  return rounds.flat().filter(({ state }) => state === 'decided' || state === 'walkover');
}

/** "4 of 15 played". */
export function playedWords(progress: Progress): string {
  const all = progress.rounds.flat().filter(({ state }) => state !== 'bye');
  return `${settled(progress).length} of ${all.length} played`;
}

/** Who plays a series, or how much of a tournament has been played, and whether the players stopped early. */
export function progressWords(progress: Progress): string[] {
  const { evening, rounds, isOver, isComplete } = progress;
  const words = evening.format === 'series' ? pairingName(progress, at(rounds.flat(), 0)) : playedWords(progress);
  return isOver && !isComplete ? [words, 'Finished early'] : [words];
}

/** A headline names no more leaders than this. */
const MOST_NAMED = 3;

/** Who has won an evening, or how it stands. */
export function headline(progress: Progress): string {
  const { evening, rounds, rows, isOver, isComplete } = progress;
  if (evening.format === 'series') return seriesScore(progress, at(rounds.flat(), 0));
  if (settled(progress).length === 0) return 'No results yet';
  const first = rows.filter(({ place }) => place === 1).map(({ entrant }) => entrant);
  if (evening.format === 'knockout' && !isComplete) return `${count(first.length, 'player')} still in`;
  if (first.length === 1) return does(progress, at(first, 0), isOver ? 'win' : 'lead');
  const names = first.map((entrant) => entrantName(progress, entrant));
  return `${first.length > MOST_NAMED ? count(first.length, 'player') : listed(names)} share ${isOver ? 'first place' : 'the lead'}`;
}

/** How far an entrant of a knockout has come. */
export function reachedWords(progress: Progress, { entrant, lost }: Row): string {
  if (lost === 0) return progress.isComplete ? 'Winner' : 'Still in';
  const last = settled(progress).findLast(({ slots }) => slots.includes(entrant));
  return `Out in ${roundInSentence(progress, last?.round ?? 0)}`;
}

export function tieBreakWords(progress: Progress, { by, entrants, figures }: TieBreak): string {
  const names = entrants.map((entrant) => entrantName(progress, entrant));
  if (by === 'shared') return `${listed(names)} are level on every count, and share their place.`;
  const scores = names.map((name, index) => `${name} ${at(figures, index)}`).join(', ');
  return by === 'meetings'
    ? `Level on points, so their points against each other decide: ${scores}.`
    : `Level on points and against each other, so the points of the opponents that each beat decide, with half for a draw: ${scores}.`;
}
