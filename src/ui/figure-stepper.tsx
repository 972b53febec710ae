import { Minus, Plus } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button';
import { FigureField } from './figure-field';
import { REPEATS } from './taps';

/** A figure that may be blank, tapped up and down or typed. */
export function FigureStepper(field: ComponentProps<typeof FigureField>): JSX.Element {
  const { label, value, max, onChange } = field;
  // A tap starts the field afresh, so that nothing typed into it hides the new figure.
  const [taps, setTaps] = useState(0);

  function key(by: 1 | -1): JSX.Element {
    const next = (value ?? 0) + by;
    return (
      <Button
        aria-label={`${label}: ${by > 0 ? 'more' : 'less'}`}
        class="min-h-12"
        disabled={by < 0 ? next < 0 : next > max}
        {...REPEATS}
        onClick={() => {
          setTaps(taps + 1);
          onChange(next);
        }}
      >
        {by > 0 ? <Plus size={20} /> : <Minus size={20} />}
      </Button>
    );
  }

  return (
    <div class="snug figure-stepper">
      {key(-1)}
      <FigureField key={taps} {...field} />
      {key(1)}
    </div>
  );
}
