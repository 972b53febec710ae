// From a draft to the definition that is saved.
import { cleanName } from '../../../../machines/kit/names';
import { sumCheckOf, type Definition } from '../../../../machines/own';
import { sumWarning } from '../wording/definition';
import { applied, isKept, nameOf, type Draft, type Item, type NamedList } from './draft';

const orNull = (text: string): string | null => cleanName(text) || null;

/** The draft as it is saved: every name tidied, a stand-in for each that is blank, and nothing that is switched off. */
export function finished(draft: Draft): Definition {
  const tidied = <L extends NamedList>(list: L): Omit<Item<L>, 'key'>[] =>
    (draft[list] as Item<L>[]).filter(isKept).map((item) => {
      const { key: _, ...rest } = item;
      return { ...rest, name: nameOf(draft, list, item) };
    });
  const game: Definition = {
    version: 2,
    ...applied(draft),
    name: cleanName(draft.name) || 'My game',
    about: orNull(draft.about),
    role: orNull(draft.role),
    roundName: orNull(draft.roundName),
    reminders: draft.reminders.map(cleanName).filter(Boolean),
    phases: tidied('phases')
      .map(applied)
      .map(({ name, turns }) => ({ name, ...(turns && { turns: turns.map(cleanName).filter(Boolean) }) })),
    tracks: tidied('tracks')
      .map(applied)
      .map((track) => ({
        ...track,
        perOpponent: track.perOpponent ?? 0,
        ...(track.held && { start: 0, perOpponent: 0 }),
      })),
    fields: tidied('fields')
      .map(applied)
      .map((field) => ({
        ...field,
        options: field.options
          .map((option, place) => cleanName(option) || (field.kind === 'choice' ? `Option ${place + 1}` : ''))
          .filter(Boolean),
        hint: orNull(field.hint),
      })),
    values: tidied('values'),
    scores: tidied('scores').map(({ name, points, when, shared }) => ({ name, points, when, shared })),
    tiebreaks: draft.tiebreaks.map(({ formula }) => formula),
    checks: [],
    victories: tidied('victories').map((victory) => ({ ...victory, ask: orNull(victory.ask) })),
  };
  const checks = draft.checks.filter(isKept).map(({ when, holds, warning }) => ({
    when,
    holds,
    warning: cleanName(warning) || (sumCheckOf(holds) ? sumWarning(game, holds) : 'These figures don’t look right.'),
  }));
  return { ...game, checks };
}
