import { Flame, Heart, Wrench } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { at, range } from '../../../../machines/kit/lists';
import {
  BEAST_HUE,
  CORPORATIONS,
  type BeastView,
  type MinerView,
  type Target,
  type View,
} from '../../../../machines/tag-raid';
import { Figure } from '../../../ui/figure';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import { Sized, Tile } from '../../../table/tile';
import { count, listed, signed } from '../../../ui/words';

const FACE = 'grid grid-cols-[minmax(0,1fr)_auto] content-evenly items-center gap-x-[0.4em] px-[0.7em] pb-[0.2em]';
const TEXT = 'text-[length:min(max(0.6875rem,20*var(--h)),5.6*var(--w),1.6rem)] leading-none font-bold';
const SCORE = 'text-[length:min(100*var(--h)_-_1.2em,27*var(--w))] leading-[0.8]!';

export function hueOf({ miners }: View, who: Target): Record<string, string> {
  return hue(who === 'beast' ? BEAST_HUE : CORPORATIONS[at(miners, who).tag.corporation].hue);
}

function Badge({ children }: { children: string }): JSX.Element {
  return (
    <span class="flex-none rounded-full bg-white px-[0.5em] py-[0.15em] text-[0.8em] text-black uppercase">
      {children}
    </span>
  );
}

interface TileProps {
  label: string;
  active?: boolean;
  onOpen: () => void;
  children: ComponentChildren;
}

function RowTile({ label, active, onOpen, children }: TileProps): JSX.Element {
  return (
    <Tile label={label} aria-current={active} class={`flex-[999_1_10rem] ${active ? 'outlined' : ''}`} onClick={onOpen}>
      <Sized class={`${FACE} ${TEXT} whitespace-nowrap`}>{children}</Sized>
    </Tile>
  );
}

interface MinerProps {
  miner: MinerView;
  active: boolean;
  change: number;
  onOpen: () => void;
}

export function MinerTile({ miner, active, change, onOpen }: MinerProps): JSX.Element {
  const { name, seat, total, scoring, warehouseSize, wounds, tag, slowed, orders, tools } = miner;
  const zones = [
    ['Teseum', scoring.teseum],
    ['T-Bezoar', scoring.bezoar],
    ['Warehouse', warehouseSize],
  ] as const;
  const label = `${name}: ${count(total, 'Unit')}, ${zones.map((zone) => zone.join(' ')).join(', ')}, Wounds ${wounds} of ${tag.wounds}, ${slowed ? 'Slowed, ' : ''}${orders.spent} of ${count(orders.total, 'Order')} spent${tools.length > 0 ? `, holding ${listed(tools.map((tool) => tool.name))}` : ''}`;
  return (
    <RowTile label={label} active={active} onOpen={onOpen}>
      <span class="grid grid-cols-1 gap-[max(0.1em,6*var(--h)_-_0.2em)]">
        <span class="flex items-center gap-[0.35em]">
          <SeatMark seat={seat} class="size-[0.95em]" />
          <span class="truncate text-[1.35em] leading-[1.15]">{name}</span>
          {active && <Badge>Turn</Badge>}
        </span>
        <span class="flex h-[1.1em] items-center gap-[0.15em] overflow-hidden">
          {tag.wounds > (slowed ? 4 : 7) ? (
            <>
              <Heart size="1.05em" fill="currentColor" /> {wounds}/{tag.wounds}
            </>
          ) : (
            range(1, tag.wounds).map((place) => (
              <Heart key={place} size="1.05em" class={place > wounds ? 'opacity-55' : 'fill-current'} />
            ))
          )}
          <span class="mx-[0.3em] flex gap-[0.2em]">
            {orders.total > 4
              ? `${orders.spent}/${orders.total}`
              : range(1, orders.total).map((token) => (
                  <span
                    key={token}
                    class={`h-[0.9em] w-[0.5em] [transform:skewX(-12deg)] rounded-xs border ${token > orders.spent ? 'bg-white' : 'opacity-55'}`}
                  />
                ))}
          </span>
          {tools.length > 0 && !slowed && (
            <>
              <Wrench size="0.95em" /> {tools.length}
            </>
          )}
          {slowed && <Badge>Slowed</Badge>}
        </span>
      </span>
      <span class="flex items-center gap-[0.2em]">
        {change !== 0 && <span class="text-[1.25em]">{signed(change)}</span>}
        <Figure value={total} class={SCORE} />
      </span>
      <span class="col-span-2 flex gap-[0.7em]">
        {zones.map(([zone, amount]) => (
          <span key={zone}>
            <span class="font-medium">{zone}</span> {amount}
          </span>
        ))}
      </span>
    </RowTile>
  );
}

export function BeastTile({ beast, onOpen }: { beast: BeastView; onOpen: () => void }): JSX.Element {
  const { card, wounds, fury, trophy, deployed } = beast;
  const state = [
    wounds === 0 ? 'Killed' : !deployed && 'Not deployed',
    deployed && card.fury.length > 0 && `Fury ${fury.length} of ${card.fury.length}`,
    `Trophy ${trophy}`,
  ].filter(Boolean);
  return (
    <RowTile label={`${card.name}: Wounds ${wounds} of ${card.wounds}, ${state.join(', ')}`} onOpen={onOpen}>
      <span class="grid grid-cols-1">
        <span class="truncate text-[1.35em] leading-[1.15]">{card.name}</span>
        <span class="truncate leading-[1.15] font-medium">{state.join(' · ')}</span>
      </span>
      <span class="flex items-center gap-[0.2em]">
        <Heart size="1.05em" fill="currentColor" />
        <Figure value={wounds} class="text-[length:min(58*var(--h),18*var(--w))] leading-[0.8]!" />
      </span>
      <span class={`col-span-2 flex h-[1em] items-center ${card.wounds > 40 ? '' : 'gap-[0.12em]'}`}>
        {range(1, card.wounds).map((place) =>
          card.fury.includes(place) ? (
            <Flame
              key={place}
              size="1.15em"
              class={fury.includes(place) ? 'fill-current text-accent' : ''}
              style={hue(70)}
            />
          ) : (
            <span key={place} class={`h-[0.7em] flex-1 rounded-xs ${place > wounds ? 'bg-black/35' : 'bg-white'}`} />
          ),
        )}
      </span>
    </RowTile>
  );
}
