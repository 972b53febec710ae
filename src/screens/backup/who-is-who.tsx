import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Question } from '../../backup/who-is-who';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { count } from '../../ui/words';
import { savedIdentities, transfer, type Preview } from './transfer';

/** How many players are asked about at once. The others take the suggested answer, unless the player looks them up. */
const ASKED = 5;
/** As many as fit between the field and the keyboard. */
const FOUND = 3;

function Asked({ question, preview }: { question: Question; preview: Preview }): JSX.Element {
  const { stranger, options, answer } = question;
  const similar = options.find(({ id }) => id === stranger.similar?.id);

  function answerWith(id: string): void {
    const identities = new Map(preview.identities).set(stranger.id, id || null);
    savedIdentities.set([...identities]);
    transfer.value = { ...preview, identities };
  }

  return (
    <div class="flex flex-wrap items-center gap-x-3">
      <p class="min-w-0 flex-1 basis-24 text-lg leading-tight font-bold wrap-anywhere">
        {stranger.name}
        <span class="block text-sm font-medium text-muted">
          {count(stranger.matches, 'match', 'matches')}
          {similar && !answer && ` · perhaps your ${similar.name}`}
        </span>
      </p>
      <Select
        label={`Who is ${stranger.name}?`}
        class="flex-1 basis-40"
        none="Someone new"
        options={similar ? [similar, ...options.filter((other) => other !== similar)] : options}
        value={answer?.id}
        onChange={answerWith}
      />
    </div>
  );
}

/** Asks about the file's most doubtful and most frequent players, and finds any other by name. */
export function WhoIsWho({
  preview,
  questions,
}: {
  preview: Preview;
  questions: readonly Question[];
}): JSX.Element | null {
  const [typed, setTyped] = useState('');
  const search = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (typed) search.current?.scrollIntoView({ block: 'nearest' });
  }, [typed]);
  const open = questions.filter(({ options }) => options.length > 0);
  if (open.length === 0) return null;
  // Finding one more player would take longer than answering for them.
  const shown = open.length > ASKED + 1 ? ASKED : open.length;
  const others = open.slice(shown);
  const sought = typed.trim().toLowerCase();
  const found = sought
    ? others.filter(({ stranger }) => stranger.name.toLowerCase().includes(sought)).slice(0, FOUND)
    : others.filter(({ stranger }) => preview.identities.has(stranger.id));
  const asked = (question: Question): JSX.Element => (
    <Asked key={question.stranger.id} question={question} preview={preview} />
  );
  return (
    <section class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow text-tint">Who is who?</h3>
      <p class="leading-tight text-muted">
        Say which of the file’s players you already know. Your names for them stay.
      </p>
      {open.slice(0, shown).map(asked)}
      {others.length > 0 && (
        <div ref={search} class="grid grid-cols-1 gap-2">
          <p class="leading-tight text-muted">
            The other {others.length} come as new players, or as yours where the name is the same. You can also merge
            players later, in Statistics.
          </p>
          <TextField label="Find another player" value={typed} onInput={setTyped} />
          {found.map(asked)}
          {sought && found.length === 0 && <p class="text-muted">None of the other {others.length} has that name.</p>}
        </div>
      )}
    </section>
  );
}
