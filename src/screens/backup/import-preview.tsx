import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Answers, Plan } from '../../match/backup/import';
import type { MergedRecord } from '../../match/backup/merge-records';
import type { Question } from '../../match/backup/who-is-who';
import { loadPlayers, seated } from '../../match/players/people';
import { Choice } from '../../ui/choice';
import { useLoaded } from '../../ui/loading';
import { Problem } from '../../ui/problem';
import { Select } from '../../ui/select';
import { count } from '../../ui/words';
import { MatchRow } from '../match-row';
import { collisionWords } from './collision-words';
import { changesAnything, tallies } from './plan-words';
import { transfer, type Preview } from './transfer';

/** How many imported matches get a link. */
const LINKED = 3;

interface Asking {
  answers: Answers;
  onAnswer: (answers: Partial<Answers>) => void;
}

function WhoIsWho({ questions, answers, onAnswer }: Asking & { questions: readonly Question[] }): JSX.Element | null {
  if (questions.length === 0) return null;
  return (
    <section class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow text-tint">Who is who?</h3>
      <p class="leading-tight text-muted">
        Say which of the file’s players you already know. Your names for them stay.
      </p>
      {questions.map(({ stranger, options, answer }) => (
        <div key={stranger.id} class="flex flex-wrap items-center gap-x-3">
          <p class="min-w-0 flex-1 basis-24 text-lg leading-tight font-bold">
            {stranger.name}
            <span class="block text-sm font-medium text-muted">{count(stranger.matches, 'match', 'matches')}</span>
          </p>
          <Select
            label={`Who is ${stranger.name}?`}
            class="flex-1 basis-40"
            none="Someone new"
            options={options}
            value={answer?.id}
            onChange={(id) => onAnswer({ identities: new Map(answers.identities).set(stranger.id, id || null) })}
          />
        </div>
      ))}
    </section>
  );
}

function Collisions({ records, answers, onAnswer }: Asking & { records: readonly MergedRecord[] }): JSX.Element | null {
  const all = records.flatMap(({ record, collisions }) => collisions.map((collision) => ({ record, collision })));
  if (all.length === 0) return null;
  const side = (where: string, words: string, kept: boolean): JSX.Element => (
    <>
      <span class="min-w-0 flex-1">
        <span class="block text-sm font-medium">{where}</span> <span class="text-lg leading-tight">{words}</span>
      </span>
      {kept && <Check size={22} class="flex-none" />}
    </>
  );
  return (
    <section class="grid grid-cols-1 gap-3">
      <h3 class="eyebrow text-tint">Changed in both places</h3>
      <p class="leading-tight text-muted">Choose which to keep. Every other change on either side is kept.</p>
      {all.map(({ record, collision }) => {
        const { id } = collision;
        const { title, here, there } = collisionWords(record, collision);
        const taken = answers.taken.has(id);
        const others = [...answers.taken].filter((other) => other !== id);
        return (
          <Choice
            key={id}
            stacked
            label={title}
            options={[
              { value: false, label: side('On this device', here, !taken) },
              { value: true, label: side('In the file', there, taken) },
            ]}
            value={taken}
            onChange={(take) => onAnswer({ taken: new Set(take ? [...others, id] : others) })}
          />
        );
      })}
    </section>
  );
}

function Tallies({ plan }: { plan: Plan }): JSX.Element {
  return (
    <ul class="divide-y divide-surface rounded-xl bg-raised">
      {tallies(plan).map(({ amount, meaning }) => (
        <li key={`${amount} ${meaning}`} class="px-3 py-2 leading-tight wrap-anywhere">
          <strong class="text-lg leading-none">{amount}</strong> {meaning}
        </li>
      ))}
    </ul>
  );
}

/** What a file would change, and the questions that it raises. */
export function ImportPreview({ preview, plan }: { preview: Preview; plan: Plan }): JSX.Element {
  const { name, answers, garbled } = preview;
  const onAnswer: Asking['onAnswer'] = (more) => (transfer.value = { ...preview, answers: { ...answers, ...more } });
  const open = plan.questions.filter(({ options }) => options.length > 0);
  return (
    <>
      <p class="text-muted">{name}</p>
      <Problem>
        {garbled &&
          'Some letters in this file can’t be read, and would show as “�”. If an editor saved it, save it as UTF-8.'}
      </Problem>
      {!changesAnything(plan) && <p class="text-lg">There is nothing new in this file.</p>}
      <Collisions records={plan.records} answers={answers} onAnswer={onAnswer} />
      <WhoIsWho questions={open} answers={answers} onAnswer={onAnswer} />
      <Tallies plan={plan} />
    </>
  );
}

export function Imported({ name, plan }: { name: string; plan: Plan }): JSX.Element {
  const players = useLoaded(() => loadPlayers(), []);
  const summaries = plan.matches.map(({ summary }) => summary);
  const linked = summaries.filter(
    ({ status, deleted }) => (status === 'unfinished' || summaries.length === 1) && !deleted,
  );
  return (
    <>
      <p class="text-muted">{name}</p>
      {players &&
        linked.slice(0, LINKED).map((summary) => <MatchRow key={summary.id} summary={seated(summary, players)} />)}
      <Tallies plan={plan} />
    </>
  );
}
