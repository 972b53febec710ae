import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import { TESTS, type Test } from '../../../../machines/the-raid/battle/end-phase';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import type { Play } from '../../game';
import { TEST_RESULTS } from '../wording/names';
import { sideHue } from './look';

function asking(test: Test, name: string, onHomeTurf: boolean): { text: string; detail: string } {
  if (test === 'fleeing') return { text: `Does ${name} flee?`, detail: 'Make a Cool check.' };
  if (test === 'recovery') return { text: `Does ${name} recover?`, detail: 'Roll an Injury dice.' };
  return { text: `Does ${name} rally?`, detail: onHomeTurf ? 'Cool check, +1 for Home Turf.' : 'Make a Cool check.' };
}

/** The fighters who still owe a test in this step of the End phase. */
export function DueFighters({ play, test }: { play: Play<TheRaid>; test: Test }): JSX.Element {
  const { view } = play;
  const waiting = view.due[test].map((index) => at(view.fighters, index));
  return (
    <div class="col-span-2 grid grid-cols-1 gap-1 border-b border-line pb-1.5">
      {waiting.length === 0 && <p class="p-2 text-center text-lg font-bold">No more tests in this step.</p>}
      {waiting.map(({ index, name, seat }) => (
        <Question
          key={index}
          {...asking(test, name, seat === view.defender)}
          class="rounded-xl bg-surface p-1.5"
          style={sideHue(view, seat)}
        >
          {TESTS[test].map((result) => (
            <Key
              key={result}
              caption={TEST_RESULTS[result]}
              class="basis-[5em]!"
              aria-label={`${name}: ${TEST_RESULTS[result]}`}
              onClick={() => play.submit({ type: 'test', index, result })}
            />
          ))}
        </Question>
      ))}
    </div>
  );
}
