import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { entrantsIn, type Pairing } from '../../evening/pairings';
import type { EveningMatch, Progress } from '../../evening/progress';
import { markMatch } from '../../storage/summaries';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { notify } from '../../ui/notices';
import { Toggle } from '../../ui/toggle';
import { correctResult, keepsRoles, loggedIn, logResult } from './log-result';
import { prepare } from './start';
import { entrantName } from './words';

interface Props {
  progress: Progress;
  pairing: Pairing<EveningMatch>;
  onClose: () => void;
}

interface ResultsProps extends Props {
  /** The result that the match has now, which isn't offered. */
  except?: number | null;
  /** Saves a result, and returns the way to undo that. */
  save: (winner: number | null) => Promise<() => void>;
}

function Results({ progress, pairing, onClose, except, save }: ResultsProps): JSX.Element {
  const isTaken = useRef(false);
  const words = (winner: number | null): string => (winner === null ? 'Draw' : `${entrantName(progress, winner)} won`);

  async function take(winner: number | null): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    notify(`${words(winner)}.`, { label: 'Undo', run: await save(winner).finally(onClose) });
  }

  return (
    <div class="flex flex-wrap gap-2">
      {[...entrantsIn(pairing), null]
        .filter((winner) => winner !== except)
        .map((winner) => (
          <Button
            key={winner}
            class="min-w-0 flex-auto wrap-anywhere"
            onClick={() => void take(winner).catch(notSaved)}
          >
            {words(winner)}
          </Button>
        ))}
    </div>
  );
}

function notSaved(error: unknown): void {
  notify(`The result wasn’t saved. ${String(error)}`);
}

/** Takes the result of a tournament's match that was played at a table without the phone. */
export function WhoWon(props: Props): JSX.Element {
  const { progress, pairing } = props;
  const seats = useLoaded(async () => (await prepare(progress, pairing))?.standing.seats, [progress, pairing]) ?? [];
  const [answer, setAnswer] = useState<boolean>();
  const isAsShown = answer ?? keepsRoles(progress, seats);

  async function save(winner: number | null): Promise<() => void> {
    const id = await logResult(progress, pairing, winner, isAsShown ? seats : []);
    return () => markMatch(id, { deleted: true });
  }

  return (
    <section class="stack gap-1.5">
      <h3 class="eyebrow text-muted">Played without the phone?</h3>
      {seats.some(({ tags }) => tags.length > 0) && (
        <Toggle label="They played as shown above" checked={isAsShown} onChange={setAnswer} />
      )}
      <Results {...props} save={save} />
    </section>
  );
}

/** Offers the other results for a pairing's last match, if only its winner was entered. */
export function OtherResult(props: Props): JSX.Element | null {
  const match = loggedIn(props.pairing);
  if (!match) return null;
  const save = async (winner: number | null): Promise<() => void> => {
    await correctResult(match, winner);
    return () => void correctResult(match, match.winner).catch(notSaved);
  };
  return (
    <section class="stack gap-1.5">
      <h3 class="eyebrow text-muted">Correct the {props.pairing.matches.length > 1 && 'last '}result</h3>
      <Results {...props} except={match.winner} save={save} />
    </section>
  );
}
