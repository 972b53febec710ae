// A gang was stored as its present figures, with a ledger of what each battle had paid it. It becomes three things:
// the gang as it was before those battles, the battles' own changes, and an edit for whatever is then still different.
// So its figures stay as they were, and a battle in two phones' copies is the same changes in both.
import * as v from 'valibot';
import { Integer, Name } from '../../machines/kit/events';
import type { Change } from '../../machines/kit/records';
import { GANG } from '../../machines/the-raid/gangs/campaign';
import { Delta } from '../../machines/the-raid/gangs/deltas';
import type { GangEffect } from '../../machines/the-raid/gangs/effects';
import { fieldsOf, itemsListed } from '../../machines/the-raid/gangs/fields';
import { injuryFrom, Mark, Profile, type Fighter } from '../../machines/the-raid/gangs/fighter';
import { gangOf, listedPrice, Roster, type Gang } from '../../machines/the-raid/gangs/gang';
import { GangSheet } from '../../machines/the-raid/rewards/sheet';
import type { RecordCopy } from '../backup/file-format';
import type { InspectedMatch } from '../backup/inspect';
import type { Draft, History } from '../records/history';
import { causalOrder } from '../records/order';
import { copyChange, editsOf, idOf } from './copy';

const Deltas = v.optional(
  v.array(
    v.pipe(
      Delta,
      v.transform((delta) => (delta.field === 'injuries' ? { ...delta, name: injuryFrom(delta.name ?? '') } : delta)),
    ),
  ),
  [],
);

/** A battle in a ledger: its sheet, and what that had really paid. `after` is the Post-Battle Sequence, summed. */
const Paid = v.object({
  key: Name,
  sheet: v.object({ ...GangSheet.entries, after: Deltas, undone: v.optional(v.boolean()) }),
  credits: v.optional(Integer, 0),
  itemsGained: v.optional(v.array(Name)),
  itemsLost: v.optional(v.array(Name), []),
  reputation: v.fallback(Integer, 0),
  metOpponent: v.optional(v.boolean()),
  fighters: v.optional(
    v.array(
      v.object({
        id: Name,
        xp: Integer,
        note: v.string(),
        joined: v.optional(v.boolean()),
        replaced: v.optional(v.partial(Profile)),
      }),
    ),
    [],
  ),
  after: Deltas,
});
type Paid = v.InferOutput<typeof Paid>;

const OldGang = v.object({ ...Roster.entries, playerId: v.optional(Name), battles: v.array(Paid) });

/** Takes an amount back off a gang or one of its fighters. */
function unpay(gang: Gang, { id, field, name = '', by }: Delta): void {
  const owner: Record<string, unknown> | undefined = id ? gang.fighters.find((fighter) => fighter.id === id) : gang;
  const value = owner?.[field];
  if (field === 'prices') gang.prices = { ...gang.prices, [name]: Math.max(0, (listedPrice(gang, name) ?? 0) - by) };
  else if (owner && typeof value === 'number') owner[field] = value - by;
  else if (owner && typeof value === 'boolean') owner[field] = by < 0;
  else if (Array.isArray(value)) {
    for (let copy = 0; copy < by && value.includes(name); copy++) value.splice(value.lastIndexOf(name), 1);
    for (let copy = 0; copy > Math.max(by, -999); copy--) value.push(name);
  }
}

/** The gang without what its battles have paid it. */
function opening(now: Gang, battles: readonly Paid[]): Gang {
  const gang = structuredClone(now);
  for (const { sheet, after, itemsGained = sheet.itemsGained, itemsLost, ...paid } of battles.toReversed()) {
    const marks = sheet.fighters.flatMap(({ id, injury }) =>
      Mark.options.flatMap((field) => (injury?.[field] ? { id, field, by: 1 } : [])),
    );
    const deltas: Delta[] = [
      ...after,
      ...sheet.after.filter(({ field }) => v.is(Mark, field)),
      ...marks,
      ...paid.fighters.map(({ id, xp }) => ({ id, field: 'xp', by: xp }) as const),
      ...itemsGained.map((name) => ({ field: 'stash', name, by: 1 }) as const),
      ...itemsLost.map((name) => ({ field: 'stash', name, by: -1 }) as const),
      { field: 'credits', by: paid.credits },
    ];
    for (const delta of deltas) unpay(gang, delta);
    gang.reputation -= paid.reputation;
    if (paid.metOpponent) gang.fought = gang.fought.filter((id) => id !== sheet.opponent.id);
    gang.fighters = gang.fighters.flatMap((fighter) => {
      const { joined, replaced, note } = paid.fighters.find(({ id }) => id === fighter.id) ?? {};
      const own = fighter.note.split('\n').filter((line) => !note || line !== note);
      return joined ? [] : { ...fighter, ...(replaced as object), note: own.join('\n') };
    });
  }
  return gang;
}

/** The row's edits, with the paths under which items and Leaders are now kept. */
function gangEdits(row: RecordCopy): ReturnType<typeof editsOf> {
  const { seen, edits } = editsOf(row);
  const moved = Object.entries(edits).flatMap(([path, id]) => {
    const [, fighter, field] = /^\/fighters\/([^/]+)(?:\/([^/]+))?$/.exec(path) ?? [];
    const paths = [
      path === '/stash' && `/items/${row.id}/`,
      fighter && (field ?? 'equipment') === 'equipment' && `/items/${row.id}/${fighter}`,
      fighter && (field ?? 'leader') === 'leader' && `/leaders/${fighter}`,
    ];
    return paths.flatMap((each) => (each ? [[each, id] as const] : []));
  });
  return { seen, edits: { ...edits, ...Object.fromEntries(moved) } };
}

/** The changes of a battle whose log isn't at hand, from one gang's ledger. */
function standIns(
  { id, history }: RecordCopy,
  { key, sheet, after, credits, itemsGained = sheet.itemsGained, itemsLost }: Paid,
): Draft[] {
  const { after: due, undone: _, ...rewards } = sheet;
  const deltas = [...after, ...due.filter(({ field }) => v.is(Mark, field))].filter(({ field }) => field !== 'prices');
  const effects: Record<string, GangEffect> = {
    sheet: { sheets: [{ ...rewards, credits, itemsGained, itemsLost }], deltas: [] },
    sequence: { deltas: deltas.map((delta) => ({ ...delta, seat: 0 })) },
  };
  const upTo = history?.matches?.[key];
  return Object.entries(effects).map(([name, effect]) => {
    const change = { at: 0, records: [id], match: key, step: `${name}/${id}`, effect, standIn: true };
    return { ...change, ...(upTo && { upTo }), id: idOf([change, upTo ?? '']) };
  });
}

const Start = v.object({ event: v.object({ gangs: v.array(Roster) }) });

/** A gang as it came to its first battle, and each of its fighters as they came to theirs. A battle adds its own recruits. */
function asFought(id: string, matches: readonly InspectedMatch[]): { first: Roster | undefined; fighters: Fighter[] } {
  const own = matches.filter(({ changes }) => changes?.get('gang')?.[0]?.records.includes(id));
  const rosters = own
    .toSorted((a, b) => a.summary.startedAt - b.summary.startedAt)
    .flatMap(({ entries }) => v.parse(Start, entries[0]).event.gangs.filter((gang) => gang.id === id));
  const recruits = own
    .flatMap(({ changes }) => changes?.get('gang') ?? [])
    .flatMap(({ effect }) => (effect as GangEffect | undefined)?.sheets ?? [])
    .flatMap(({ gangId, fighters }) => fighters.flatMap(({ recruit }) => (gangId === id && recruit?.id) || []));
  const all = rosters.flatMap(({ fighters }) => fighters).filter((fighter) => !recruits.includes(fighter.id));
  return { first: rosters[0], fighters: all.filter((one) => all.find((other) => other.id === one.id) === one) };
}

export function upgradeGangs(history: History, rows: readonly RecordCopy[], matches: readonly InspectedMatch[]): void {
  const gangs = rows.flatMap((row) => {
    const { success, output } = v.safeParse(OldGang, row.value);
    const { first, fighters } = asFought(row.id, matches);
    const battles = success ? output.battles.filter(({ sheet }) => !sheet.undone) : [];
    const now = success ? { ...gangOf(output), id: row.id, battles: [] } : undefined;
    const begun = now ? opening(now, battles) : row.value === null && first && gangOf(first);
    if (!begun) history.add(copyChange(row, row.value ?? null));
    if (!begun) return [];
    // Fighters who have since been removed, and a gang that has been deleted, are there for their battles and go afterwards.
    const removed = fighters.filter(
      ({ id }) => ![...begun.fighters, ...(now?.fighters ?? [])].some((each) => each.id === id),
    );
    const fields = fieldsOf({ ...begun, fighters: [...begun.fighters, ...removed] }, undefined, row.id);
    history.add(copyChange(row, fields, now ? gangEdits(row) : { seen: [], edits: {} }));
    return { row, now, battles, keys: success ? output.battles.map(({ key }) => key) : [] };
  });

  // Each battle follows the one before it in either gang's ledger.
  const order = new Map<string, Change>();
  const follow = (id: string, ...earlier: string[]): unknown =>
    order.set(id, { id, at: 0, records: [id], seen: [...(order.get(id)?.seen ?? []), ...earlier] });
  for (const { keys } of gangs) keys.forEach((key, place) => follow(key, ...keys.slice(Math.max(0, place - 1), place)));
  const logged = new Map<string, Draft[]>();
  for (const draft of matches.flatMap(({ changes }) => changes?.get('gang') ?? [])) {
    if (!draft.match || !gangs.some(({ row }) => draft.records.includes(row.id))) continue;
    follow(draft.match);
    logged.set(draft.match, [...(logged.get(draft.match) ?? []), draft]);
  }
  for (const { id: key } of causalOrder(order)) {
    const fromLedgers = (): Draft[] =>
      gangs.flatMap(({ row, battles }) =>
        battles.flatMap((battle) => (battle.key === key ? standIns(row, battle) : [])),
      );
    for (const draft of logged.get(key) ?? fromLedgers()) history.append(draft, draft.upTo ? [draft.upTo] : []);
  }

  for (const { row, now } of gangs) {
    const seed = `${row.id}+`;
    const folded = history.fold(GANG).values.get(row.id)?.items ?? [];
    // Every copy of an item had one price, by its name.
    const items =
      now &&
      itemsListed({ ...now, items: folded }, seed).map((item) => ({ ...item, price: listedPrice(now, item.name) }));
    const set = history.assignmentsTo(
      GANG,
      row.id,
      now && (now.items.length > 0 || !items ? now : { ...now, items }),
      seed,
    );
    const { copy } = copyChange(row, null, gangEdits(row));
    const standing = [...history.changes.values()].flatMap(({ id, standIn, records }) =>
      standIn && records[0] === row.id ? id : [],
    );
    history.assign(GANG, row.id, set, { id: idOf([row.id, set, copy, standing]), at: row.updatedAt, copy }, standing);
  }
}
