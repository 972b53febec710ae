import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { entrantsIn, type Pairing } from '../../evening/pairings';
import type { EveningMatch, Progress } from '../../evening/progress';
import { markMatch } from '../../storage/summaries';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { logResult } from './log-result';
import { entrantName } from './words';

interface Props {
  progress: Progress;
  pairing: Pairing<EveningMatch>;
  onClose: () => void;
}

/** Takes the result of a tournament's match that was played at a table without the phone. */
export function WhoWon({ progress, pairing, onClose }: Props): JSX.Element {
  const isTaken = useRef(false);
  const words = (winner: number | null): string => (winner === null ? 'Draw' : `${entrantName(progress, winner)} won`);

  async function take(winner: number | null): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    const id = await logResult(progress, pairing, winner).finally(onClose);
    notify(`${words(winner)}.`, { label: 'Undo', run: () => markMatch(id, { deleted: true }) });
  }

  return (
    <section class="stack gap-1.5">
      <h3 class="eyebrow text-muted">Played without the phone?</h3>
      <div class="flex flex-wrap gap-2">
        {[...entrantsIn(pairing), null].map((winner) => (
          <Button
            key={winner}
            class="min-w-0 flex-auto wrap-anywhere"
            onClick={() =>
              void take(winner).catch((error: unknown) => notify(`The result wasn’t saved. ${String(error)}`))
            }
          >
            {words(winner)}
          </Button>
        ))}
      </div>
    </section>
  );
}
