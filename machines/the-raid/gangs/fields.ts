// A gang's record keeps its value in a form in which two phones' edits and battles can be added together. A list of
// names is a count for each name, items are one list, and the Leaders are one field so that rival Leaders are a question.
import * as v from 'valibot';
import type { Field } from '../../kit/field';
import { clamp } from '../../kit/lists';
import { distinctNames, handover, turfNamed } from '../campaigns/turf';
import { tally } from './deltas';
import { Characteristic, CHARACTERISTICS, Fighter } from './fighter';
import { listedPrice, Roster, type Gang, type Item } from './gang';
import { MOST_COPIES } from './items';

export const COUNTED_LISTS = ['skills', 'injuries', 'advancements'] as const;

const counts = (names: readonly string[]): Record<string, number> => Object.fromEntries(tally(names));

export function namesIn(list: Field): string[] {
  return [...list.parts].flatMap(([name, { value }]) =>
    Array<string>(typeof value === 'number' ? clamp(Math.trunc(value), 0, MOST_COPIES) : 0).fill(name),
  );
}

/** The gang's items, made to agree with the names that its Stash and its fighters list. A removed fighter's stay as they are. */
export function itemsListed(gang: Gang, seed: string): Item[] {
  const unmatched = new Map<string | null, string[]>([
    [null, [...gang.stash]],
    ...gang.fighters.map(({ id, equipment }): [string, string[]] => [id, [...equipment]]),
  ]);
  const kept = gang.items.filter(({ holder, name }) => {
    const names = unmatched.get(holder);
    return !names || (names.includes(name) && names.splice(names.indexOf(name), 1));
  });
  const added = [...unmatched].flatMap(([holder, names]) =>
    names.map((name, place) => {
      const copy = names.slice(0, place).filter((each) => each === name).length;
      return { id: [seed, holder ?? '', name, copy].join('/'), name, price: listedPrice(gang, name), holder };
    }),
  );
  return [...kept, ...added];
}

/** The key under which a fighter holds the line that a battle added to their note. */
export const noteKey = (match: string, text: string): string => `${match} ${text}`;

export function fighterFields({ leader: _leader, equipment: _items, ...fighter }: Fighter, shown?: Gang): object {
  // Once the players edit a note, the battles' lines in it are part of their own text.
  const isAsShown = shown?.fighters.some(({ id, note }) => id === fighter.id && note === fighter.note);
  const lines = (isAsShown && fighter.note ? (shown?.battles ?? []) : []).flatMap(({ key, sheet }) => {
    const text = sheet.fighters.find(({ id }) => id === fighter.id)?.injury?.note.trim();
    return text ? [[noteKey(key, text), text] as const] : [];
  });
  // An entry that is removed is counted as 0, so that another phone's battle can still add one.
  const was = shown?.fighters.find(({ id }) => id === fighter.id);
  const lists = COUNTED_LISTS.map((list) => {
    const none = Object.fromEntries((was?.[list] ?? []).map((name) => [name, 0]));
    return [list, { ...none, ...counts(fighter[list]) }] as const;
  });
  // A fighter who is marked as a captive by hand isn't held by whoever held them before.
  const { captor = was && (was.captured ? was.captor : null), ...card } = fighter;
  const held = card.captured && captor !== undefined && { captor };
  return { ...card, ...held, ...Object.fromEntries(lists), battleNotes: Object.fromEntries(lines) };
}

/**
 * An edit of `turf` adds to the gang's own list, which in a campaign claims the Turf of that name. Taking one away there
 * hands it over to nobody. A gang that leaves a campaign keeps the names of what it held or claimed.
 */
function turfFields(gang: Gang, shown: Gang, seed: string): object {
  const { all = shown.turf, open = shown.turf } = shown.ownTurf ?? {};
  const isStaying = !!shown.campaignTurf && gang.campaignId === shown.campaignId;
  const isLeaving = !!shown.campaignId && !isStaying;
  const [stored, unsettled, was] = [tally(all), tally(open), tally(shown.turf)];
  const claimed = isLeaving ? (shown.campaignTurf ?? []).filter(({ rivals }) => rivals.includes(gang.id)) : [];
  const present = (name: string): string => turfNamed(shown.campaignTurf ?? [], name)?.name ?? name;
  const names = [...gang.turf.map(present), ...claimed.map(({ name }) => name)];
  const now = tally(gang.campaignId ? distinctNames(names) : names);
  const handovers = [...(gang.handovers ?? [])];
  for (const name of new Set([...was.keys(), ...now.keys(), ...unsettled.keys()])) {
    const [listed, before, after] = [unsettled.get(name) ?? 0, was.get(name) ?? 0, now.get(name) ?? 0];
    if (after < before && isStaying) {
      const held = (shown.campaignTurf ?? []).filter((turf) => turf.holder === gang.id && turf.name === name);
      for (const turf of held.slice(after)) {
        const claims = turf.claims.filter(({ gangId }) => gangId === gang.id);
        handovers.push(handover(turf, null, `${seed}/${handovers.length}`, claims));
      }
    } else if (after !== before || isLeaving) {
      stored.set(
        name,
        (stored.get(name) ?? 0) - listed + (after < before || isLeaving ? after : Math.max(listed, after)),
      );
    }
  }
  return {
    turf: Object.fromEntries([...stored].filter(([, copies]) => copies > 0)),
    ...(gang.campaignId && { campaignId: gang.campaignId }),
    ...(handovers.length > 0 && { handovers }),
    ...(gang.renames && { renames: gang.renames }),
  };
}

export function fieldsOf(gang: Gang, shown: Gang | undefined, seed: string): object {
  const { id, name, type, credits, reputation, playerId, prices = {}, fighters } = gang;
  // Removing a Leader leaves this field alone, in case another phone has chosen a successor or keeps the fighter.
  const cards = new Map([...(shown?.fighters ?? []), ...fighters].map((each) => [each.id, each]));
  const leaders = [...cards.values()].flatMap((each) => (each.leader ? each.id : []));
  return {
    id,
    name,
    type,
    credits,
    reputation,
    playerId,
    prices,
    ...turfFields(gang, shown ?? gang, seed),
    fought: Object.fromEntries(gang.fought.map((opponent) => [opponent, true])),
    leaders: leaders.length > 0 ? leaders : null,
    fighters: fighters.map((fighter) => fighterFields(fighter, shown)),
    items: itemsListed(gang, seed),
  };
}

/** A figure within a rule's limits. A figure that the players typed beyond them stands. */
export function limited({ value, typed }: Field, one: number, other: number): number | null {
  if (typeof value !== 'number') return null;
  const ends = [one, other, typeof typed === 'number' ? typed : one];
  return clamp(value, Math.min(...ends), Math.max(...ends));
}

export function characteristicOf(fighter: Field, name: Characteristic): number | null {
  return limited(fighter.at(name), CHARACTERISTICS[name].best, CHARACTERISTICS[name].worst);
}

export function leadersOf(gang: Field): unknown[] {
  const { value } = gang.at('leaders');
  return Array.isArray(value) ? value : [];
}

/** Undefined for a fighter who has been removed, or whose recruitment has been undone. */
export function readFighter(gang: Field, id: string, items: readonly Item[] = []): Fighter | undefined {
  const field = gang.at('fighters', id);
  if (!field.holds) return undefined;
  const notes = [field.at('note'), ...field.at('battleNotes').parts.values()].map(({ value }) => value);
  const fighter = v.safeParse(Fighter, {
    ...Object.fromEntries([...field.parts].map(([key, { value }]) => [key, value])),
    ...Object.fromEntries(Characteristic.options.map((name) => [name, characteristicOf(field, name)])),
    ...Object.fromEntries(COUNTED_LISTS.map((list) => [list, namesIn(field.at(list))])),
    cost: limited(field.at('cost'), 0, Infinity),
    leader: leadersOf(gang).includes(id),
    equipment: items.flatMap(({ holder, name }) => (holder === id ? name : [])),
    note: notes.filter((line) => typeof line === 'string' && line).join('\n'),
  });
  if (!fighter.success) return undefined;
  const { captor, ...card } = fighter.output;
  return card.captured && captor ? { ...card, captor } : card;
}

const Typed = v.object({
  ...v.omit(Roster, ['fighters', 'stash', 'items', 'follows']).entries,
  playerId: v.optional(Roster.entries.id),
});

/** All of a gang but what only its battles tell. Undefined if its fields don't make one. */
export function readGang(gang: Field, items: Item[]): Omit<Gang, 'battles'> | undefined {
  const prices = gang.at('prices');
  const typed = v.safeParse(Typed, {
    ...Object.fromEntries([...gang.parts].flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]))),
    ...([...prices.parts.values()].some(({ exists }) => exists) && { prices: prices.read('fields') }),
    reputation: limited(gang.at('reputation'), 1, Infinity),
    turf: namesIn(gang.at('turf')),
    fought: [...gang.at('fought').parts].flatMap(([id, { value }]) => (value ? id : [])),
  });
  if (!typed.success) return undefined;
  const fighters = [...gang.at('fighters').parts.keys()].flatMap((id) => readFighter(gang, id, items) ?? []);
  return { ...typed.output, fighters, items, stash: items.flatMap(({ holder, name }) => (holder ? [] : name)) };
}
