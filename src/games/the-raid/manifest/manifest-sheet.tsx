import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Curtain } from '../../../ui/curtain';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { ManifestForm } from './manifest-form';
import { Peek } from './peek';

export function ManifestSheet({ play, onClose }: { play: Play<TheRaid>; onClose: () => void }): JSX.Element {
  const { hasManifest, players, defender } = play.view;
  const [writing, setWriting] = useState(!hasManifest);
  const { name } = at(players, defender);
  return (
    <Sheet title="The manifest" onClose={onClose}>
      {writing ? (
        <Curtain name={name} secret="the manifest">
          {() => <ManifestForm play={play} onSealed={onClose} />}
        </Curtain>
      ) : (
        <>
          <p class="text-lg">Only {name} should look. It hides again when you let go.</p>
          <Peek play={play} />
          <Button onClick={() => setWriting(true)}>
            <Pencil size={18} /> Change the manifest
          </Button>
        </>
      )}
    </Sheet>
  );
}
