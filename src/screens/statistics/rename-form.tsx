import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { evenings } from '../../evening/record';
import { sitters, type Person } from '../../players/people';
import { partsOf, planRename, rename, separate, type Part, type RenameRefusal } from '../../players/renaming';
import type { Register } from '../../statistics/register';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { dismiss, notify } from '../../ui/notices';
import { Problem } from '../../ui/problem';
import { TextField } from '../../ui/text-field';
import { useText } from '../../ui/use-form';
import { count } from '../../ui/words';
import { when } from '../summary-words';

interface Props {
  person: Person;
  register: Register;
  onClose: () => void;
}

const isReal = ({ sample, deleted }: Summary): boolean => !sample && !deleted;

function refusalWords(refusal: RenameRefusal, { name }: Person): string {
  if (refusal.code === 'no-name') return 'A player needs a name of their own.';
  if (refusal.code === 'entered')
    return `${name} and ${refusal.other.name} are two players in one ${refusal.evening.name} tournament (${when(refusal.evening.startedAt)}), so they can’t be merged.`;
  return `${name} and ${refusal.other.name} sat in the same match (${when(refusal.match.startedAt)}), so they can’t be merged.`;
}

export function RenameForm({ person, register, onClose }: Props): JSX.Element {
  const draft = useText(person.id, 'new name');
  const typed = draft.value ?? person.name;
  const { players } = register;
  const [matches, stored] = useMemo(
    () => [register.matches.filter(isReal), register.stored.filter(isReal)] as const,
    [register],
  );
  const entered = useLoaded(async () => [...(await evenings.all()).values()], [register]);
  const plan = planRename(players, matches, person, typed, entered);
  const matchesOf = ({ ids }: Part): number =>
    stored.filter((match) => sitters(match, players).some((id) => ids.includes(id))).length;
  const form = useRef<HTMLFormElement>(null);
  // The button that had the focus has been removed, so move the focus to the form.
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  // An earlier change's Undo would cover the form.
  useEffect(dismiss, []);
  const merges = plan.ok && plan.value.into !== undefined;

  async function finish(change: Promise<() => void> | (() => void), words: string): Promise<void> {
    draft.discard();
    onClose();
    notify(words, { label: 'Undo', run: await change });
  }

  /** The name that they had, which someone else may have now. */
  const formerName = ({ id, name }: Part): string => players.profiles.get(id)?.name ?? name;
  const separateWords = (part: Part): string =>
    `${formerName(part)} is separate again${formerName(part) === part.name ? '' : `, and is now called ${part.name}`}.`;

  function submit(event: Event): void {
    event.preventDefault();
    if (!plan.ok || !entered) return;
    const { name } = plan.value;
    void finish(rename(players, person, plan.value), `${person.name} is ${merges ? 'merged into' : 'now'} ${name}.`);
  }

  return (
    <form ref={form} class="grid grid-cols-1 gap-3" onSubmit={submit}>
      <TextField
        label="New name, or another player’s to merge"
        value={typed}
        suggestions={players.people.filter(({ id }) => id !== person.id).map(({ name }) => name)}
        onInput={draft.set}
      />
      <Problem>{!plan.ok && refusalWords(plan.error, person)}</Problem>
      {merges && (
        <p role="status">
          This merges {person.name} into {plan.value.name}, with all their matches. You can separate them later.
        </p>
      )}
      <Button type="submit" look="primary" disabled={!plan.ok || !entered || plan.value.name === person.name}>
        {merges ? 'Merge' : 'Rename'}
      </Button>
      {partsOf(players, person).map((part) => (
        <Button key={part.id} onClick={() => void finish(separate(players, part), separateWords(part))}>
          <span class="min-w-0">
            Separate {formerName(part) === part.name ? part.name : `the other “${formerName(part)}”`} (
            {count(matchesOf(part), 'match', 'matches')})
          </span>
        </Button>
      ))}
    </form>
  );
}
