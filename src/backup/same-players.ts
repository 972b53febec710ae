// What tells better than a name that a player in a file is one of this phone's.
import { sameName } from '../../machines/kit/names';
import { sitters, type Person, type Players } from '../players/people';
import { chainOf, profiles } from '../players/profiles';
import type { Library } from '../records/library';
import { APP, newId } from '../storage/rows';
import type { PlacedMatch } from './place';

/** By the id of a player in the file, the player here whom they very likely are. */
export type Hints = Map<string, Person>;

/**
 * Two players with one name are told apart by their seats in the plays that are both here and in the file. `distinct` has
 * the ids that the file uses itself, whose players can't be its others.
 */
export function hintsFromSeats(placed: readonly PlacedMatch[], ours: Players, distinct: ReadonlySet<string>): Hints {
  const hints: Hints = new Map();
  for (const { match, outcome, summary, before } of placed) {
    const stored = outcome === 'known' ? summary : before;
    if (!stored || !match.summary.past) continue;
    const ids = sitters(stored, ours);
    for (const [seat, { playerId, name }] of match.summary.seats.entries()) {
      const person = ours.byId.get(ids[seat] ?? '');
      if (!person || ours.profiles.has(playerId) || person.ids.some((id) => distinct.has(id))) continue;
      if (sameName(person.name.replace(/ \d+$/, ''), name)) hints.set(playerId, person);
    }
  }
  return hints;
}

/**
 * Two phones that import one history each take a player in it for one of their own, so those two are one person. This keeps
 * our merge in `all`, which has both phones' changes, and leaves the other phone's player to be asked about.
 */
export function keepOurMerges(all: Library, theirs: Library, ours: Players): Hints {
  const history = all.historyOf(APP, profiles.name);
  const filed = theirs.historyOf(APP, profiles.name).fold(profiles.kind).values;
  const hints: Hints = new Map();
  for (const question of history.fold(profiles.kind).questions) {
    if (!('path' in question) || question.path[0] !== 'into') continue;
    const { record, options } = question;
    const [person, into] = [ours.byId.get(record), ours.profiles.get(record)?.into];
    const other = chainOf(filed, record).at(-1) ?? record;
    const option = options.findIndex(({ value }) => value === into);
    if (!person || !into || option < 0 || ours.profiles.has(other)) continue;
    history.answer(profiles.kind, question, option, { id: newId(), at: Date.now() });
    hints.set(other, person);
  }
  return hints;
}
