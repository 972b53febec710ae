import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  isPrinted,
  owesAnswer,
  teamOf,
  type Play as CardPlay,
  type Proposal,
  type TagTeam,
} from '../../../../machines/tag-team';
import { settings } from '../../../records/settings';
import { Pad } from '../../../table/keys';
import { hue } from '../../../ui/hue';
import type { Play } from '../../game';
import { caption } from '../wording/caption';
import { BuildStep } from './build-step';
import { CardGrid } from './card-grid';
import { CardPad } from './card-pad';
import type { Purpose } from './fighter-sheet';
import { FighterTile } from './fighter-tile';
import { Explanation, LAYOUTS, Side } from './half-frame';
import { HandPad } from './hand-pad';
import { SeatQuestion } from './questions';
import { TurnCards } from './turn-cards';
import type { Turn } from './use-turn';

/** The table's sheets that a half can open. */
export interface Opens {
  fighter(this: void, place: number, purpose: Purpose): void;
  trees(this: void, place: number): void;
  card(this: void, place: number, id?: string): void;
  /** Explains a card to the player at `reader`: the one that `seat` has just played, or its next. */
  explain(this: void, reader: number, seat: number, which: 'last' | 'next'): void;
}

interface Props {
  play: Play<TagTeam>;
  seat: number;
  /** Undefined while the Build step hides the decks. */
  proposal: Proposal | undefined;
  /** The names of both cards that the large button resolves. */
  facing: readonly string[];
  /** The cards whose Instant bonus can be announced now. */
  instants: readonly CardPlay[];
  turn: Turn;
  opens: Opens;
  upsideDown?: boolean;
}

/** One player's side: their two Fighters, and a question, their card, or keys that act on the selected Fighter. */
export function Half(props: Props): JSX.Element {
  const { play, seat, proposal, facing, instants, turn, opens, upsideDown } = props;
  const { view } = play;
  const team = teamOf(seat);
  const player = at(view.players, seat).name;
  const [selected, select] = useState(at(team, 0));
  const revealed = proposal?.card;
  const mode = turn.modeOf(seat);
  const turnAsks = turn.question && 'seat' in turn.question && turn.question.seat === seat ? turn.question : undefined;
  const asks = turnAsks !== undefined || owesAnswer(view, seat);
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
      return (
        <BuildStep
          player={player}
          order={proposal?.order.map((each) => each?.card.name ?? 'Unknown')}
          instants={instants}
          onAdded={(added) => play.submit({ type: 'instant', play: added })}
          shortcuts={
            view.entry === 'cards'
              ? { onNewFirst: () => turn.startWithGrid(seat), onResolve: turn.startAndResolve }
              : undefined
          }
        />
      );
    }
    if (byHand) {
      return (
        <HandPad
          upsideDown={upsideDown}
          play={play}
          fighter={fighter}
          late={late}
          onLate={() => turn.switchMode(seat, late ? 'adjust' : 'late')}
          onMore={() => opens.fighter(selected, late ? 'late' : 'add')}
          onCards={() => (view.entry === 'cards' ? turn.switchMode(seat) : turn.switchInputMode('cards'))}
        />
      );
    }
    if (grid || !revealed) {
      return (
        <CardGrid
          key={`${view.clock.round}.${view.clock.turn}`}
          view={view}
          seat={seat}
          proposal={proposal}
          all={mode === 'grid'}
          marks={!faceDown}
          onAll={() => turn.switchMode(seat, 'grid')}
          onPick={(picked) => {
            turn.switchMode(seat);
            if (faceDown || picked.card.id !== revealed?.card.id) play.submit({ type: 'pick', seat, play: picked });
          }}
          onNew={opens.card}
          onDirect={() => turn.switchInputMode('direct')}
        />
      );
    }
    const { place, card } = revealed;
    return (
      <CardPad
        player={player}
        seat={seat}
        card={card}
        faceDown={faceDown}
        onExplain={() => opens.explain(seat, seat, 'next')}
        onEdit={isPrinted(card) ? undefined : () => opens.card(place, card.id)}
        onOther={() => turn.switchMode(seat, 'grid')}
        onAdjust={() => turn.switchMode(seat, 'adjust')}
        onDirect={() => turn.switchInputMode('direct')}
      />
    );
  }

  return (
    <Side player={player} class={upsideDown ? 'rotate-180' : ''}>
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
        <SeatQuestion play={play} seat={seat} turn={turn} onTrees={opens.trees} />
      ) : (
        <Pad
          label={byHand ? `Actions for ${fighter.name}` : `${player}’s ${entering ? 'card' : 'Build step'}`}
          class={`relative rounded-xl ${layout.pad} ${late ? 'outline-2 -outline-offset-2 outline-ink outline-dashed' : ''}`}
          style={hue(fighter.board.hue)}
        >
          {keys()}
        </Pad>
      )}
    </Side>
  );
}
