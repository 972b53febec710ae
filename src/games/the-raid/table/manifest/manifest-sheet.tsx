import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../../machines/kit/lists';
import { Curtain } from '../../../../table/curtain';
import { Sheet } from '../../../../ui/sheet';
import { useManifestForm } from '../forms';
import type { SheetProps } from '../props';
import { ManifestForm } from './manifest-form';
import { Peek } from './peek';

export function ManifestSheet({ play, onClose }: SheetProps): JSX.Element {
  const { hasManifest, players, defender } = play.view;
  const form = useManifestForm(play);
  const [changing, setChanging] = useState(false);
  const { name } = at(players, defender);
  if (hasManifest && !changing && !form.value) {
    return <Peek play={play} name={name} onChange={() => setChanging(true)} onClose={onClose} />;
  }
  return (
    <Sheet title="The manifest" onClose={onClose}>
      <Curtain name={name} secret="the manifest" own={play.seat === defender}>
        {() => <ManifestForm play={play} onDone={onClose} />}
      </Curtain>
    </Sheet>
  );
}
