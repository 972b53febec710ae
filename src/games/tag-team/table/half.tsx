import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { owedBy, teamOf, type Play as CardPlay, type Proposal } from '../../../../machines/tag-team';
import { settings } from '../../../records/settings';
import { Pad } from '../../../table/keys';
import { hue } from '../../../ui/hue';
import { caption } from '../wording/phase';
import { BuildStep } from './build-step';
import { CardGrid, CardPad } from './card-pads';
import { FighterTile } from './fighter-tile';
import { Explanation, LAYOUTS, type SeatProps } from './half-frame';
import { HandPad } from './hand-pad';
import { SeatQuestion } from './questions';
import { TurnCards } from './turn-cards';

interface Props extends SeatProps {
  /** Undefined while the Build step hides the decks. */
  proposal: Proposal | undefined;
  /** The names of both cards that the large button resolves. */
  facing: readonly string[];
  /** The cards whose Instant bonus can be announced now. */
  instants: readonly CardPlay[];
}

/** One player's side: their two Fighters, and a question, their card, or keys that act on the selected Fighter. */
export function Half(props: Props): JSX.Element {
  const { play, seat, proposal, facing, turn, opens, upsideDown } = props;
  const { view } = play;
  const team = teamOf(seat);
  const player = at(view.players, seat).name;
  const [selected, select] = useState(at(team, 0));
  const revealed = proposal?.card;
  const mode = turn.modeOf(seat);
  const turnAsks = turn.question && 'seat' in turn.question && turn.question.seat === seat ? turn.question : undefined;
  const asks = turnAsks !== undefined || owedBy(view, seat) !== undefined;
  const entering = view.step === 'fight' && !asks;
  const byHand = entering && (view.entry === 'direct' || mode === 'late' || mode === 'adjust');
  const grid = entering && !byHand && (mode === 'grid' || !revealed);
  const late = byHand && mode === 'late';
  const asksScheme = turnAsks?.code === 'scheme-needed';
  const wholeDeck = asksScheme || (grid && (mode === 'grid' || !proposal?.startingOnly));
  const faceDown = settings.value.faceDown && !view.decks[seat]?.picked;
  const layout = LAYOUTS[wholeDeck ? 'deck' : grid || byHand ? 'keys' : 'roomy'];
  const marked = byHand ? selected : entering && !grid && !faceDown ? revealed?.place : undefined;
  const fighter = at(view.fighters, marked ?? selected);
  const { text, pending } =
    turnAsks && view.entry === 'cards'
      ? { text: `This Turn: ${facing.join(' against ')}.`, pending: true }
      : caption(view, seat, grid ? 'grid' : mode);

  const shown = !byHand && !pending && view.lastTurn?.cards;

  function keys(): JSX.Element {
    if (!entering || !proposal) {
      const order = proposal?.order.map((each) => each?.card.name ?? 'Unknown');
      return <BuildStep {...props} order={order} />;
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
          text={asks && !pending && !view.lastTurn ? '' : text}
          muted={!pending && layout !== LAYOUTS.roomy}
          layout={layout}
        />
      )}
      {asks ? (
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
