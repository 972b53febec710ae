// Recovery, Captured and dead are worked out afresh from the ledger and the players' own edits, so a sheet that is
// undone or redone takes its old place among the battles, and leaves the later ones alone.
import { at } from '../../kit/lists';
import { lineFor, markIn } from '../rewards/sheet';
import { amountIn } from './changes';
import { Mark } from './fighter';
import { appliedBattles, type Battle, type Gang, type MarkEdit } from './gang';

/** Of these battles, those that put the fighter in a Recovery which no other has seen out. */
function unserved(battles: readonly Battle[], id: string): Battle[] {
  const applied = appliedBattles({ battles: [...battles] });
  return applied.filter(
    ({ key, sheet }, place) =>
      markIn(sheet, id, 'recovery') &&
      !applied.some(
        (other, otherPlace) =>
          lineFor(other.sheet, id)?.recovers && (other.sheet.follows?.includes(key) ?? otherPlace > place),
      ),
  );
}

/** A mark after the last of these battles, given what it was before. A milder result never replaces a worse one. */
function afterBattle(battles: readonly Battle[], id: string, mark: Mark, was: boolean): boolean {
  const battle = at(battles, battles.length - 1);
  if (battle.sheet.undone) return was;
  const given = markIn(battle.sheet, id, mark);
  if (mark !== 'recovery') return given ?? was;
  const recovers = lineFor(battle.sheet, id)?.recovers;
  if (!recovers && !given) return was;
  const open = unserved(battles, id);
  return open.includes(battle) || (was && (!recovers || open.length > 0));
}

function addedBy(battle: Battle | undefined, id: string, field: Mark): number {
  return amountIn(battle?.sheet.after ?? [], { id, field });
}

function markAfter(battles: readonly Battle[], edits: readonly MarkEdit[], id: string, mark: Mark): boolean {
  const own = edits.filter((edit) => edit.id === id && edit.mark === mark);
  const edited = (battle: Battle | undefined, value: boolean): boolean =>
    own.find(({ after, over = 0 }) => after === (battle?.key ?? null) && over === addedBy(battle, id, mark))?.value ??
    value;
  return battles.reduce(
    (value, battle, place) => edited(battle, afterBattle(battles.slice(0, place + 1), id, mark, value)),
    edited(undefined, false),
  );
}

/** A gang with no `marked` has only the marks that each battle flipped, which tell what it found. */
function editsFromFlips(battles: readonly Battle[]): MarkEdit[] {
  const edits: MarkEdit[] = [];
  for (const [place, { sheet, fighters }] of battles.entries()) {
    const earlier = battles.slice(0, place);
    for (const { id, injury, recovers } of sheet.fighters) {
      const flipped = fighters.find((change) => change.id === id)?.flipped ?? [];
      for (const mark of Mark.options.filter((each) => injury?.[each] || (each === 'recovery' && recovers))) {
        const value = (injury?.[mark] === true) !== flipped.some(([each]) => each === mark);
        if (markAfter(earlier, edits, id, mark) !== value)
          edits.push({ after: earlier.at(-1)?.key ?? null, id, mark, value });
      }
    }
  }
  return edits;
}

/**
 * Wherever a fighter's mark isn't what the ledger makes it, the players have set it since the last battle that stands.
 */
function editsOf(gang: Gang): MarkEdit[] {
  const { battles, fighters, marked = editsFromFlips(battles) } = gang;
  const last = battles.findLastIndex(({ sheet }) => !sheet.undone);
  const after = battles[last]?.key ?? null;
  const fresh = fighters.flatMap(({ id, ...marks }) =>
    Mark.options
      .filter((mark) => marks[mark] !== markAfter(battles, marked, id, mark))
      .map((mark) => {
        const over = addedBy(battles[last], id, mark);
        return { after, id, mark, value: marks[mark], ...(over !== 0 && { over }) };
      }),
  );
  const isOverwritten = (edit: MarkEdit): boolean =>
    battles.findIndex(({ key }) => key === edit.after) >= last &&
    fresh.some(({ id, mark }) => id === edit.id && mark === edit.mark);
  return [...marked.filter((edit) => !isOverwritten(edit)), ...fresh];
}

/** The gang with another ledger, and its fighters' marks to match. */
export function withLedger(gang: Gang, battles: Battle[]): Gang {
  const marked = editsOf(gang);
  const fighters = gang.fighters.map((fighter) => ({
    ...fighter,
    ...Object.fromEntries(Mark.options.map((mark) => [mark, markAfter(battles, marked, fighter.id, mark)])),
  }));
  return { ...gang, fighters, battles, marked };
}
