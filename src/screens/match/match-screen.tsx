import type { JSX } from 'preact';
import { hue } from '../../ui/hue';
import { lazy, useLoaded } from '../../ui/loading';
import { Boundary } from '../boundary';
import { Playing } from './playing';
import { loadMatch } from './loaded-match';

const Unopened = lazy(async () => (await import('./unopened')).Unopened);
const Remedies = lazy(async () => (await import('./unopened')).Remedies);

export function MatchScreen({ id }: { id: string }): JSX.Element | null {
  const opened = useLoaded(() => loadMatch(id), [id]);
  if (!opened) return null;
  if (!opened.ok) return <Unopened failure={opened.error} />;
  const loaded = opened.value;
  return (
    <div class="contents" style={hue(loaded.game.hue)}>
      <Boundary remedies={(retry) => <Remedies live={loaded.live} retry={retry} />}>
        <Playing loaded={loaded} />
      </Boundary>
    </div>
  );
}
