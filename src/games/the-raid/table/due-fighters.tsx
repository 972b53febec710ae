import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { TESTS, type FighterView, type Test } from '../../../../machines/the-raid';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { TEST_RESULTS } from '../wording/names';
import { sideHue } from './look';
import type { PlayProps } from './props';

function asking(test: Test, fighter: FighterView, onHomeTurf: boolean): { text: string; detail: string } {
  const { name } = fighter;
  if (test === 'recovery') return { text: `Does ${name} recover?`, detail: 'Roll an Injury dice.' };
  const [verb, passes, target] =
    test === 'rally' ? ['rally', 'Rallies', fighter.rallies] : ['flee', 'Stays', fighter.stays];
  const hasBonus = test === 'rally' && onHomeTurf;
  const known = `${passes} on ${target}+ with 2D6${hasBonus ? ', counting Home Turf' : ''}.`;
  const unknown = hasBonus ? 'Cool check, +1 for Home Turf.' : 'Make a Cool check.';
  return { text: `Does ${name} ${verb}?`, detail: target === null ? unknown : known };
}

/** The fighters who still owe a test in this step of the End phase. */
export function DueFighters({ play, test }: PlayProps & { test: Test }): JSX.Element {
  const { view } = play;
  const waiting = view.due[test].map((index) => at(view.fighters, index));
  return (
    <div class="col-span-2 grid grid-cols-1 gap-1 border-b border-line pb-1.5">
      {waiting.length === 0 && <p class="p-2 text-center text-lg font-bold">No more tests in this step.</p>}
      {waiting.map(({ index, name, seat }) => (
        <Question
          key={index}
          {...asking(test, at(view.fighters, index), seat === view.home)}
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
