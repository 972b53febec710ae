import type { JSX } from 'preact';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import {
  bySeat,
  GAME_ID,
  owedBy,
  Rulings,
  teamOf,
  type Answers,
  type Board,
  type FighterView,
  type RulingId,
  type TagTeam,
  type TurnQuestion as Asked,
  type View,
} from '../../../../machines/tag-team';
import { rememberRuling } from '../../../records/rulings';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Button } from '../../../ui/button';
import { roll } from '../../../ui/chance';
import { hue } from '../../../ui/hue';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { SCHEME_NAMES } from '../wording/card-actions';
import { RULINGS } from '../wording/rulings';
import type { SeatProps } from './half-frame';
import { ActionIcon } from './signs';
import { useTrees } from './trees';

const TALL = 'min-h-14!';

interface TurnProps {
  view: View;
  question: Asked;
  /** What has been said so far. */
  answers: Answers;
  onAnswer: (answers: Answers) => void;
  onCancel?: () => void;
}

/** Something about a Turn's cards that only a player can know. */
export function TurnQuestion({ view, question, answers, onAnswer, onCancel }: TurnProps): JSX.Element {
  const { seat } = question;
  if (question.code === 'scheme-needed') {
    const { known, options, cause, place } = question;
    const { name } = at(view.fighters, place);
    const why = {
      card: `${name}’s card Unleashes it.`,
      icon: `${name} reached an icon on the track.`,
      scheme: 'The last Scheme Unleashes it.',
    }[cause];
    return (
      <Question
        text={known.length > 0 ? 'And the next Scheme?' : 'Which Scheme was revealed?'}
        detail={why}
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
  if (question.code === 'order-needed') {
    const { name } = at(view.fighters, at(view.fighters, question.place).partner);
    const say = (both: boolean): void =>
      onAnswer({ ...answers, afterPartner: bySeat(answers.afterPartner, seat, both) });
    return (
      <Question text={`Were your last two cards both ${name}’s?`} onCancel={onCancel}>
        <Key look="tinted" class={TALL} caption="Yes, both" onClick={() => say(true)} />
        <Key class={TALL} caption="No" onClick={() => say(false)} />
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

interface TrackProps {
  board: Board;
  faces: readonly number[];
  onChoose: (face: number) => void;
}

export function TrackQuestion({ board, faces, onChoose }: TrackProps): JSX.Element {
  return (
    <Question text={`${board.name}: which track?`} style={hue(board.hue)}>
      {faces.map((face) => {
        const { name, track } = at(board.faces, face);
        return (
          <Key
            key={face}
            look="tinted"
            class={TALL}
            caption={track && `${track.max} HP`}
            aria-label={`${board.name}: put ${name} in play`}
            onClick={() => onChoose(face)}
          >
            {name}
          </Key>
        );
      })}
    </Question>
  );
}

/** The question for a Fighter whose player must choose the next Health track. */
export function owedTrack(play: Play<TagTeam>, { place, board, facesOnOffer }: FighterView): JSX.Element {
  return (
    <TrackQuestion
      board={board}
      faces={facesOnOffer}
      onChoose={(face) => play.submit({ type: 'track', place, face })}
    />
  );
}

function SideQuestion({ play, token }: SeatProps & { token: FighterView['tokens'][number] }): JSX.Element {
  const { owner: target, index, name, sides = [] } = token;
  const say = (turned: boolean): void =>
    void play.submit({ type: 'correct', correction: { field: 'side', target, token: index, turned } });
  return (
    <Question text={`Toss the ${name}. Which side is up?`} style={hue(at(play.view.fighters, target).board.hue)}>
      {sides.map((side, back) => (
        <Key key={side} look="tinted" class={TALL} caption={side} onClick={() => say(back === 1)} />
      ))}
      <Key class={TALL} caption="Toss for me" onClick={() => say(roll(2) === 2)} />
    </Question>
  );
}

function TreesQuestion({ play, opens, fighter }: SeatProps & { fighter: FighterView }): JSX.Element {
  const { place, name, board } = fighter;
  const { changed, leaveAsTheyAre } = useTrees(play, place);
  return (
    <Question text={`What did ${name}’s Ancient Knowledge give?`} style={hue(board.hue)}>
      <Key
        look="tinted"
        class={TALL}
        caption={changed ? 'Finish your list' : 'Update the Trees'}
        aria-haspopup="dialog"
        onClick={() => opens.trees(place)}
      >
        <ActionIcon name="tree" />
      </Key>
      <Key class={TALL} caption={changed ? 'Drop it: no change' : 'No change'} onClick={leaveAsTheyAre} />
    </Question>
  );
}

/** The question that one seat must answer. It takes the place of their pad. */
export function SeatQuestion(props: SeatProps): JSX.Element | null {
  const { play, seat, turn } = props;
  const { question } = turn;
  if (question && question.code !== 'ruling-needed' && question.seat === seat) {
    return (
      <TurnQuestion
        view={play.view}
        question={question}
        answers={turn.answers}
        onAnswer={turn.answer}
        onCancel={turn.cancel}
      />
    );
  }
  const owed = owedBy(play.view, seat);
  if (!owed) return null;
  const fighter = at(play.view.fighters, owed.place);
  if (owed.code === 'trees-needed') return <TreesQuestion {...props} fighter={fighter} />;
  if (owed.code === 'track-needed') return owedTrack(play, fighter);
  const tossed = fighter.tokens.find(({ unseen, owner }) => unseen && owner === owed.place);
  return tossed ? <SideQuestion {...props} token={tossed} /> : null;
}

interface RulingProps {
  ruling: RulingId;
  /** False if the ruling was refused. */
  onRule: (rulings: Rulings) => boolean;
  onClose: () => void;
}

export function RulingSheet({ ruling, onRule, onClose }: RulingProps): JSX.Element {
  const asked = RULINGS.find(({ id }) => id === ruling);
  if (!asked) throw new Error(`No question for the ruling ${ruling}`);

  function choose(value: string): void {
    if (onRule(v.parse(Rulings, { [ruling]: value }))) rememberRuling(GAME_ID, ruling, value);
  }

  return (
    <Sheet title="This Turn needs a ruling" onClose={onClose}>
      <Question text={asked.question} class="text-xl">
        {asked.options.map(({ value, label }, index) => (
          <Button
            key={value}
            large
            class="mt-1 w-full"
            look={index === 0 ? 'primary' : 'plain'}
            onClick={() => choose(value)}
          >
            {label}
          </Button>
        ))}
      </Question>
      <p class="text-muted">
        The rulebook doesn’t say, so check your Fighters’ Guide. Your answer is remembered, and Settings can change it
        for later Fights.
      </p>
    </Sheet>
  );
}
