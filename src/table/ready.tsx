import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Play } from '../games/game';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { listed } from '../ui/words';
import type { NextStep } from './phase-bar';

const POST = 'ready';
const StepKey = v.string();

interface Options {
  /** A key that names the step. */
  readonly step: string;
  /** The seats that must be done before it is taken. By default, all. */
  readonly seats?: readonly number[] | undefined;
  readonly next: NextStep | undefined;
}

export interface Ready {
  /** For the phase bar. */
  readonly next: NextStep | undefined;
  /** Who is done or missing, once anybody is done. */
  readonly reminder: string | undefined;
  /** The sheet that offers to go on, for the screen to render. */
  readonly element: ComponentChildren;
  /** Whether this phone's player has said that they are done. */
  readonly isReady: boolean;
}

/** Makes the large button wait for the seats on other phones. Each player taps it when done, and the last tap takes the step. */
export function useReady({ phones, names }: Play, { step, seats, next }: Options): Ready {
  const [askedAt, setAskedAt] = useState<string>();
  const own = phones?.seat ?? undefined;
  const postOf = (seat: number | undefined): string | undefined =>
    seat === undefined ? phones?.readHost(POST, StepKey) : phones?.read(seat, POST, StepKey);
  // Only a host can lie between the players.
  const posted = phones?.seat === null ? undefined : postOf(own);
  const isReady = posted === step;
  const awaited = phones?.remoteSeats.filter((seat) => !seats || seats.includes(seat)) ?? [];
  const done = phones?.remoteSeats.filter((seat) => postOf(seat) === step) ?? [];
  const missing = awaited.filter((seat) => !done.includes(seat));
  const nameAll = (some: readonly number[]): string => listed(some.map((seat) => names[seat] ?? ''));

  function withdraw(): void {
    setAskedAt(undefined);
    phones?.post(POST, undefined);
  }

  function take(): void {
    withdraw();
    next?.run();
  }

  // A player who was done with an earlier step has to say so again if Undo brings it back.
  useEffect(() => (posted !== undefined && !isReady ? withdraw() : undefined), [posted, isReady]);
  // If the last taps crossed, or the missing phone has left, the first of the waiting seats takes the step.
  const isFirst = done.every((seat) => own === undefined || own < seat);
  const isDue = isReady && missing.length === 0 && isFirst && next !== undefined && !next.disabled;
  useEffect(() => (isDue ? take() : undefined), [isDue]);

  const waiting = `Waiting for ${nameAll(missing)}`;
  const reminder = done.length > 0 ? `Done: ${nameAll(done)}` : undefined;
  if (!next || missing.length === 0 || phones?.seat === null) {
    return { next: next && isReady ? { ...next, run: take } : next, reminder, element: null, isReady };
  }
  if (!isReady) {
    return { next: { ...next, run: () => phones?.post(POST, step) }, reminder, element: null, isReady };
  }
  const away = missing.filter((seat) => !phones?.isPresent(seat));
  return {
    next: { label: waiting, run: () => setAskedAt(step) },
    reminder: away.length > 0 ? `Out of reach: ${nameAll(away)}` : 'You are done',
    isReady,
    element: askedAt === step && (
      <Sheet title={waiting} onClose={() => setAskedAt(undefined)}>
        <p class="text-lg">The match goes on by itself once everyone has tapped “{next.label}”.</p>
        <Button look="primary" large onClick={withdraw}>
          I’m not done
        </Button>
        <Button large disabled={next.disabled} onClick={take}>
          Go on without {nameAll(missing)}
        </Button>
      </Sheet>
    ),
  };
}
