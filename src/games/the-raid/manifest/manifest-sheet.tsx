import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import { Curtain } from '../../../table/curtain';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { ManifestForm } from './manifest-form';
import { Peek } from './peek';

export function ManifestSheet({ play, onClose }: { play: Play<TheRaid>; onClose: () => void }): JSX.Element {
  const { hasManifest, players, defender } = play.view;
  const [writing, setWriting] = useState(!hasManifest);
  const { name } = at(players, defender);
  if (!writing) return <Peek play={play} name={name} onChange={() => setWriting(true)} onClose={onClose} />;
  return (
    <Sheet title="The manifest" onClose={onClose}>
      <Curtain name={name} secret="the manifest">
        {() => <ManifestForm play={play} onSealed={onClose} />}
      </Curtain>
    </Sheet>
  );
}
