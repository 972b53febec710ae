import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Register } from '../../statistics/register';
import { sitters, type Person } from '../../players/people';
import { partsOf, planRename, rename, separate, type Part, type RenameRefusal } from '../../players/renaming';
import { headToHead, withPartners } from '../../statistics/statistics';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { dismiss, notify } from '../../ui/notices';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { TextField } from '../../ui/text-field';
import { useText } from '../../ui/use-form';
import { count } from '../../ui/words';
import { when } from '../summary-words';
import { Tallies } from './tallies';

interface Props {
  person: Person;
  register: Register;
  /** The matches that the page is counting. */
  counted: readonly Summary[];
  onClose: () => void;
}

function refusalWords(refusal: RenameRefusal, { name }: Person): string {
  if (refusal.code === 'no-name') return 'A player needs a name of their own.';
  return `${name} and ${refusal.other.name} sat in the same match (${when(refusal.match.startedAt)}), so they can’t be merged.`;
}

function RenameForm({ person, register, onClose }: Omit<Props, 'counted'>): JSX.Element {
  const draft = useText(person.id, 'new name');
  const typed = draft.value ?? person.name;
  const { players, matches, stored } = register;
  const plan = planRename(players, matches, person, typed);
  const matchesOf = ({ ids }: Part): number =>
    stored.filter((match) => sitters(match, players).some((id) => ids.includes(id))).length;
  const form = useRef<HTMLFormElement>(null);
  // The button that had the focus has been removed, so move the focus to the form.
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  const merges = plan.ok && plan.value.into !== undefined;

  async function finish(change: Promise<() => void> | (() => void), words: string): Promise<void> {
    draft.discard();
    onClose();
    notify(words, { label: 'Undo', run: await change });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!plan.ok) return;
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
      <Button type="submit" look="primary" disabled={!plan.ok || plan.value.name === person.name}>
        {merges ? 'Merge' : 'Rename'}
      </Button>
      {partsOf(players, person).map((part) => (
        <Button key={part.id} onClick={() => void finish(separate(players, part), `${part.name} is separate again.`)}>
          <span class="min-w-0">
            Separate {part.name} ({count(matchesOf(part), 'match', 'matches')})
          </span>
        </Button>
      ))}
    </form>
  );
}

export function PlayerSheet({ counted, ...props }: Props): JSX.Element {
  const { name } = props.person;
  const [editing, setEditing] = useState(false);
  // An earlier change's Undo would cover the form.
  useEffect(dismiss, []);
  const rivals = headToHead(counted, name);
  const partners = withPartners(counted, name);
  const renames = editing || rivals.length + partners.length === 0;
  return (
    <Sheet
      title={name}
      onClose={props.onClose}
      footer={!renames && <Button onClick={() => setEditing(true)}>Rename, merge or separate</Button>}
    >
      {renames ? (
        <RenameForm {...props} />
      ) : (
        <>
          <Tallies
            title="Head to head"
            tallies={rivals.map((rival) => ({ ...rival, name: `${name} v ${rival.name}` }))}
          />
          <Tallies
            title="Together"
            tallies={partners.map((each) => ({ ...each, name: `${name} with ${each.name}` }))}
          />
        </>
      )}
    </Sheet>
  );
}
