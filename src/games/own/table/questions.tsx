// The questions that the figures raise. The table and the result screen both ask them.
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Own, TargetQuestion, VictoryQuestion, View } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import type { Play } from '../../game';
import { targetWords, victoryWords } from '../wording/questions';
import { sideHue } from './seating';

/** Asks whether the match should follow a corrected figure that moves its end. */
function Target({ play, asked }: { play: Play<Own>; asked: TargetQuestion }): JSX.Element {
  const { text, detail, follow, keep } = targetWords(play.view, asked);
  return (
    <Question text={text} detail={detail} class="text-lg *:last:min-h-14">
      <Key look="primary" caption={follow} onClick={() => play.submit({ type: 'follow-target' })} />
      <Key caption={keep} onClick={() => play.submit({ type: 'keep-rounds' })} />
    </Question>
  );
}

/** Partners win together, so one claim stands for each side. */
function claimsBySide({ seats }: View, { claims }: VictoryQuestion): VictoryQuestion['claims'] {
  const teams = claims.map(({ seat }) => at(seats, seat).team);
  return claims.filter(({ seat }, place) => teams.indexOf(at(seats, seat).team) === place);
}

/** Asks whether a player has won at once. It takes one row, so that the tiles stay where they are. */
function Victory({ play, asked }: { play: Play<Own>; asked: VictoryQuestion }): JSX.Element {
  const { view } = play;
  const claims = claimsBySide(view, asked);
  const { text, detail, answers, deny } = victoryWords(view, claims);
  return (
    <div role="group" aria-label={text} data-question class="flex flex-auto flex-wrap gap-1">
      <p class="flex-[9_1_11rem] self-center px-1 text-sm leading-[1.05] text-muted tablet:text-lg">
        <b class="text-[1.15em] text-ink">{text}</b> {detail}
      </p>
      <div class="flex flex-auto flex-wrap gap-1 *:flex-auto! *:px-2">
        {claims.map(({ seat }, place) => (
          <Key
            key={seat}
            look="primary"
            style={claims.length > 1 ? sideHue(view, seat) : undefined}
            caption={answers[place]}
            onClick={() => play.submit({ type: 'claim', seat })}
          />
        ))}
        <Key
          caption={deny}
          onClick={() => play.submit({ type: 'deny', seats: asked.claims.map(({ seat }) => seat) })}
        />
      </div>
    </div>
  );
}

/** The view's question, if it has one: about a target that has moved, or about winning at once. */
export function OpenQuestion({ play }: { play: Play<Own> }): JSX.Element | null {
  const asked = play.view.question;
  if (!asked) return null;
  return asked.code === 'victory' ? <Victory play={play} asked={asked} /> : <Target play={play} asked={asked} />;
}
