import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import { isPrinted } from '../../../../machines/tag-team/cards/catalogue';
import type { Proposal } from '../../../../machines/tag-team/decks/proposal';
import { teamOf } from '../../../../machines/tag-team/teams';
import { Pad } from '../../../table/keys';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { caption } from '../wording/caption';
import { unbroken } from '../wording/explain';
import { BuildStep } from './build-step';
import { CardGrid } from './card-grid';
import { CardPad } from './card-pad';
import type { Purpose } from './fighter-sheet';
import { FighterTile } from './fighter-tile';
import { HandPad } from './hand-pad';
import { questionFor } from './questions';
import type { Turn } from './use-turn';

/** The table's sheets that a half can open. */
export interface Opens {
  fighter(this: void, place: number, purpose: Purpose): void;
  trees(this: void, place: number): void;
  card(this: void, place: number, id?: string): void;
}

/**
 * How a half shares its height. A question, one card or the Build step leaves room for a longer explanation. Two Starting
 * Cards fit where the keys do, but a whole deck needs the tiles’ room too.
 */
const LAYOUTS = {
  roomy: {
    tiles: 'min-h-[5.6rem] flex-[5_0_5.6rem]',
    line: 'h-[3.9em] pt-1.5',
    words: 'line-clamp-4 text-[0.85em] leading-[1.1]!',
    pad: 'flex-none',
  },
  keys: {
    tiles: 'min-h-[5.6rem] flex-[5_0_5.6rem]',
    line: 'h-[max(2rem,4.6vh)] pt-1 pb-0.5',
    words: 'line-clamp-2 text-[0.78em]',
    pad: 'flex-[2_0_8.65em]',
  },
  deck: {
    tiles: 'flex-[2_0_2.75rem]',
    line: 'h-[2.5em]',
    words: 'line-clamp-3 text-[0.78em]',
    pad: 'flex-[9_0_11.375rem]',
  },
};
type Layout = (typeof LAYOUTS)[keyof typeof LAYOUTS];

/** Past this many characters, an explanation needs the room that the player's name takes. */
const LONG_EXPLANATION = 60;

function Explanation(props: {
  seat: number;
  player: string;
  text: string;
  muted: boolean;
  layout: Layout;
}): JSX.Element {
  const { seat, player, text, muted, layout } = props;
  return (
    <div class={`flex flex-none items-center gap-2 px-1 ${layout.line}`}>
      <h2 class="flex max-w-[28%] flex-none items-center gap-1 font-bold">
        <SeatMark seat={seat} class="size-[0.7em]" />
        <span class={text.length > LONG_EXPLANATION ? 'sr-only' : 'truncate'}>{player}</span>
      </h2>
      <p class={`min-w-0 leading-none ${layout.words} ${muted ? 'text-muted' : ''}`}>{unbroken(text)}</p>
    </div>
  );
}

/** Its text, and so its keys, grow with the screen. */
function Side(props: { player: string; class: string; children: ComponentChildren }): JSX.Element {
  const text = 'text-[length:clamp(1rem,min(2.1vh,4.4vw),1.5rem)]';
  const share = 'flex-[1_0_auto] portrait:basis-0 landscape:w-1/2';
  return (
    <section
      aria-label={`${props.player}’s team`}
      class={`flex flex-col px-2 py-[3px] ${text} ${share} ${props.class}`}
    >
      {props.children}
    </section>
  );
}

interface Props {
  play: Play<TagTeam>;
  seat: number;
  /** Undefined while the Build step hides the decks. */
  proposal: Proposal | undefined;
  turn: Turn;
  opens: Opens;
  upsideDown?: boolean;
  class?: string;
}

/** One player's side: their two Fighters, and a question, their card, or keys that act on the selected Fighter. */
export function Half({ play, seat, proposal, turn, opens, upsideDown, class: extra = '' }: Props): JSX.Element {
  const { view } = play;
  const team = teamOf(seat);
  const player = at(view.players, seat).name;
  const [selected, select] = useState(at(team, 0));
  const revealed = proposal?.card;
  const mode = turn.modeOf(seat);
  const question = questionFor({ play, seat, turn, card: revealed?.card, onTrees: opens.trees });
  const entering = view.step === 'fight' && !question;
  const byHand = entering && (view.entry === 'direct' || mode === 'late' || mode === 'adjust');
  const grid = entering && !byHand && (mode === 'grid' || !revealed);
  const late = byHand && mode === 'late';
  const wholeDeck = grid && (mode === 'grid' || !proposal?.startingOnly);
  const layout = LAYOUTS[wholeDeck ? 'deck' : grid || byHand ? 'keys' : 'roomy'];
  const marked = byHand ? selected : entering && !grid ? revealed?.place : undefined;
  const fighter = at(view.fighters, marked ?? selected);
  const { text, pending } = caption(view, seat, grid ? 'grid' : mode);

  function keys(): JSX.Element {
    if (!entering || !proposal)
      return <BuildStep order={proposal?.order.map((each) => each?.card.name ?? 'Unknown')} />;
    if (byHand) {
      return (
        <HandPad
          upsideDown={upsideDown}
          play={play}
          fighter={fighter}
          late={late}
          onLate={() => turn.switchMode(seat, late ? 'adjust' : 'late')}
          onMore={() => opens.fighter(selected, late ? 'late' : 'add')}
          onCards={() => (view.entry === 'cards' ? turn.switchMode(seat) : turn.switchEntry('cards'))}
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
          onAll={() => turn.switchMode(seat, 'grid')}
          onPick={(picked) => {
            turn.switchMode(seat);
            if (picked.card.id !== revealed?.card.id) play.submit({ type: 'pick', seat, play: picked });
          }}
          onNew={opens.card}
          onDirect={() => turn.switchEntry('direct')}
        />
      );
    }
    const { place, card } = revealed;
    return (
      <CardPad
        player={player}
        card={card}
        onEdit={isPrinted(card) ? undefined : () => opens.card(place, card.id)}
        onOther={() => turn.switchMode(seat, 'grid')}
        onAdjust={() => turn.switchMode(seat, 'adjust')}
        onDirect={() => turn.switchEntry('direct')}
      />
    );
  }

  return (
    <Side player={player} class={`${upsideDown ? 'rotate-180' : ''} ${extra}`}>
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
      <Explanation
        seat={seat}
        player={player}
        text={text}
        muted={!pending && layout !== LAYOUTS.roomy}
        layout={layout}
      />
      {question ?? (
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
