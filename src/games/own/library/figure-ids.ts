// The ids by which a draft's formulas name its figures.
import { NAME_LIMIT } from '../../../../machines/kit/events';
import { cleanName, shortened } from '../../../../machines/kit/names';
import { namesIn, renamed, type Definition } from '../../../../machines/own';
import { ownerOf, type Draft } from './draft';

/** The draft with a change to each of its formulas. */
export function withFormulas(draft: Draft, change: (formula: string) => string): Draft {
  const changed = <T>(value: T): T | string => (typeof value === 'string' ? change(value) : value);
  return {
    ...draft,
    endsWhen: changed(draft.endsWhen),
    fields: draft.fields.map((field) => ({ ...field, min: changed(field.min), max: changed(field.max) })),
    values: draft.values.map((value) => ({ ...value, formula: change(value.formula) })),
    scores: draft.scores.map((line) => ({ ...line, points: change(line.points) })),
    tiebreaks: draft.tiebreaks.map((tiebreak) => ({ ...tiebreak, formula: change(tiebreak.formula) })),
    checks: draft.checks.map((check) => ({ ...check, holds: change(check.holds) })),
    victories: draft.victories.map((victory) => ({ ...victory, holds: change(victory.holds) })),
  };
}

/** Every name that the draft's formulas use. */
export function namesUsed(draft: Draft): string[] {
  const names: string[] = [];
  withFormulas(draft, (formula) => {
    names.push(...namesIn(formula));
    return formula;
  });
  return names;
}

export function idsOf({ tracks, fields, values }: Draft | Definition): string[] {
  return [...tracks, ...fields, ...values].map(({ id }) => id);
}

/** A figure with one of these ids would hide what a formula means by it. */
const BUILT_IN = ['round', 'players', 'total'];

function freeId(stem: string, taken: readonly string[]): string {
  let id = stem;
  for (let number = 2; taken.includes(id) || BUILT_IN.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

/** An id for a figure that has no name yet. It is none that a formula still uses for a figure that has been removed. */
export function newFigureId(draft: Draft): string {
  return freeId('figure', [...idsOf(draft), ...namesUsed(draft)]);
}

function withId(draft: Draft, from: string, to: string): Draft {
  const next = withFormulas(draft, (formula) => renamed(formula, from, to));
  const moved = <T>(id: T): T | string => (id === from ? to : id);
  const figure = <T extends { id: string }>(item: T): T => ({ ...item, id: moved(item.id) });
  return {
    ...next,
    starter: moved(next.starter),
    tracks: next.tracks.map(figure).map((track) => ({
      ...track,
      upTo: moved(track.upTo),
      moves: track.moves && { ...track.moves, track: moved(track.moves.track) },
    })),
    fields: next.fields.map(figure),
    values: next.values.map(figure),
    scores: next.scores.map((line) => ({ ...line, owns: moved(line.owns) })),
  };
}

/**
 * Gives each new figure the id that its name suggests, in every formula too. A figure of the game that was opened keeps
 * its id, as that is how another phone's edits find it.
 */
export function withIds(draft: Draft, game: Definition): Draft {
  const kept = idsOf(game);
  return [...draft.tracks, ...draft.fields, ...draft.values].reduce((now, { id, name }) => {
    const words = (cleanName(name) || cleanName(ownerOf(draft, id)?.name ?? '')).toLowerCase().match(/[\p{L}\d]+/gu);
    if (!words || kept.includes(id)) return now;
    const stem = shortened(words.join('_').replace(/^(?=\d|(true|false|null|this)$)/, '_'), NAME_LIMIT - 4);
    const fits = id === stem || id.replace(/_\d+$/, '') === stem;
    return fits ? now : withId(now, id, freeId(stem, idsOf(now)));
  }, draft);
}
