import type { JSX } from 'preact';
import type { Own, TargetQuestion as Asked } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import type { Play } from '../../game';
import { figure } from '../wording/table';

/** Asks whether the match should follow a corrected figure that moves its end. */
export function TargetQuestion({ play, asked }: { play: Play<Own>; asked: Asked }): JSX.Element {
  const { definition, step } = play.view;
  const target = figure(definition.target ?? 0);
  const clears = definition.fields.some(({ when }) => when === 'end') ? ' The final count is then taken again.' : '';
  const [text, detail, follow, keep] =
    asked.code === 'not-over'
      ? [
          'Play on?',
          `With the correction, nobody has reached ${target}.${clears}`,
          `Start round ${asked.round + 1}`,
          'Stop here',
        ]
      : [
          `End after round ${asked.round}?`,
          `With the correction, ${target} was reached in that round, so later rounds wouldn’t count.`,
          `End after round ${asked.round}`,
          step === 'play' || step === 'scoring' ? 'Play on' : 'Keep every round',
        ];
  return (
    <Question text={text} detail={detail} class="text-lg *:last:min-h-14">
      <Key look="primary" caption={follow} onClick={() => play.submit({ type: 'follow-target' })} />
      <Key caption={keep} onClick={() => play.submit({ type: 'keep-rounds' })} />
    </Question>
  );
}
