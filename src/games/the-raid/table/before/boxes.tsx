import { Package } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../../../machines/kit/lists';
import { Curtain } from '../../../../table/curtain';
import { Button } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import { ManifestForm } from '../manifest/manifest-form';
import { mayEnterFor, seatsHere } from '../own-phone';
import type { PlayProps, SheetProps } from '../props';
import type { StepProps } from './frame';
import { DieCard } from './tiles';

export function Boxes({ play }: StepProps): JSX.Element {
  return (
    <>
      <div class="tile flex flex-wrap justify-center gap-3 rounded-3xl py-8" aria-hidden="true">
        {range(1, 4).map((box) => (
          <Package key={box} size={60} strokeWidth={1.25} class={box > 2 ? 'opacity-35' : ''} />
        ))}
      </div>
      <DieCard label="The D3" sides={3} onRoll={(roll) => play.submit({ type: 'boxes', roll })}>
        Tap your D3 roll, before adding 1
      </DieCard>
    </>
  );
}

function FormSheet({ play, onClose }: SheetProps): JSX.Element {
  return (
    <Sheet title="The manifest" onClose={onClose}>
      <ManifestForm play={play} onDone={onClose} />
    </Sheet>
  );
}

/** On the defender's own phone the form opens at once. */
function OwnManifest({ play }: PlayProps): JSX.Element {
  const [open, setOpen] = useState(true);
  return (
    <>
      <Button look="tinted" large onClick={() => setOpen(true)}>
        <Package /> Write the manifest
      </Button>
      {open && <FormSheet play={play} onClose={() => setOpen(false)} />}
    </>
  );
}

/**
 * The form is a sheet, so that the large button can't skip the step while it is open. Closing it draws the curtain
 * again.
 */
export function Manifest({ play }: StepProps): JSX.Element {
  const { players, defender } = play.view;
  const [closings, setClosings] = useState(0);
  const [isWantedHere, setWantedHere] = useState(false);
  const { name } = at(players, defender);
  if (play.seat === defender) return <OwnManifest play={play} />;
  if (!seatsHere(play).includes(defender) && !(isWantedHere && mayEnterFor(play, defender))) {
    return (
      <>
        <p class="px-1 text-xl font-bold">{name} writes the manifest on their own phone.</p>
        {mayEnterFor(play, defender) && <Button onClick={() => setWantedHere(true)}>Use this phone instead</Button>}
      </>
    );
  }
  return (
    <Curtain key={closings} name={name} secret="the manifest">
      {() => <FormSheet play={play} onClose={() => setClosings(closings + 1)} />}
    </Curtain>
  );
}
