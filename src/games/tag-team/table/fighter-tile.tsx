import type { JSX } from 'preact';
import type { CardAction } from '../../../../machines/tag-team/cards/card';
import type { FighterView, Previewed } from '../../../../machines/tag-team/fighters/view';
import { Figure } from '../../../ui/figure';
import { Sized } from '../../../table/tile';
import { memoByData } from '../../../table/memo-by-data';
import { listed } from '../../../ui/words';
import { ActionIcon } from './signs';
import { cardActionWords } from '../wording/card-actions';
import { figure } from '../wording/explain';
import { CardSigns } from './signs';
import { HealthTrack } from './health-track';

function changing({ now, next }: Previewed, arrow: string): string {
  return now === next ? figure(now) : `${figure(now)}${arrow}${figure(next)}`;
}

/** The counters, and the tokens that the Fighter holds or is about to. */
function pieces({ counters, tokens }: FighterView, arrow: string): string[] {
  return [
    ...counters.map((counter) => `${counter.name} ${changing(counter, arrow)}`),
    ...tokens
      .filter(({ now, next }) => now + next > 0)
      .map((token) => {
        if (token.twoSided) return `${token.name} ${token.turned.next ? 'back' : 'front'}`;
        return token.count === 1 && token.now === token.next ? token.name : `${token.name} ${changing(token, arrow)}`;
      }),
  ];
}

function verdict({ preview, face }: FighterView): string | undefined {
  if (preview.out) return 'KO';
  if (face.next !== face.now) return 'Flips';
  if (preview.notes.some(({ kind }) => kind === 'stop')) return 'Stop';
  return preview.notes.some(({ kind }) => kind === 'immune') ? 'Immune' : undefined;
}

/** All that a tile shows, for a screen reader. */
export function tileWords(fighter: FighterView, trees: readonly CardAction[] = []): string {
  const { name, track, hp, power, temporaryPower } = fighter;
  const arrow = ' going to ';
  const parts = [
    track ? `HP ${changing(hp, arrow)}` : 'no Health track',
    verdict(fighter),
    `Power ${changing(power, arrow)}`,
    temporaryPower > 0 && `Temporary Power ${temporaryPower}`,
    ...pieces(fighter, arrow),
    trees.length > 0 && `Trees: ${listed(trees.map((action) => cardActionWords(action)))}`,
    track && track.stops.length > 0 && `Stop at ${listed(track.stops.map(figure))}`,
  ];
  return `${name}: ${parts.filter(Boolean).join(', ')}`;
}

/** The classes of the box that a `TileFace` fills. The figures grow with it. */
export const TILE = 'tile relative min-w-0 rounded-2xl text-left';

interface Props {
  fighter: FighterView;
  trees?: readonly CardAction[];
  upsideDown?: boolean;
}

/** Name, Power and HP alone, while the grid of cards has the room. */
export function SmallFace({ fighter: { name, track, hp, power }, upsideDown }: Props): JSX.Element {
  return (
    <Sized class="flex items-center justify-between gap-[0.2em] px-[0.6em] text-[length:min(1em,10*var(--w))] leading-none font-bold">
      <span class="grid min-w-0">
        <span class="truncate pb-0.5">{name}</span>
        <span class="flex items-center gap-1">
          <ActionIcon name="power" class="size-[0.8em] opacity-85" />
          <Figure value={power.now} upsideDown={upsideDown} />
        </span>
      </span>
      {track && <Figure value={hp.now} upsideDown={upsideDown} class="text-[length:min(80*var(--h),34*var(--w))]" />}
    </Sized>
  );
}

export const TileFace = memoByData(({ fighter, trees = [], upsideDown }: Props): JSX.Element => {
  const { name, track, face, hp, power, temporaryPower } = fighter;
  const word = verdict(fighter);
  const capped = fighter.counters.some(({ capsHp }) => capsHp);
  return (
    <Sized class="flex flex-col justify-between px-[0.6em] py-[0.35em] text-[length:clamp(min(0.75rem,10*var(--w)),min(10*var(--h),8.4*var(--w)),1.6rem)] leading-none">
      <span class="flex items-start justify-between gap-1 font-bold">
        <span class="truncate pb-[0.1em] text-[1.2em]">{name}</span>
        <span class="flex flex-none items-center gap-[0.15em] text-[1.35em]">
          <ActionIcon name="power" class="size-[0.8em] opacity-85" />
          <Figure value={power.now} upsideDown={upsideDown} />
          {power.next !== power.now && (
            <span class="text-[0.8em]">
              →<Figure value={power.next} upsideDown={upsideDown} />
            </span>
          )}
        </span>
      </span>

      {/* Lifted when upside down, so that the line under a 6 or 9 clears the track's icons. */}
      <span
        class={`flex items-center justify-center gap-[0.06em] text-[length:min(100*var(--h)_-_4.55em,62*var(--h),var(--wide)*var(--w))] ${hp.next !== hp.now || word ? '[--wide:48]' : '[--wide:66]'} ${upsideDown ? '-translate-y-1' : ''}`}
      >
        {track ? (
          <Figure value={hp.now} upsideDown={upsideDown} class="leading-[0.82]!" />
        ) : (
          <span class="text-[max(0.3em,1rem)] font-bold opacity-90">
            {face.now === null ? 'Choose a track' : 'Can’t be KO’d'}
          </span>
        )}
        {track && (hp.next !== hp.now || word) && (
          <span class="flex flex-col items-center text-[max(0.4em,min(1.3rem,15*var(--w)))] font-bold whitespace-nowrap">
            {hp.next !== hp.now && (
              <span>
                →<Figure value={hp.next} upsideDown={upsideDown} />
              </span>
            )}
            {word && (
              <span class="rounded-full bg-white px-[0.5em] py-[0.05em] text-[0.5em] text-black uppercase">{word}</span>
            )}
          </span>
        )}
      </span>

      <span class="grid grid-cols-1 gap-[0.15em]">
        {track && <HealthTrack track={track} hp={hp} maxHp={fighter.maxHp} capped={capped} />}
        <span class="flex h-[1.15em] justify-between gap-1 leading-[1.15] font-bold whitespace-nowrap">
          <span class="truncate">{pieces(fighter, '→').join(' · ')}</span>
          {trees.length > 0 && (
            <span class="flex flex-1 gap-[0.35em] overflow-hidden">
              Trees{' '}
              {trees.map((action, index) => (
                <span key={index}>
                  <CardSigns actions={[action]} />
                  {action.amount}
                </span>
              ))}
            </span>
          )}
          {temporaryPower > 0 && <span class="min-w-0 flex-1 truncate text-right">Attacks +{temporaryPower}</span>}
        </span>
      </span>
    </Sized>
  );
});
