import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import { teamOf } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { actionWords } from '../wording/actions';
import { explain } from '../wording/explain';
import { BuildStep } from './build-step';
import { Pad } from './pad';
import { TILE, TileFace, tileWords } from './tile';

interface Props {
  play: Play<TagTeam>;
  seat: number;
  upsideDown?: boolean;
  class?: string;
  onMore: (place: number, late: boolean) => void;
}

/** Past this many characters, an explanation needs the room that the player's name takes. */
const LONG_EXPLANATION = 60;

/** What is about to happen to a team, or failing that what the last Turn did to it. */
function explanation(view: View, team: readonly number[], late: boolean): { text: string; pending: boolean } {
  const previewed = explain(view, view.preview, team);
  const entered = view.pending
    .filter(({ target }) => team.includes(target))
    .map((action) => `${actionWords(action, view)}.`);
  const coming = previewed.length > 0 ? previewed : entered;
  if (coming.length > 0) return { text: coming.join(' '), pending: true };
  if (late) return { text: 'Late is on: what you tap now comes after all else this Turn.', pending: true };
  const past = explain(view, view.lastTurn, team).join(' ');
  if (view.lastTurn) return { text: `Last Turn: ${past || 'no change.'}`, pending: false };
  return { text: view.step === 'fight' ? 'Tap your Fighter, then what happens to them.' : '', pending: false };
}

/** One player's side: their two Fighters, and a pad that acts on the selected one. */
export function Half({ play, seat, upsideDown, class: extra = '', onMore }: Props): JSX.Element {
  const { view } = play;
  const team = teamOf(seat);
  const [selected, select] = useState(at(team, 0));
  // Late is switched on for one Turn, and lapses with it.
  const [lateIn, setLateIn] = useState<string>();
  const thisTurn = `${view.clock.round}.${view.clock.turn}`;
  const late = lateIn === thisTurn;
  const fighter = at(view.fighters, selected);
  const { name } = at(view.players, seat);
  const { text, pending } = explanation(view, team, late);

  return (
    <section
      aria-label={`${name}’s team`}
      class={`flex flex-[1_0_auto] flex-col px-2 py-[3px] text-[length:clamp(1rem,min(2.1vh,4.4vw),1.5rem)] landscape:w-1/2 ${upsideDown ? 'rotate-180' : ''} ${extra}`}
    >
      <div class="grid min-h-[5.6rem] flex-[5_0_5.6rem] grid-cols-2 gap-[0.45em]">
        {team.map((place) => {
          const each = at(view.fighters, place);
          return (
            <button
              key={place}
              type="button"
              class={`${TILE} cursor-pointer select-none ${place === selected ? 'ring-2 ring-ink ring-offset-1 ring-offset-page' : ''}`}
              style={hue(each.board.hue)}
              aria-label={tileWords(each)}
              aria-pressed={place === selected}
              onClick={() => select(place)}
            >
              <TileFace fighter={each} upsideDown={upsideDown} />
              {place === selected && (
                <span class="absolute top-full left-1/2 -translate-x-1/2 border-x-8 border-t-8 border-x-transparent border-t-ink" />
              )}
            </button>
          );
        })}
      </div>

      <div class="flex h-[max(2rem,4.6vh)] flex-none items-center gap-2 px-1 pt-1 pb-0.5">
        <h2 class="flex max-w-[28%] flex-none items-center gap-1 font-bold">
          <SeatMark seat={seat} class="size-[0.7em]" />
          <span class={text.length > LONG_EXPLANATION ? 'sr-only' : 'truncate'}>{name}</span>
        </h2>
        <p class={`line-clamp-2 min-w-0 text-[0.78em] leading-none ${pending ? '' : 'text-muted'}`}>{text}</p>
      </div>

      <div
        role="group"
        aria-label={`Actions for ${fighter.name}`}
        class={`flex flex-[2_0_8.65em] flex-col gap-[0.2em] rounded-xl ${late ? 'outline-2 -outline-offset-2 outline-ink outline-dashed' : ''}`}
        style={hue(fighter.board.hue)}
      >
        {view.step === 'fight' ? (
          <Pad
            upsideDown={upsideDown}
            play={play}
            fighter={fighter}
            late={late}
            onLate={() => setLateIn(late ? undefined : thisTurn)}
            onMore={() => onMore(selected, late)}
          />
        ) : (
          <BuildStep name={fighter.name} onCorrect={() => onMore(selected, false)} />
        )}
      </div>
    </section>
  );
}
