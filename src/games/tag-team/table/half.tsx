import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import { CARDS } from '../../../../machines/tag-team/cards/catalogue';
import { teamOf } from '../../../../machines/tag-team/teams';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { caption, type Mode } from '../wording/caption';
import { BuildStep } from './build-step';
import { CardGrid } from './card-grid';
import { CardPad } from './card-pad';
import type { Open } from './open-sheet';
import { Pad } from './hand-pad';
import { SmallFace, TILE, TileFace, tileWords } from './fighter-tile';

interface Props {
  play: Play<TagTeam>;
  seat: number;
  upsideDown?: boolean;
  class?: string;
  onOpen: (open: Open) => void;
}

/** Past this many characters, an explanation needs the room that the player's name takes. */
const LONG_EXPLANATION = 60;

/** One player's side: their two Fighters, and their card or a pad that acts on the selected Fighter. */
export function Half({ play, seat, upsideDown, class: extra = '', onOpen }: Props): JSX.Element {
  const { view } = play;
  const team = teamOf(seat);
  const [selected, select] = useState(at(team, 0));
  const deck = view.decks[seat];
  const revealed = deck?.card;
  // Whatever is switched on lapses with the Turn, or with a change of card or of entry.
  const now = [view.clock.round, view.clock.turn, view.entry, revealed?.card.id].join();
  const [switched, setSwitched] = useState<{ at: string; to?: Mode }>();
  const mode = switched?.at === now ? switched.to : undefined;
  const switchTo = (to?: Mode): void => setSwitched({ at: now, to });
  const late = mode === 'late';
  const fighting = view.step === 'fight';
  const cards = fighting && view.entry === 'cards' && !late && mode !== 'adjust';
  const byHand = fighting && !cards;
  const grid = cards && (mode === 'grid' || !revealed);
  const fighter = at(view.fighters, selected);
  const { name } = at(view.players, seat);
  const { text, pending } = caption(view, seat, grid ? 'grid' : mode);
  const direct = (): void => void play.submit({ type: 'entry', entry: 'direct' });

  function pad(): JSX.Element {
    if (!fighting) return <BuildStep order={deck?.thisRound.map((each) => each?.card.name ?? 'Unknown')} />;
    if (grid) {
      return (
        <CardGrid
          key={now}
          view={view}
          seat={seat}
          all={mode === 'grid'}
          onAll={() => switchTo('grid')}
          onPick={(picked) => {
            switchTo();
            // By value, as a home-made card may have been edited since it was last played.
            if (JSON.stringify(picked) !== JSON.stringify(revealed)) play.submit({ type: 'pick', seat, play: picked });
          }}
          onNew={(place) => onOpen({ sheet: 'card', place })}
          onDirect={direct}
        />
      );
    }
    if (cards && revealed) {
      const { place, card } = revealed;
      const printed = CARDS.some(({ id }) => id === card.id);
      return (
        <CardPad
          player={name}
          card={card}
          onEdit={printed ? undefined : () => onOpen({ sheet: 'card', place, card })}
          onOther={() => switchTo('grid')}
          onAdjust={() => switchTo('adjust')}
          onDirect={direct}
        />
      );
    }
    return (
      <Pad
        upsideDown={upsideDown}
        play={play}
        fighter={fighter}
        late={late}
        onLate={() => switchTo(late ? 'adjust' : 'late')}
        onMore={() => onOpen({ sheet: 'fighter', place: selected, purpose: late ? 'late' : 'add' })}
        onCards={() => (view.entry === 'cards' ? switchTo() : play.submit({ type: 'entry', entry: 'cards' }))}
      />
    );
  }

  // A pad of one card or the Build step leaves room for a longer explanation.
  const roomy = !grid && !byHand;
  // Two Starting Cards fit where the pad does, but a whole deck needs the tiles’ room too.
  const crowded = grid && (mode === 'grid' || !deck?.startingOnly);
  const padSize = crowded ? 'flex-[9_0_11.375rem]' : roomy ? 'flex-none' : 'flex-[2_0_8.65em]';
  return (
    <section
      aria-label={`${name}’s team`}
      class={`flex flex-[1_0_auto] flex-col px-2 py-[3px] text-[length:clamp(1rem,min(2.1vh,4.4vw),1.5rem)] portrait:basis-0 landscape:w-1/2 ${upsideDown ? 'rotate-180' : ''} ${extra}`}
    >
      <div
        class={`grid grid-cols-2 gap-[0.45em] ${crowded ? 'flex-[2_0_2.75rem]' : 'min-h-[5.6rem] flex-[5_0_5.6rem]'}`}
      >
        {team.map((place) => {
          const each = at(view.fighters, place);
          const trees = at(view.trees, place).flatMap(({ actions }) => actions);
          const marked = fighting && !grid && place === (cards ? revealed?.place : selected);
          return (
            <button
              key={place}
              type="button"
              class={`${TILE} cursor-pointer select-none ${marked ? 'ring-2 ring-ink ring-offset-1 ring-offset-page' : ''}`}
              style={hue(each.board.hue)}
              aria-label={tileWords(each, trees)}
              aria-pressed={byHand ? marked : undefined}
              aria-haspopup={byHand ? undefined : 'dialog'}
              onClick={() => (byHand ? select(place) : onOpen({ sheet: 'fighter', place, purpose: 'correct' }))}
            >
              {crowded ? (
                <SmallFace fighter={each} upsideDown={upsideDown} />
              ) : (
                <TileFace fighter={each} trees={trees} upsideDown={upsideDown} />
              )}
              {marked && (
                <span class="absolute top-full left-1/2 -translate-x-1/2 border-x-8 border-t-8 border-x-transparent border-t-ink" />
              )}
            </button>
          );
        })}
      </div>

      <div
        class={`flex flex-none items-center gap-2 px-1 ${roomy ? 'h-[3.9em] pt-1.5' : crowded ? 'h-[2.5em]' : 'h-[max(2rem,4.6vh)] pt-1 pb-0.5'}`}
      >
        <h2 class="flex max-w-[28%] flex-none items-center gap-1 font-bold">
          <SeatMark seat={seat} class="size-[0.7em]" />
          <span class={text.length > LONG_EXPLANATION ? 'sr-only' : 'truncate'}>{name}</span>
        </h2>
        <p
          class={`min-w-0 leading-none ${roomy ? 'line-clamp-4 text-[0.85em] leading-[1.1]!' : `text-[0.78em] ${crowded ? 'line-clamp-3' : 'line-clamp-2'}`} ${pending || roomy ? '' : 'text-muted'}`}
        >
          {text.replaceAll(' → ', '\u00a0→\u00a0')}
        </p>
      </div>

      <div
        role="group"
        aria-label={byHand ? `Actions for ${fighter.name}` : `${name}’s ${cards ? 'card' : 'Build step'}`}
        class={`relative flex flex-col gap-[0.2em] rounded-xl ${padSize} ${late ? 'outline-2 -outline-offset-2 outline-ink outline-dashed' : ''}`}
        style={hue(at(view.fighters, cards && revealed ? revealed.place : selected).board.hue)}
      >
        {pad()}
      </div>
    </section>
  );
}
