import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { isTest, TESTS, type FighterView, type Test } from '../../../../machines/the-raid';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { TEST_RESULTS } from '../wording/names';
import { sideHue } from './look';
import { mayEnterFor, OwnerNote, seatsHere } from './own-phone';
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

/** The tests that a correction has left over from the last round, and those of this step of the End phase. */
export function DueFighters({ play }: PlayProps): JSX.Element | null {
  const { view } = play;
  const { step, due } = view;
  const waiting = [
    ...due.missedTests.map((each) => ({ ...each, type: 'missed-test' as const })),
    ...(isTest(step) ? due[step].map((index) => ({ index, test: step, type: 'test' as const })) : []),
  ];
  const isHere = ({ index }: { index: number }): boolean => seatsHere(play).includes(at(view.fighters, index).seat);
  if (waiting.length === 0 && !isTest(step)) return null;
  return (
    <div class="col-span-2 grid grid-cols-1 gap-1 border-b border-line pb-1.5">
      {waiting.length === 0 && <p class="p-2 text-center text-lg font-bold">No more tests in this step.</p>}
      {waiting
        .toSorted((a, b) => Number(isHere(b)) - Number(isHere(a)))
        .map(({ index, test, type }) => {
          const fighter = at(view.fighters, index);
          const { text, detail } = asking(test, fighter, fighter.seat === view.home);
          return (
            <Question
              key={`${type} ${test} ${index}`}
              text={text}
              detail={type === 'test' ? detail : `This test was missed in the last End phase. ${detail}`}
              class="rounded-xl bg-surface p-1.5"
              style={sideHue(view, fighter.seat)}
            >
              {!mayEnterFor(play, fighter.seat) ? (
                <OwnerNote play={play} seat={fighter.seat} />
              ) : (
                TESTS[test].map((result) => (
                  <Key
                    key={result}
                    caption={TEST_RESULTS[result]}
                    class="basis-[5em]!"
                    aria-label={`${fighter.name}: ${TEST_RESULTS[result]}`}
                    onClick={() => play.submit({ type, index, result })}
                  />
                ))
              )}
            </Question>
          );
        })}
    </div>
  );
}
