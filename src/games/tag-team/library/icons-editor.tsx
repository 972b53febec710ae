import type { JSX } from 'preact';
import type { Board, Effect, Icon } from '../../../../machines/tag-team';
import { Choice } from '../../../ui/choice';
import { ListEditor } from '../../../ui/list-editor';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';

const GAIN = { kind: 'power', amount: 1, to: 'self' } as const;

/** The effects that this board could have, each as it starts when chosen. */
function effectsFor({ faces, counters, tokens }: Board): { label: string; effect: Effect }[] {
  const twoSided = tokens.findIndex((token) => token.twoSided);
  const offers: (false | { label: string; effect: Effect })[] = [
    { label: 'Power', effect: GAIN },
    { label: 'Partner’s Power', effect: { ...GAIN, to: 'partner' } },
    { label: 'Return', effect: { kind: 'return', hp: 1 } },
    { label: 'Reminder', effect: { kind: 'reminder', text: 'an icon triggers' } },
    counters.some(({ countsSchemes }) => countsSchemes) && { label: 'Scheme', effect: { kind: 'scheme' } },
    faces.length > 1 && { label: 'Flip', effect: { kind: 'flip', face: 1 } },
    twoSided >= 0 && { label: 'Turn token', effect: { kind: 'turn-token', token: twoSided } },
  ];
  return offers.filter((offer) => offer !== false);
}

function sort(effect: Effect): string {
  return effect.kind === 'power' ? effect.to : effect.kind;
}

interface Props {
  noun: string;
  board: Board;
  icons: readonly Icon[];
  min: number;
  max: number;
  onChange: (icons: Icon[]) => void;
}

/** The icons on a Health track or a counter. */
export function IconsEditor({ noun, board, icons, min, max, onChange }: Props): JSX.Element {
  const offers = effectsFor(board);
  return (
    <ListEditor<Icon> noun={noun} items={icons} blank={() => ({ at: max, effect: GAIN })} onChange={onChange}>
      {({ at, effect }, edit) => (
        <>
          <Stepper label="On space" min={min} max={max} value={at} onChange={(space) => edit({ at: space })} />
          <Choice
            label="Effect"
            hideLabel
            options={offers.map((offer) => ({ value: offer.effect, label: offer.label }))}
            value={offers.find((offer) => sort(offer.effect) === sort(effect))?.effect}
            onChange={(chosen) => edit({ effect: chosen })}
          />
          {effect.kind === 'power' && (
            <Stepper
              label="Power gained"
              min={-9}
              value={effect.amount}
              onChange={(amount) => edit({ effect: { ...effect, amount } })}
            />
          )}
          {effect.kind === 'return' && (
            <Stepper
              label="Returns to HP"
              min={1}
              value={effect.hp}
              onChange={(hp) => edit({ effect: { ...effect, hp } })}
            />
          )}
          {effect.kind === 'reminder' && (
            <TextField label="Reminder" value={effect.text} onInput={(text) => edit({ effect: { ...effect, text } })} />
          )}
        </>
      )}
    </ListEditor>
  );
}
