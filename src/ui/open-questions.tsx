import type { JSX } from 'preact';
import type { Change } from '../../machines/kit/records';
import type { FieldQuestion } from '../records/fold';
import type { Records } from '../records/store';
import { Button } from './button';
import { announce } from './notices';
import { questionWords, recordWords } from './record-words';
import { useFold } from './use-records';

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

/** Where two phones have given a record different values, a card for each that stays until a player chooses. */
export function OpenQuestions<T>({
  records,
  id,
  stepWords,
  reword = (_, words) => words,
}: Props<T>): JSX.Element | null {
  const fold = useFold(records);
  if (!fold) return null;
  const questions = fold.questions.filter(({ record }) => record === (id ?? record));
  const cards = questions.map((question) => {
    const { record } = question;
    const plainName = recordWords({ kind: records.name, id: record, value: fold.values.get(record) });
    const { name, places, options } =
      'path' in question
        ? reword(question, { name: plainName, ...questionWords(question, fold.root(record), fold.values) })
        : { name: plainName, places: ['one step of a match'], options: stepWords?.(question.changes) ?? [] };
    const title = [name, ...places].join(' · ');
    function answer(option: number): void {
      records.answer(question, option);
      announce(`${title}: ${options[option]}.`);
    }
    return (
      <section
        key={JSON.stringify([record, 'path' in question ? question.path : question.seen])}
        aria-label={title}
        class="grid grid-cols-1 gap-2 rounded-2xl border-2 border-warn bg-surface p-3"
      >
        <p class="leading-tight">
          <b class="block text-lg leading-tight text-warn">{title}</b> Two phones differ on this.{' '}
          {options.length > 0 ? 'Which is right? The first counts until you choose.' : `Choose on the page of ${name}.`}
        </p>
        <div class="flex flex-wrap gap-2 empty:hidden *:flex-auto">
          {options.map((words, option) => (
            <Button key={option} look="tinted" class="min-w-0 py-1.5 wrap-anywhere" onClick={() => answer(option)}>
              {words}
            </Button>
          ))}
        </div>
      </section>
    );
  });
  return <>{cards}</>;
}
