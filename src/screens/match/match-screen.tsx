import type { JSX } from 'preact';
import { hue } from '../../ui/hue';
import { lazy } from '../../ui/lazy';
import { useLoaded } from '../../ui/use-loaded';
import { Boundary } from '../boundary';
import { Playing } from './playing';
import { sit } from './sitting';

const Unopened = lazy(async () => (await import('./unopened')).Unopened);
const Remedies = lazy(async () => (await import('./unopened')).Remedies);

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
