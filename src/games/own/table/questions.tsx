// The questions that the figures raise. The table and the result screen both ask them.
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Dispute, Own, TargetQuestion, VictoryQuestion, View } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import type { Play } from '../../game';
import { disputeWords, targetWords, victoryWords } from '../wording/questions';
import { ownerOf, valueWords } from '../wording/table';
import { sideHue } from './seating';
import { fieldOf, isFilled } from './sheet/cells';
import { enterFigure } from './sheet/use-entry';

/** A question that takes one row, so that the tiles and the pad stay where they are. */
function Row({ text, detail, children }: { text: string; detail: string; children: ComponentChildren }): JSX.Element {
  return (
    <div role="group" aria-label={text} data-question class="flex flex-auto flex-wrap gap-1">
      <p class="flex-[9_1_11rem] self-center px-1 text-sm leading-[1.05] text-muted tablet:text-lg">
        <b class="text-[1.15em] text-ink">{text}</b> {detail}
      </p>
      <div class="flex flex-auto flex-wrap gap-1 *:flex-auto! *:px-2">{children}</div>
    </div>
  );
}

/** Asks whether the match should follow a corrected figure that moves its end. */
function Target({ play, asked }: { play: Play<Own>; asked: TargetQuestion }): JSX.Element {
  const { follow, keep, ...words } = targetWords(play.view, asked);
  const keys = (
    <>
      <Key look="primary" caption={follow} onClick={() => play.submit({ type: 'follow-target' })} />
      <Key caption={keep} onClick={() => play.submit({ type: 'keep-rounds' })} />
    </>
  );
  if (play.phones) return <Row {...words} children={keys} />;
  return <Question {...words} class="text-lg *:last:min-h-14" children={keys} />;
}

/** Partners win together, so one claim stands for each side. */
function claimsBySide({ seats }: View, { claims }: VictoryQuestion): VictoryQuestion['claims'] {
  const teams = claims.map(({ seat }) => at(seats, seat).team);
  return claims.filter(({ seat }, place) => teams.indexOf(at(seats, seat).team) === place);
}

/** Asks whether a player has won at once. */
function Victory({ play, asked }: { play: Play<Own>; asked: VictoryQuestion }): JSX.Element {
  const { view } = play;
  const claims = claimsBySide(view, asked);
  const { text, detail, answers, deny } = victoryWords(view, claims);
  return (
    <Row text={text} detail={detail}>
      {claims.map(({ seat }, place) => (
        <Key
          key={seat}
          look="primary"
          style={claims.length > 1 ? sideHue(view, seat) : undefined}
          caption={answers[place]}
          onClick={() => play.submit({ type: 'claim', seat })}
        />
      ))}
      <Key caption={deny} onClick={() => play.submit({ type: 'deny', seats: asked.claims.map(({ seat }) => seat) })} />
    </Row>
  );
}

/** Asks which of the figures that phones gave for one cell is right. The answer is entered as any figure is. */
function Disputed({ play, dispute: { cell, figures } }: { play: Play<Own>; dispute: Dispute }): JSX.Element {
  const { view } = play;
  const field = fieldOf(view, cell);
  const answers = figures.map((figure) =>
    field.kind === 'held'
      ? { label: ownerOf(view, figure, field), at: { ...cell, seat: figure }, value: 1 }
      : { label: valueWords(field, figure), at: cell, value: figure },
  );
  const blank = isFilled(view, cell) ? [] : [{ label: valueWords(field, null), at: cell, value: null }];
  return (
    <Row {...disputeWords(view, cell)}>
      {[...answers, ...blank].map((answer) => (
        <Key
          key={answer.label}
          look="primary"
          caption={<span class="text-xl">{answer.label}</span>}
          onClick={() => enterFigure(play, answer.at, answer.value)}
        />
      ))}
    </Row>
  );
}

/** The view's first question, if it has one. A disputed figure comes first, as it may be what raised another. */
export function OpenQuestion({ play }: { play: Play<Own> }): JSX.Element | null {
  const { question: asked, disputes } = play.view;
  if (disputes[0]) return <Disputed play={play} dispute={disputes[0]} />;
  if (!asked) return null;
  return asked.code === 'victory' ? <Victory play={play} asked={asked} /> : <Target play={play} asked={asked} />;
}
