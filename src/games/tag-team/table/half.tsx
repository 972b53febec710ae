import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { hidesOrder, owedBy, teamOf, type Play as CardPlay, type Proposal } from '../../../../machines/tag-team';
import { settings } from '../../../records/settings';
import { Pad } from '../../../table/keys';
import { hue } from '../../../ui/hue';
import { RemotePad } from '../phones/remote-pad';
import { stepKey } from '../phones/use-named-card';
import { caption } from '../wording/phase';
import { BuildStep } from './build-step';
import { CardGrid, CardPad } from './card-pads';
import { FighterTile } from './fighter-tile';
import { Explanation, LAYOUTS, type SeatProps } from './half-frame';
import { HandPad } from './hand-pad';
import { SeatQuestion } from './questions';
import { TurnCards } from './turn-cards';

interface Props extends SeatProps {
  proposal: Proposal;
  /** Whether the seat's next card is kept from this phone. */
  isHidden: boolean;
  /** The names of both cards that the large button resolves. */
  facing: readonly string[];
  /** The cards whose Instant bonus can be announced now. */
  instants: readonly CardPlay[];
}

/** One player's side: their two Fighters, and a question, their card, or keys that act on the selected Fighter. */
export function Half(props: Props): JSX.Element {
  const { play, seat, proposal, isHidden, facing, turn, opens, upsideDown } = props;
  const { view } = play;
  const team = teamOf(seat);
  const player = at(view.players, seat).name;
  const [selected, select] = useState(at(team, 0));
  const revealed = proposal.card;
  const mode = turn.modeOf(seat);
  const turnAsks = turn.question && 'seat' in turn.question && turn.question.seat === seat ? turn.question : undefined;
  const asks = turnAsks !== undefined || owedBy(view, seat) !== undefined;
  // Another phone's question or keys come to this one only when they are asked for, and only for this step.
  const [enteredFor, enterFor] = useState<string>();
  const step = [stepKey(view), asks].join();
  const isRemote = play.phones?.remoteSeats.includes(seat) === true && enteredFor !== step;
  const entering = view.step === 'fight' && !asks;
  const byHand = entering && (view.entry === 'direct' || mode === 'late' || mode === 'adjust');
  const isElsewhere = isRemote && !byHand && (asks || (entering ? isHidden || !revealed : !view.showsOrder[seat]));
  const grid = entering && !byHand && !isElsewhere && (mode === 'grid' || !revealed || isHidden);
  const late = byHand && mode === 'late';
  const asksScheme = !isElsewhere && turnAsks?.code === 'scheme-needed';
  const wholeDeck = asksScheme || (grid && (mode === 'grid' || !proposal.startingOnly));
  const faceDown = isHidden || (settings.value.faceDown && !turn.named.hasNamed(seat));
  const layout = LAYOUTS[wholeDeck ? 'deck' : grid || byHand ? 'keys' : 'roomy'];
  const marked = byHand ? selected : entering && !grid && !faceDown ? revealed?.place : undefined;
  const fighter = at(view.fighters, marked ?? selected);
  const { text, pending } =
    turnAsks && view.entry === 'cards'
      ? { text: `This Turn: ${facing.join(' against ')}.`, pending: true }
      : caption(view, seat, grid ? 'grid' : mode);

  const shown = !byHand && !pending && view.lastTurn?.cards;

  function keys(): JSX.Element {
    if (isElsewhere) return <RemotePad {...props} asks={asks} onEnterFor={() => enterFor(step)} />;
    if (!entering) {
      const order = hidesOrder(view, seat) ? undefined : proposal.order.map((each) => each?.card.name ?? 'Unknown');
      return <BuildStep {...props} order={order} instants={isRemote ? [] : props.instants} />;
    }
    if (byHand) return <HandPad {...props} fighter={fighter} late={late} />;
    if (grid || !revealed) {
      return (
        <CardGrid key={`${view.clock.round}.${view.clock.turn}`} {...props} proposal={proposal} faceDown={faceDown} />
      );
    }
    return <CardPad {...props} revealed={revealed} faceDown={faceDown} />;
  }

  return (
    <section aria-label={`${player}’s team`} class={`half ${upsideDown ? 'rotate-180' : ''}`}>
      <div class={`grid grid-cols-2 gap-[0.45em] ${layout.tiles}`}>
        {team.map((place) => (
          <FighterTile
            key={place}
            fighter={at(view.fighters, place)}
            trees={at(view.trees, place).flatMap(({ actions }) => actions)}
            small={wholeDeck}
            upsideDown={upsideDown}
            marked={place === marked}
            selects={byHand}
            onClick={() => (byHand ? select(place) : opens.fighter(place, 'correct'))}
          />
        ))}
      </div>
      {shown ? (
        <TurnCards
          view={view}
          cards={shown}
          seat={seat}
          brief={layout !== LAYOUTS.roomy}
          class={layout.cards}
          onExplain={(whose) => opens.explain(seat, whose, 'last')}
        />
      ) : (
        <Explanation
          seat={seat}
          player={player}
          text={(asks || (isRemote && !byHand)) && !pending && !view.lastTurn ? '' : text}
          muted={!pending && layout !== LAYOUTS.roomy}
          layout={layout}
        />
      )}
      {asks && !isElsewhere ? (
        <SeatQuestion {...props} />
      ) : (
        <Pad
          label={byHand ? `Actions for ${fighter.name}` : `${player}’s ${entering ? 'card' : 'Build step'}`}
          class={`relative rounded-xl ${layout.pad} ${late ? 'outline-2 -outline-offset-2 outline-ink outline-dashed' : ''}`}
          style={hue(fighter.board.hue)}
        >
          {keys()}
        </Pad>
      )}
    </section>
  );
}
