// What the club holds and what only this phone does, as the screens list it.
import * as v from 'valibot';
import { loadKinds } from '../../backup/kinds';
import { reminders } from '../../backup/reminders';
import type { Club } from '../../club/club';
import type { Holdings } from '../../club/status';
import { rulesOf } from '../../games/registry';
import type { FileRecord } from '../../records/library';
import { loadedLibrary } from '../../records/merge';
import { records } from '../../records/store';
import { changeKind } from '../../storage/rows';
import { recordWords } from '../../ui/record-words';
import { lastHeard } from './words';

export const GROUPS = ['players', 'gangs', 'campaigns', 'cards', 'games', 'evenings'] as const;
export type Group = (typeof GROUPS)[number];

/** The kinds of record that a player thinks of as things. The others go along with a match or with one of these. */
const KINDS = new Map<string, Group>([
  ['player', 'players'],
  ['gang', 'gangs'],
  ['campaign', 'campaigns'],
  ...['board', 'card', 'tag', 'beast', 'weapon', 'event'].map((kind) => [kind, 'cards'] as const),
  ['definition', 'games'],
  ['evening', 'evenings'],
]);

/** A guest, and a player who has been merged into another, are nobody to list. */
const Nobody = v.union([v.object({ into: v.string() }), v.object({ guest: v.literal(true) })]);

export interface Thing {
  readonly game: string;
  readonly kind: string;
  readonly id: string;
  readonly group: Group;
  readonly name: string;
  /** `shared` says only that it is in the club. */
  readonly whereabouts: 'shared' | 'outside';
  readonly updatedAt: number;
  /** For one of the club's that has been deleted, what brings it back. */
  readonly restore?: () => void;
}

export interface Contents {
  /** Without the deleted ones. */
  readonly matches: Holdings['matches'];
  readonly things: readonly Thing[];
  readonly deleted: readonly Thing[];
  /** The matches that no other phone, relay or backup is known to have as they now stand. */
  readonly onlyHere: Holdings['matches'];
  /** Whether a backup would save anything that the club doesn't hold elsewhere. */
  readonly needsBackup: boolean;
}

async function thingsBeside(inClub: readonly FileRecord[]): Promise<Thing[]> {
  const library = await loadedLibrary();
  const kindOf = await loadKinds(rulesOf, library);
  const keyOf = (game: string, kind: string, id: string): string => changeKind(game, kind) + id;
  const held = new Set(inClub.map(({ game, kind, id }) => keyOf(game, kind, id)));
  return library
    .records(kindOf, ({ kind }) => KINDS.has(kind))
    .flatMap(({ game, kind, id, value, updatedAt = 0 }): Thing[] => {
      const [group, isInClub] = [KINDS.get(kind), held.has(keyOf(game, kind, id))];
      if (!group || v.is(Nobody, value)) return [];
      const thing = { game, kind, id, group, whereabouts: isInClub ? 'shared' : 'outside', updatedAt } as const;
      if (value !== null) return [{ ...thing, name: recordWords({ kind, id, value }) }];
      const root = library.historyOf(game, kind).fold(kindOf(game, kind)).root(id);
      if (!isInClub || root.exists) return [];
      const restore = (): void => records(game, kind, kindOf(game, kind)).restore(id);
      return [{ ...thing, name: recordWords({ kind, id, value: root.read('fields') }), restore }];
    })
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

/** A time in the future shows that a clock was wrong, so it counts as never. */
async function timeOf(what: string): Promise<number> {
  const time = (await reminders.get(what)) ?? 0;
  return time <= Date.now() ? time : 0;
}

export async function readContents(club: Club): Promise<Contents> {
  const [holdings, backedUpAt, editedAt] = await Promise.all([club.holdings(), timeOf('backed-up'), timeOf('edited')]);
  const all = await thingsBeside(holdings.records);
  const matches = holdings.matches.filter(({ summary }) => !summary.deleted);
  const unshared = matches.filter(({ whereabouts }) => whereabouts !== 'shared');
  const onlyHere = unshared.filter(({ summary }) => backedUpAt === 0 || summary.updatedAt > backedUpAt);
  const things = all.filter(({ restore }) => !restore);
  const status = club.status.peek();
  // A record of the club went out with the last exchange, unless some of that is still waiting.
  const heardAt = status.toSend === 0 && status.standing === 'member' ? (lastHeard(status) ?? 0) : 0;
  const isUnsaved = ({ group, whereabouts, updatedAt }: Thing): boolean =>
    group !== 'players' && updatedAt > Math.max(backedUpAt, whereabouts === 'shared' ? heardAt : 0);
  // A play that was logged afterwards bears the date on which it was played.
  const hasLogged = editedAt > backedUpAt && unshared.some(({ summary }) => summary.past);
  const needsBackup = onlyHere.length > 0 || hasLogged || things.some(isUnsaved);
  return { matches, things, deleted: all.filter(({ restore }) => restore), onlyHere, needsBackup };
}

/** The ids of all that stays on this phone. */
export function outsideIn({ matches, things }: Pick<Contents, 'matches' | 'things'>): string[] {
  return [
    ...matches.flatMap(({ summary, whereabouts }) => (whereabouts === 'outside' ? summary.id : [])),
    ...things.flatMap(({ id, whereabouts }) => (whereabouts === 'outside' ? id : [])),
  ];
}
