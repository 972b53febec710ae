import { Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { FigureField } from '../../../ui/figure-field';
import { Card } from '../../../ui/page';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { useLoaded } from '../../../ui/loading';
import { savedBeasts } from '../stored';
import { Disclosure } from './disclosure';
import type { Draft, DraftProps } from './draft';

const SIDES = [
  ['front', 'Threat in front'],
  ['side', 'At the sides'],
  ['rear', 'Behind'],
] as const;

export function BeastCard({ draft: { hasBeast, beast }, change }: DraftProps): JSX.Element {
  const saved = useLoaded(async () => [...(await savedBeasts.all()).values()], []) ?? [];
  const edit = (part: Partial<Draft['beast']>): void => change({ beast: { ...beast, ...part } });
  const { name, wounds, fury, threat } = beast;
  return (
    <Card title="MegaBeast">
      <Toggle label="Play with a MegaBeast" checked={hasBeast} onChange={(on) => change({ hasBeast: on })} />
      {hasBeast && (
        <>
          {saved.length > 1 && (
            <Choice
              label="Faced before"
              options={saved.map((card) => ({ value: card, label: card.name }))}
              value={saved.find((card) => card.name === name)}
              onChange={edit}
            />
          )}
          <div role="group" aria-label="MegaBeast" class="grid grid-cols-[minmax(0,1fr)_min(4.5rem,45%)] gap-2">
            <TextField
              label="Name"
              placeholder="MegaBeast"
              suggestions={['Stoorworm']}
              value={name}
              onInput={(text) => edit({ name: text })}
            />
            <FigureField label="Wounds" value={wounds} max={99} onChange={(value) => edit({ wounds: value })} />
          </div>
          <Disclosure title="Fury tokens and Threat Levels (optional)">
            <p class="text-muted">
              {wounds
                ? 'Tap each place in the Wounds bar that holds a Fury token. Place 1 is the last to go.'
                : 'Enter its Wounds to place Fury tokens.'}
            </p>
            <div class="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-0.5">
              {range(1, wounds ?? 0).map((place) => {
                const marked = fury.includes(place);
                return (
                  <Button
                    key={place}
                    look={marked ? 'primary' : 'plain'}
                    class="gap-0! px-0!"
                    aria-label={`Fury token in place ${place}`}
                    aria-pressed={marked}
                    onClick={() => edit({ fury: marked ? fury.filter((other) => other !== place) : [...fury, place] })}
                  >
                    {marked && <Flame size={16} />}
                    {place}
                  </Button>
                );
              })}
            </div>
            <div class="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] items-end gap-2">
              {SIDES.map(([id, label]) => (
                <FigureField
                  key={id}
                  label={label}
                  value={threat[id]}
                  max={20}
                  onChange={(value) => edit({ threat: { ...threat, [id]: value } })}
                />
              ))}
            </div>
          </Disclosure>
        </>
      )}
    </Card>
  );
}
