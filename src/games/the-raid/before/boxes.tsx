import { Package } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../../machines/kit/lists';
import { Curtain } from '../../../table/curtain';
import { Sheet } from '../../../ui/sheet';
import { ManifestForm } from '../manifest/manifest-form';
import { gangName } from '../wording/names';
import { Frame, type StepProps } from './frame';
import { DieCard } from './tiles';

export function Boxes(props: StepProps): JSX.Element {
  const { play } = props;
  const lead = `${gangName(play.view, play.view.defender)} defends, and prepares D3+1 stash boxes.`;
  return (
    <Frame {...props} lead={lead} next="Roll for the boxes">
      <div class="tile flex flex-wrap justify-center gap-3 rounded-3xl py-8" aria-hidden="true">
        {range(1, 4).map((box) => (
          <Package key={box} size={60} strokeWidth={1.25} class={box > 2 ? 'opacity-35' : ''} />
        ))}
      </div>
      <DieCard label="The D3" sides={3} onRoll={(roll) => play.submit({ type: 'boxes', roll })}>
        Tap your D3 roll, before adding 1
      </DieCard>
    </Frame>
  );
}

/** The form is a sheet, so that the large button can't skip the step while a manifest is half written. */
export function Manifest(props: StepProps): JSX.Element {
  const { play } = props;
  const { boxes, players, defender } = play.view;
  const [closings, setClosings] = useState(0);
  const lead = `Number ${boxes.length} boxes. Only the defender knows what they hold.`;
  return (
    <Frame {...props} lead={lead} next="Leave it for later">
      <Curtain key={closings} name={at(players, defender).name} secret="the manifest">
        {() => (
          <Sheet title="The manifest" onClose={() => setClosings(closings + 1)}>
            <ManifestForm play={play} />
          </Sheet>
        )}
      </Curtain>
    </Frame>
  );
}
