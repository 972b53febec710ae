import type { JSX } from 'preact';
import { isShared } from '../../match/matches';
import { isDeleted } from '../../storage/summaries';
import { hue } from '../../ui/hue';
import { lazy, useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Boundary } from '../boundary';
import { Playing } from './playing';
import { loadMatch } from './loaded-match';

const SharedPlaying = lazy(async () => (await import('../sharing/shared-playing')).SharedPlaying);
const Unopened = lazy(async () => (await import('./unopened')).Unopened);
const Remedies = lazy(async () => (await import('./unopened')).Remedies);

/** Back, after deleting a match, arrives at its table. That place in the browser's history becomes home. */
async function loadUnlessDeleted(id: string): Promise<Awaited<ReturnType<typeof loadMatch>> | undefined> {
  const [opened, deleted] = await Promise.all([loadMatch(id), isDeleted(id)]);
  // An erased match still counts as deleted while that mark waits to be saved.
  if (!deleted || (!opened.ok && opened.error.code === 'missing')) return opened;
  navigate('#/', 'replace');
  notify('That match is deleted. History can restore it.');
  return undefined;
}

export function MatchScreen({ id }: { id: string }): JSX.Element | null {
  const opened = useLoaded(() => loadUnlessDeleted(id), [id]);
  if (!opened) return null;
  if (!opened.ok) return <Unopened failure={opened.error} />;
  const loaded = opened.value;
  return (
    <div class="contents" style={hue(loaded.game.hue)}>
      <Boundary remedies={(retry) => <Remedies live={loaded.live} retry={retry} />}>
        {isShared(loaded.live) ? <SharedPlaying loaded={loaded} /> : <Playing loaded={loaded} />}
      </Boundary>
    </div>
  );
}
