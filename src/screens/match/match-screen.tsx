import type { JSX } from 'preact';
import { isShared } from '../../match/matches';
import { hue } from '../../ui/hue';
import { lazy, useLoaded } from '../../ui/loading';
import { Boundary } from '../message';
import { openOrLeave } from './loaded-match';
import { Playing } from './playing';

const SharedPlaying = lazy(async () => (await import('../sharing/shared-playing')).SharedPlaying);
const Unopened = lazy(async () => (await import('./unopened')).Unopened);
const Remedies = lazy(async () => (await import('./unopened')).Remedies);

export function MatchScreen({ id }: { id: string }): JSX.Element | null {
  const opened = useLoaded(() => openOrLeave(id), [id]);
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
