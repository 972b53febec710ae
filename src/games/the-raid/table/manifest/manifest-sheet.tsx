import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Curtain } from '../../../../table/curtain';
import { Button } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import { useManifestForm } from '../forms';
import { mayEnterFor, playerName } from '../own-phone';
import type { SheetProps } from '../props';
import { manifestHere } from './held';
import { ManifestForm } from './manifest-form';
import { Peek } from './peek';

export function ManifestSheet({ play, onClose }: SheetProps): JSX.Element {
  const { hasManifest, defender } = play.view;
  const form = useManifestForm(play);
  const [changing, setChanging] = useState(false);
  const name = playerName(play, defender);
  if (!mayEnterFor(play, defender)) {
    return (
      <Sheet title="The manifest" onClose={onClose}>
        <p class="text-lg">
          {hasManifest ? `It stays on ${name}’s phone until the reveal.` : `${name} writes it on their own phone.`}
        </p>
        {hasManifest && (
          <p class="text-muted">
            If that phone is lost, {name} takes the seat on another one, or the host removes it under Phones. {name}{' '}
            then enters the manifest again.
          </p>
        )}
      </Sheet>
    );
  }
  if (hasManifest && !changing && !form.value) {
    if (manifestHere(play))
      return <Peek play={play} name={name} onChange={() => setChanging(true)} onClose={onClose} />;
    return (
      <Sheet title="The manifest" onClose={onClose}>
        <p class="text-lg">The manifest was sealed on another phone, and only that phone can reveal it.</p>
        <p class="text-muted">If that phone is lost or has left, {name} enters it again here. The log will say so.</p>
        <Button look="tinted" large onClick={() => setChanging(true)}>
          Enter it again
        </Button>
      </Sheet>
    );
  }
  return (
    <Sheet title="The manifest" onClose={onClose}>
      <Curtain name={name} secret="the manifest" own={play.seat === defender}>
        {() => <ManifestForm play={play} onDone={onClose} />}
      </Curtain>
    </Sheet>
  );
}
