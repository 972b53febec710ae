import type { JSX } from 'preact';
import { at } from '../../../machines/kit/lists';
import { entrantsIn, isOpen, type Pairing } from '../../evening/pairings';
import type { EveningMatch, Progress } from '../../evening/progress';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { MatchRow } from '../match-row';
import { NextMatch } from './next-match';
import { OtherResult, WhoWon } from './who-won';
import { entrantName, pairingName, roundName, seriesScore } from './words';

type Drawn = Pairing<EveningMatch>;

function stateWords(progress: Progress, pairing: Drawn): string {
  const { state, winner, matches } = pairing;
  if (state === 'waiting') return '';
  if (state === 'bye') return 'Has a bye';
  if (state === 'walkover') return `Walkover to ${entrantName(progress, winner ?? 'open')}`;
  if (progress.evening.bestOf > 1 && matches.length > 0) return seriesScore(progress, pairing);
  if (state === 'decided') return winner === null ? 'Draw' : `${entrantName(progress, winner)} wins`;
  if (state === 'playing') return 'In play';
  return progress.isOver ? 'Not played' : matches.length > 0 ? 'To play again' : 'To play';
}

/** Each leads to its table while it is unfinished, and then to its record. */
export function Matches({ matches }: { matches: readonly EveningMatch[] }): JSX.Element[] {
  return matches.map(({ summary }) => (
    <MatchRow key={summary.id} summary={summary} to={summary.status === 'unfinished' ? 'match' : 'history'} />
  ));
}

interface SheetProps {
  progress: Progress;
  pairing: Drawn;
  onClose: () => void;
}

export function PairingSheet({ progress, pairing, onClose }: SheetProps): JSX.Element {
  return (
    <Sheet title={pairingName(progress, pairing)} onClose={onClose}>
      <p class="text-lg text-muted">
        {roundName(progress, pairing.round)} · {stateWords(progress, pairing)}
      </p>
      <Matches matches={pairing.matches} />
      <OtherResult progress={progress} pairing={pairing} onClose={onClose} />
      {isOpen(pairing) && !progress.isOver && (
        <div class="flex flex-wrap gap-2">
          <NextMatch progress={progress} pairing={pairing} />
        </div>
      )}
      {pairing.state === 'ready' && !progress.isOver && (
        <WhoWon progress={progress} pairing={pairing} onClose={onClose} />
      )}
    </Sheet>
  );
}

/** Every pairing of a tournament, round by round. */
export function Rounds({ progress, onOpen }: { progress: Progress; onOpen: (pairing: Drawn) => void }): JSX.Element[] {
  const { evening, entrants, rounds } = progress;
  return rounds.map((pairings, round) => {
    const playing = pairings.flatMap(entrantsIn);
    const resting = evening.format === 'round-robin' && [...entrants.keys()].find((each) => !playing.includes(each));
    return (
      <section key={round} class="stack gap-1.5">
        <h2 class="eyebrow px-1 text-muted">{roundName(progress, round)}</h2>
        {pairings.map((pairing, index) => {
          const { state, slots } = pairing;
          const words = (
            <>
              <span class="min-w-0 flex-auto text-left wrap-anywhere">
                {state === 'bye' ? entrantName(progress, at(slots, 0)) : pairingName(progress, pairing)}
              </span>{' '}
              <span class={`min-w-0 text-right wrap-anywhere ${state === 'ready' ? 'font-medium' : 'text-tint'}`}>
                {stateWords(progress, pairing)}
              </span>
            </>
          );
          return state === 'bye' || state === 'waiting' ? (
            <p key={index} class="flex min-h-11 items-center gap-2 rounded-xl bg-surface px-3 text-muted">
              {words}
            </p>
          ) : (
            <Button key={index} class="py-1" onClick={() => onOpen(pairing)}>
              {words}
            </Button>
          );
        })}
        {typeof resting === 'number' && (
          <p class="px-3 text-muted">{entrantName(progress, resting)} sits this round out.</p>
        )}
      </section>
    );
  });
}
