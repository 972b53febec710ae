// Each phone has had its own record of Amy. In a club they become one, as an import would have them.
import { at } from '../../machines/kit/lists';
import { playersIn } from '../backup/who-is-who';
import { sitters } from '../players/people';
import { profiles } from '../players/profiles';
import { History } from '../records/history';
import { hash } from '../sharing/protocol/keys';
import { APP } from '../storage/rows';
import type { RecordChange } from './bundle';
import type { Scope } from './scope';

/**
 * Merges each player into the club's player of the same name, unless the two have sat at one table. Every phone makes
 * the same change for the same pair, and makes it once, so two who have been separated again stay apart.
 */
export function namesakeMerges({ library, local }: Scope, inClub: ReadonlySet<string>): RecordChange[] {
  const stored = library.historyOf(APP, profiles.name);
  const byName = new Map<string, string[]>();
  for (const [id, { name, into, guest }] of stored.fold(profiles.kind).values) {
    if (!into && !guest) byName.set(name.toLowerCase(), [...(byName.get(name.toLowerCase()) ?? []), id]);
  }
  const groups = [...byName.values()].filter((ids) => ids.length > 1 && ids.some((id) => inClub.has(id)));
  if (groups.length === 0) return [];

  const history = new History(stored.changes.values());
  const players = playersIn(library, []);
  const tables = local.map(({ summary }) => sitters(summary, players).map((id) => players.byId.get(id)?.id));
  return groups.flatMap((ids) => {
    const kept = ids
      .filter((id) => inClub.has(id))
      .toSorted()
      .slice(0, 1);
    return ids.flatMap((id) => {
      const into = at(kept, 0);
      const hasMet = tables.some((table) => table.includes(id) && kept.some((each) => table.includes(each)));
      const wasSeparated = [...stored.changes.values()].some(
        ({ records, set }) => records[0] === id && set?.some(({ path, value }) => path[0] === 'into' && value),
      );
      if (id === into || hasMet || wasSeparated) return [];
      const set = [
        { path: [], holds: 'fields' as const },
        { path: ['into'], value: into },
      ];
      const change = history.assign(profiles.kind, id, set, { id: hash('namesake', id, into).slice(0, 32), at: 0 });
      kept.push(id);
      return change ? { game: APP, kind: profiles.name, change } : [];
    });
  });
}
