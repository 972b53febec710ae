// What the result of a shared match offers beside the host's Rematch.
import { LayoutGrid, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Play } from '../../games/game';
import { Button } from '../../ui/button';
import { listed } from '../../ui/words';

const POST = 'rematch';
const Asked = v.literal(true);

/** Only the host can start the next match, so a guest asks for it. */
export function AskForRematch({
  play: { phones },
  look,
}: {
  play: Play;
  look: 'plain' | 'primary';
}): JSX.Element | null {
  if (typeof phones?.seat !== 'number') return null;
  const hasAsked = phones.read(phones.seat, POST, Asked) ?? false;
  return (
    <Button
      look={hasAsked ? 'tinted' : look}
      large
      class="flex-[9_auto]"
      aria-pressed={hasAsked}
      onClick={() => phones.post(POST, !hasAsked || undefined)}
    >
      <RotateCcw size={20} /> {hasAsked ? 'Asked the host' : 'Ask for a rematch'}
    </Button>
  );
}

/** Tells the host who has asked for a rematch, and offers to take every phone to the lobby. */
export function AnotherGame({ play: { phones, names }, onOpen }: { play: Play; onOpen: () => void }): JSX.Element {
  const askers = phones?.remoteSeats.filter((seat) => phones.read(seat, POST, Asked)) ?? [];
  return (
    <>
      <p role="status" class="text-center text-lg font-bold text-tint empty:hidden">
        {askers.length > 0 && `${listed(askers.map((seat) => names[seat] ?? ''))} would like a rematch.`}
      </p>
      <Button onClick={onOpen}>
        <LayoutGrid size={20} /> Another game on these phones
      </Button>
    </>
  );
}
