import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { Key, KeyRow } from '../../../table/keys';
import { SeatMark } from '../../../ui/seat-mark';
import type { SeatProps } from '../table/half-frame';

interface Props extends SeatProps {
  /** Whether the seat has a question to answer. */
  asks: boolean;
  /** Brings the seat's question or keys to this phone. */
  onEnterFor: () => void;
}

/** Says what the player on another phone is doing, and nothing of their card. */
export function RemotePad({ play, seat, turn: { named }, asks, onEnterFor }: Props): JSX.Element {
  const { view, phones } = play;
  const player = at(view.players, seat).name;

  function doing(): string {
    if (asks) return 'Answering a question';
    if (view.step === 'build') return named.hasNamed(seat) ? 'Has added a card' : 'Adding a card';
    if (named.hasNamed(seat)) return 'Named, face down';
    return named.isAwaited(seat) ? 'Not named yet' : 'Face down';
  }

  return (
    <KeyRow class="min-h-[3.9em]">
      <p class="flex min-w-20 flex-[3.4] flex-col items-center justify-center gap-0.5 rounded-xl bg-raised px-2 text-center text-[1.1em] leading-none font-bold text-muted">
        <span class="flex max-w-full items-center gap-1 text-[0.65em] font-medium">
          <SeatMark seat={seat} class="size-[0.8em] flex-none" />
          <span class="truncate pb-px">{asks || view.step === 'build' ? player : `${player}’s next card`}</span>
        </span>
        <span>{doing()}</span>
      </p>
      {phones?.seat !== null && (asks || phones?.mayEnterFor(seat)) && (
        <Key caption="Enter it here" aria-label={`${player}: enter it here`} onClick={onEnterFor} />
      )}
    </KeyRow>
  );
}
