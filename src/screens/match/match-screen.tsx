import type { JSX } from 'preact';
import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules } from '../../../machines/kit/rules';
import { findGame } from '../../games/registry';
import { openMatch, type OpenFailure } from '../../match/shelf';
import { hue } from '../../ui/hue';
import { lazy } from '../../ui/lazy';
import { useLoaded } from '../../ui/use-loaded';
import { Boundary } from '../boundary';
import { Playing } from './playing';
import type { Sitting } from './sitting';

const Unopened = lazy(async () => (await import('./unopened')).Unopened);
const Remedies = lazy(async () => (await import('./unopened')).Remedies);

/** The table's code is fetched alongside the rules, not after the replay. */
async function rulesWithTable(id: string): Promise<Rules | undefined> {
  const game = findGame(id);
  return game && (await Promise.all([game.rules(), game.table()]))[0];
}

async function sit(id: string): Promise<Result<Sitting, OpenFailure>> {
  const kept = await openMatch(id, rulesWithTable);
  if (!kept.ok) return kept;
  const game = findGame(kept.value.match.rules.id);
  return game ? ok({ kept: kept.value, game, table: await game.table() }) : fail({ code: 'missing' });
}

export function MatchScreen({ id }: { id: string }): JSX.Element | null {
  const opened = useLoaded(() => sit(id), [id]);
  if (!opened) return null;
  if (!opened.ok) return <Unopened failure={opened.error} />;
  const sitting = opened.value;
  return (
    <div class="contents" style={hue(sitting.game.hue)}>
      <Boundary remedies={(retry) => <Remedies kept={sitting.kept} retry={retry} />}>
        <Playing sitting={sitting} />
      </Boundary>
    </div>
  );
}
