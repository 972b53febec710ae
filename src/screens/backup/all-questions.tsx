import type { JSX } from 'preact';
import { APP_RECORDS } from '../../backup/kinds';
import { games } from '../../games/registry';
import { records, type Records } from '../../records/store';
import { useLoaded } from '../../ui/loading';
import { OpenQuestions } from '../../ui/open-questions';

async function everyKind(): Promise<Records<unknown>[]> {
  const rules = await Promise.all(games.map((game) => game.rules()));
  const kinds = rules.flatMap(({ id, records: own }) =>
    Object.entries(own).map(([name, kind]) => records(id, name, kind)),
  );
  return [...kinds, ...APP_RECORDS];
}

/** The open questions of every record on this phone. */
export function AllQuestions(): JSX.Element {
  const kinds = useLoaded(everyKind, []) ?? [];
  const rewords = useLoaded(
    async () => new Map(await Promise.all(games.map(async (game) => [game.id, await game.reword?.()] as const))),
    [],
  );
  return (
    <>
      {kinds.map((each) => (
        <OpenQuestions key={`${each.game} ${each.name}`} records={each} reword={rewords?.get(each.game)} />
      ))}
    </>
  );
}
