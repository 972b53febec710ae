import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import type { Condition } from '../../../../machines/the-raid/fighters';
import type { FighterView } from '../../../../machines/the-raid/view';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { sideHue } from './look';

type FighterTest = 'fleeing' | 'recovery' | 'rally';

const ASKS: Record<FighterTest, string> = {
  fleeing: 'Cool check, or flee',
  recovery: 'Roll an Injury dice',
  rally: 'Cool check to rally',
};

/** How a test can turn out. A result with no change leaves the fighter as they are. */
function results(test: FighterTest, { fleshWounds }: FighterView): [string, Partial<Condition>?][] {
  if (test === 'fleeing') return [['Stays'], ['Flees', { status: 'fled' }]];
  if (test === 'rally') return [['Rallies', { broken: false }], ['Stays Broken']];
  return [
    ['Flesh Wound', { status: 'pinned', fleshWounds: fleshWounds + 1 }],
    ['Stays down'],
    ['Out of Action', { status: 'out-of-action' }],
  ];
}

interface Props {
  play: Play<TheRaid>;
  test: FighterTest;
  onMark: (index: number, change: Partial<Condition>) => void;
}

/** The fighters who owe a test in this step of the End phase. */
export function DueFighters({ play: { view }, test, onMark }: Props): JSX.Element {
  const [unchanged, setUnchanged] = useState<readonly number[]>([]);
  const waiting = view.due[test].map((index) => at(view.fighters, index));
  return (
    <ul aria-label="Tests due" class="col-span-2 grid grid-cols-1 gap-1 border-b border-line pb-1.5">
      {waiting.length === 0 && <li class="p-2 text-center text-lg font-bold">No more tests in this step.</li>}
      {waiting.map((fighter) => {
        const { index, name, seat } = fighter;
        return (
          <li key={index} class="grid grid-cols-1 gap-1 rounded-xl bg-surface p-1.5" style={sideHue(view, seat)}>
            <p class="px-1 leading-tight text-muted">
              <b class="mr-1 text-tint">
                <SeatMark seat={seat} class="inline size-3 align-baseline" /> {name}
              </b>{' '}
              {ASKS[test]}
              {test === 'rally' && seat === view.defender && ', +1 for Home Turf'}
            </p>
            <div class="flex flex-wrap gap-1">
              {results(test, fighter).map(([label, change]) => (
                <Button
                  key={label}
                  class="flex-[1_1_5em] px-1!"
                  look={!change && unchanged.includes(index) ? 'primary' : 'plain'}
                  aria-label={`${name}: ${label}`}
                  aria-pressed={change ? undefined : unchanged.includes(index)}
                  onClick={() => (change ? onMark(index, change) : setUnchanged([...unchanged, index]))}
                >
                  {label}
                </Button>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
