import type { JSX } from 'preact';
import type { Field } from '../../machines/kit/field';
import type { Change } from '../../machines/kit/records';
import type { FieldQuestion, Question } from '../records/fold';
import type { Records } from '../records/store';
import { Button } from './button';
import { notify } from './notices';
import { questionWords, recordWords } from './record-words';
import { useFold } from './use-records';
import { listed } from './words';

interface QuestionWords {
  readonly name: string;
  readonly places: readonly string[];
  readonly options: readonly string[];
}

/** Puts a game's own terms in place of words that were made from a record's field names. */
export type Reword = (question: FieldQuestion, words: QuestionWords) => QuestionWords;

interface Props<T> {
  records: Records<T>;
  /** The one record to ask about. Without it, all are. */
  id?: string;
  /** Words each phone's version of a step of a match. Without it, the player is sent to the record's own page. */
  stepWords?: (changes: readonly Change[]) => string[];
  reword?: Reword | undefined;
}

const keyOf = (question: Question): string =>
  JSON.stringify('path' in question ? [question.record, question.path] : question.seen);

function causeOf(question: Question, root: Field): string {
  if (!('path' in question)) return 'Two phones entered this differently.';
  if (question.options.some(({ value }) => value === undefined))
    return 'One phone deleted this, and another went on using it.';
  const isEarned = root.at(...question.path).earned !== 0;
  return isEarned ? 'Two phones differ on this. Each figure counts every match on both.' : 'Two phones differ on this.';
}

/** Where two phones have given a record different values, a card for each that stays until a player chooses. */
export function OpenQuestions<T>({
  records,
  id,
  stepWords,
  reword = (_, words) => words,
}: Props<T>): JSX.Element | null {
  const fold = useFold(records);
  if (!fold) return null;
  const nameOf = (record: string): string =>
    recordWords({ kind: records.name, id: record, value: fold.values.get(record) });
  // A step's question is open for each of its records, and is asked once.
  const questions = new Map(
    fold.questions.filter(({ record }) => record === (id ?? record)).map((each) => [keyOf(each), each]),
  );
  const cards = [...questions].map(([key, question]) => {
    const { record } = question;
    const { name, places, options } =
      'path' in question
        ? reword(question, { name: nameOf(record), ...questionWords(question, fold.root(record), fold.values) })
        : {
            name: listed((question.changes[0]?.records ?? []).filter((each) => fold.values.has(each)).map(nameOf)),
            places: ['one step of a match'],
            options: stepWords?.(question.changes) ?? [],
          };
    const title = [name, ...places].join(' · ');
    function answer(option: number): void {
      notify(`${title}: ${options[option]}`, { label: 'Undo', run: records.answer(question, option) });
    }
    return (
      <section
        key={key}
        aria-label={title}
        class="grid grid-cols-1 gap-2 rounded-2xl border-2 border-warn bg-surface p-3"
      >
        <p class="leading-tight">
          <b class="block text-lg leading-tight text-warn">{title}</b> {causeOf(question, fold.root(record))}{' '}
          {options.length > 0
            ? 'Which is right? The first counts until you choose.'
            : `Choose on the page of ${nameOf(record)}.`}
        </p>
        <div class="flex flex-wrap gap-2 empty:hidden *:flex-auto">
          {options.map((words, option) => (
            <Button key={option} class="min-w-0 py-1.5 wrap-anywhere" onClick={() => answer(option)}>
              {words}
            </Button>
          ))}
        </div>
      </section>
    );
  });
  return <>{cards}</>;
}
