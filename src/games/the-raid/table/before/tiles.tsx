import type { ComponentChildren, JSX } from 'preact';
import type { View } from '../../../../../machines/the-raid';
import { Die } from '../../../../ui/die';
import { SeatMark } from '../../../../ui/seat-mark';
import { gangName } from '../../wording/names';
import { sideHue } from '../look';

interface TileProps {
  view: View;
  seat: number;
  figure: number | null;
  children: ComponentChildren;
}

/** A gang, one large figure, and what the figure counts. */
export function GangFigure({ view, seat, figure, children }: TileProps): JSX.Element {
  return (
    <div
      data-figures={`${gangName(view, seat)}: ${figure ?? 'unknown'}`}
      class="tile flex min-w-0 grow basis-32 flex-col gap-1 rounded-2xl p-3"
      style={view.hasRoles || view.scenario ? sideHue(view, seat) : undefined}
    >
      <p class="flex items-center gap-1.5 text-xl leading-none font-bold">
        <SeatMark seat={seat} /> <span class="min-w-0">{gangName(view, seat)}</span>
      </p>
      <p class="mt-auto flex flex-wrap items-baseline gap-x-2 leading-tight">
        <b class="text-5xl leading-none">{figure ?? '–'}</b> <span class="min-w-0">{children}</span>
      </p>
    </div>
  );
}

/** A die under its caption. The padding leaves room for a D6 on one line of a narrow phone. */
export function DieCard({
  children,
  ...die
}: Parameters<typeof Die>[0] & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="grid grid-cols-1 gap-1.5 rounded-2xl bg-surface p-2 max-[22rem]:px-0">
      <div class="px-1 max-[22rem]:px-3 text-lg leading-tight">{children ?? die.label}</div>
      <Die {...die} />
    </div>
  );
}

/** The battlefield from above: the Fort in the middle, and the strip where attackers deploy. */
export function Plan({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="tile flex flex-wrap items-center gap-4 rounded-3xl p-3">
      <svg viewBox="0 0 36 36" class="size-24" fill="none" stroke="currentColor" aria-hidden="true">
        <path d="M1.5 1.5h33v33h-33z" stroke-width="3" opacity=".35" />
        <path d="M18 3v30M3 18h30" stroke-width=".5" stroke-dasharray="1" />
        <circle cx="18" cy="18" r="4" fill="currentColor" />
      </svg>
      {children}
    </div>
  );
}
