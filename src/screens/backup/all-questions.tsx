import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { APP_RECORDS } from '../../backup/kinds';
import type { Game } from '../../games/game';
import { games } from '../../games/registry';
import { records } from '../../records/store';
import { useLoaded } from '../../ui/loading';
import { OpenQuestions } from '../../ui/open-questions';

/** The open questions of all one game's records. */
function GameQuestions({ game }: { game: Game }): JSX.Element[] {
  const [rules, reword] = useLoaded(() => Promise.all([game.rules(), game.reword?.()]), []) ?? [];
  const kinds = useMemo(() => Object.entries(rules?.records ?? {}).map((kind) => records(game.id, ...kind)), [rules]);
  return kinds.map((each) => <OpenQuestions key={each.name} records={each} reword={reword} />);
}

/** The open questions of every record on this phone. */
export function AllQuestions(): JSX.Element[] {
  return [
    ...games.map((game) => <GameQuestions key={game.id} game={game} />),
    ...APP_RECORDS.map((each) => <OpenQuestions key={each.name} records={each} />),
  ];
}
