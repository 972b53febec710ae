import type { JSX } from 'preact';
import type { Plan } from '../../backup/import';
import { canUndo, type Undoing } from '../../backup/undo-import';
import { loadPlayers, seated } from '../../players/people';
import { useLoaded } from '../../ui/loading';
import { Problem } from '../../ui/problem';
import { MatchRow } from '../match-row';
import { AllQuestions } from './all-questions';
import { changesAnything, leftOutTallies, obstacleWords, tallies, undoTallies, type Tally } from './plan-words';
import type { Preview } from './transfer';
import { WhoIsWho } from './who-is-who';

/** How many imported matches get a link. */
const LINKED = 3;

function Tallies({ of }: { of: readonly Tally[] }): JSX.Element {
  return (
    <ul class="divide-y divide-surface rounded-xl bg-raised">
      {of.map(({ amount, meaning }) => (
        <li key={`${amount} ${meaning}`} class="px-3 py-2 leading-tight wrap-anywhere">
          <strong class="text-lg leading-none">{amount}</strong> {meaning}
        </li>
      ))}
    </ul>
  );
}

/** What a file would change, and the questions that it raises. */
export function ImportPreview({ preview, plan }: { preview: Preview; plan: Plan }): JSX.Element {
  const { name, garbled, leftOut } = preview;
  return (
    <>
      <p class="text-muted">{name}</p>
      <Problem>
        {garbled &&
          'Some letters in this file can’t be read, and would show as “�”. If an editor saved it, save it as UTF-8.'}
      </Problem>
      {!changesAnything(plan) && <p class="text-lg">There is nothing new in this file.</p>}
      <Tallies of={tallies(plan)} />
      {leftOut.length > 0 && (
        <section class="grid grid-cols-1 gap-2">
          <h3 class="eyebrow text-tint">What won’t come</h3>
          <Tallies of={leftOutTallies(leftOut)} />
        </section>
      )}
      <WhoIsWho preview={preview} questions={plan.questions} />
    </>
  );
}

export function Imported({ name, plan }: { name: string; plan: Plan }): JSX.Element {
  const players = useLoaded(() => loadPlayers(), []);
  const summaries = plan.matches.flatMap(({ summary, outcome }) => (outcome === 'superseded' ? [] : summary));
  const linked = summaries.filter(
    ({ status, deleted }) => (status === 'unfinished' || summaries.length === 1) && !deleted,
  );
  return (
    <>
      <p class="text-muted">{name}</p>
      <AllQuestions />
      {players &&
        linked.slice(0, LINKED).map((summary) => <MatchRow key={summary.id} summary={seated(summary, players)} />)}
      <Tallies of={tallies(plan)} />
    </>
  );
}

/** What undoing an import would take away, or why it can't be undone. */
export function UndoPreview({ undoing }: { undoing: Undoing }): JSX.Element {
  return (
    <>
      <p class="text-muted">{undoing.receipt.name}</p>
      {canUndo(undoing) ? (
        <>
          <Tallies of={undoTallies(undoing)} />
          <p class="leading-tight text-muted">
            Your own matches and edits stay. Settings can redo it until the next import.
          </p>
        </>
      ) : (
        <p class="text-lg leading-snug">{obstacleWords(undoing)}</p>
      )}
    </>
  );
}
