import type { RecordCopy } from '../backup/file-format';
import type { InspectedMatch } from '../backup/inspect';
import type { Library } from '../records/library';
import { APP } from '../storage/rows';
import { upgradeCards } from './cards';
import { copyChange } from './copy';
import { upgradeGangs } from './gangs';
import { upgradePlayers } from './players';

/** Checkpoints are gone, and an import from before the upgrade can't be undone. */
const DROPPED = ['checkpoint', 'last-import'];

/** Adds the changes that stand for records which were stored as their values. It is the same for a database and a file. */
export function upgradeRecords(
  library: Library,
  copies: readonly RecordCopy[],
  matches: readonly InspectedMatch[],
): void {
  let rest = copies.filter(({ game, kind }) => game !== APP || !DROPPED.includes(kind));
  function take(game: string, kind?: string): RecordCopy[] {
    const isTaken = (row: RecordCopy): boolean => row.game === game && row.kind === (kind ?? row.kind);
    const taken = rest.filter(isTaken);
    rest = rest.filter((row) => !isTaken(row));
    return taken;
  }

  upgradeGangs(library.historyOf('the-raid', 'gang'), take('the-raid', 'gang'), matches);
  const known = new Set([...library.historyOf(APP, 'player').changes.values()].flatMap(({ records }) => records));
  const players = upgradePlayers(take(APP, 'player'), matches, (id) => known.has(id));
  const cards = upgradeCards(take('tag-raid'));
  for (const row of [...players, ...cards, ...rest])
    library.historyOf(row.game, row.kind).add(copyChange(row, row.value ?? null));
}
