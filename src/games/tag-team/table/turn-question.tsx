import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { bySeat, teamOf, type Answers, type TurnQuestion as Asked, type View } from '../../../../machines/tag-team';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { hue } from '../../../ui/hue';
import { SCHEME_NAMES } from '../wording/card-actions';
import { ActionIcon } from './signs';

export const TALL = 'min-h-14!';

interface Props {
  view: View;
  question: Asked;
  /** What has been said so far. */
  answers: Answers;
  onAnswer: (answers: Answers) => void;
  onCancel?: () => void;
}

/** Something about a Turn's cards that only a player can know. */
export function TurnQuestion({ view, question, answers, onAnswer, onCancel }: Props): JSX.Element {
  const { seat } = question;
  if (question.code === 'scheme-needed') {
    const { known, options } = question;
    return (
      <Question
        text={known.length > 0 ? 'And the next Scheme?' : 'Which Scheme was revealed?'}
        class={`flex-auto ${onCancel ? 'gap-0!' : ''}`}
        onCancel={onCancel}
      >
        {options.map((id) => (
          <Key
            key={id}
            look="tinted"
            class="basis-[30%]! px-1 text-[0.8em]"
            caption={SCHEME_NAMES[id]}
            onClick={() => onAnswer({ ...answers, schemes: [...known, id] })}
          />
        ))}
      </Question>
    );
  }
  if (question.code === 'star-needed') {
    const say = (starred: boolean): void => onAnswer({ ...answers, starred: bySeat(answers.starred, seat, starred) });
    return (
      <Question text={`Does this ${question.name} have the star?`} onCancel={onCancel}>
        <Key look="tinted" class={TALL} caption="Starting Card" onClick={() => say(true)}>
          <ActionIcon name="star" />
        </Key>
        <Key class={TALL} caption="A plain copy" onClick={() => say(false)} />
      </Question>
    );
  }
  return (
    <Question text="Which opponent?" detail="HP doesn’t settle the card’s target." onCancel={onCancel}>
      {teamOf(1 - seat).map((place) => {
        const { name, board } = at(view.fighters, place);
        return (
          <Key
            key={place}
            look="tinted"
            class={TALL}
            style={hue(board.hue)}
            caption={place === question.active ? 'Active' : 'Partner'}
            onClick={() => onAnswer({ ...answers, targets: bySeat(answers.targets, seat, place) })}
          >
            {name}
          </Key>
        );
      })}
    </Question>
  );
}
