// Each function takes a fighter from what a battle has already changed to what its sheet now says. What can't be taken
// back stays in the change, so the same sheet won't give it again.
import { lineFor, total, type FighterSheet, type GangSheet } from '../rewards/sheet';
import { editsTo, isSameEntry, PROFILE_FIELDS, type Fighter, type Profile } from './fighter';
import { FIGHTER_LIMIT, type FighterChange } from './gang';

interface Rewarded {
  readonly fighter: Fighter;
  readonly change: FighterChange;
}

function withXp({ fighter, change }: Rewarded, due: number): Rewarded {
  const without = fighter.xp - change.xp;
  const xp = Math.max(0, without + due);
  return { fighter: { ...fighter, xp }, change: { ...change, xp: xp - without } };
}

/** Each battle's note is a line of its own. */
function withNote({ fighter, change }: Rewarded, due: string): Rewarded {
  if (due === change.note) return { fighter, change };
  const lines = fighter.note ? fighter.note.split('\n') : [];
  const own = change.note.split('\n');
  const isOwnAt = (start: number): boolean => own.every((line, offset) => lines[start + offset] === line);
  const place = change.note ? lines.findLastIndex((_, start) => isOwnAt(start)) : -1;
  if (place >= 0) lines.splice(place, own.length);
  return {
    fighter: { ...fighter, note: (due ? [...lines, due] : lines).join('\n') },
    change: { ...change, note: due || (place < 0 ? change.note : '') },
  };
}

/** A field that has been edited again since is left as it is. */
function withEdits({ fighter, change }: Rewarded, due: Partial<Profile>): Rewarded {
  const { written: oldWritten, replaced: oldReplaced, ...rest } = change;
  const [card, written, replaced] = [{ ...fighter }, { ...oldWritten }, { ...oldReplaced }];
  for (const field of PROFILE_FIELDS.filter((each) => !isSameEntry(due[each], written[each]))) {
    if (isSameEntry(card[field], written[field]) && field in replaced) {
      Object.assign(card, { [field]: replaced[field] });
      delete written[field];
      delete replaced[field];
    }
    if (due[field] === undefined) continue;
    Object.assign(replaced, { [field]: card[field] });
    for (const each of [card, written]) Object.assign(each, { [field]: due[field] });
  }
  return { fighter: card, change: Object.keys(written).length > 0 ? { ...rest, written, replaced } : rest };
}

function reward(paid: Rewarded, line: FighterSheet | undefined): Rewarded {
  const noted = withNote(withXp(paid, total(line?.xp ?? [])), line?.injury?.note.trim() ?? '');
  return withEdits(noted, line?.edits ?? {});
}

/** Whether a recruit is still just as a battle added them. */
export function isUntouched(fighter: Fighter, recruit: Fighter | undefined): boolean {
  if (!recruit || Object.keys(editsTo(recruit, fighter)).length > 0) return false;
  return (['xp', 'note', 'recovery', 'captured', 'dead'] as const).every((field) => fighter[field] === recruit[field]);
}

/** A gang's fighters with a sheet's recruits, XP, notes and edits. Their marks come from the whole ledger. */
export function rewardFighters(
  present: readonly Fighter[],
  paid: readonly FighterChange[],
  due: GangSheet,
): { fighters: Fighter[]; changes: FighterChange[] } {
  const changeOf = (id: string): FighterChange => {
    const { flipped: _, ...change } = paid.find((each) => each.id === id) ?? { id, xp: 0, note: '' };
    return change;
  };
  const isPresent = (id: string): boolean => present.some((fighter) => fighter.id === id);
  const recruits = due.fighters
    .flatMap(({ id, recruit }) => (recruit && !isPresent(id) && !changeOf(id).joined ? [recruit] : []))
    .slice(0, FIGHTER_LIMIT - present.length);
  const all = [
    ...present.map((fighter) => ({ fighter, change: changeOf(fighter.id) })),
    ...recruits.map((fighter) => ({ fighter, change: { ...changeOf(fighter.id), joined: true } })),
  ].map((each) => reward(each, lineFor(due, each.fighter.id)));
  // A fighter who has been removed may be brought back, with all that they were given.
  const gone = paid.filter(({ id }) => !all.some(({ fighter }) => fighter.id === id));
  return {
    fighters: all.map(({ fighter }) => fighter),
    changes: [...all.map(({ change }) => change), ...gone].filter(
      ({ xp, note, joined, written }) => xp !== 0 || note || joined || written,
    ),
  };
}
