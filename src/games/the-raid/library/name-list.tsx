import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName } from '../../../../machines/kit/names';
import { tally } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { REPEATS } from '../../../ui/taps';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';

const Typed = v.string();

interface Props {
  /** The id of the gang or fighter that has them. */
  owner: string;
  /** What one entry is called: "Stash item". */
  noun: string;
  /** One name for each copy. */
  names: readonly string[];
  /** Stands between a name and its number of copies. */
  beside?: (name: string) => ComponentChildren;
  onChange: (change: (names: readonly string[]) => string[]) => void;
}

/** A field for one more name. A name that is typed is also added by a tap anywhere else, and by leaving the page. */
export function NameAdder({
  owner,
  noun,
  onAdd,
}: Pick<Props, 'owner' | 'noun'> & { onAdd: (name: string) => void }): JSX.Element {
  const form = useForm(owner, `new ${noun}`, Typed);
  const typed = form.value ?? '';

  function add(): void {
    // One tap can both add the name and remove the field, with no redraw in between.
    latest.current = () => undefined;
    form.discard();
    if (cleanName(typed)) onAdd(cleanName(typed));
  }

  const row = useRef<HTMLDivElement>(null);
  const latest = useRef(add);
  latest.current = add;
  useLayoutEffect(() => {
    // This runs before the tapped control does. Adding on blur instead would move that control from under the finger.
    const onClick = (event: Event): void => {
      if (row.current && !event.composedPath().includes(row.current)) latest.current();
    };
    addEventListener('click', onClick, true);
    return () => {
      removeEventListener('click', onClick, true);
      latest.current();
    };
  }, []);

  return (
    <div ref={row} class="flex gap-2" onKeyDown={({ key }) => key === 'Enter' && add()}>
      <TextField label={`New ${noun}`} hideLabel placeholder={`New ${noun}`} value={typed} onInput={form.set} />
      <Button look="tinted" aria-label={`Add ${noun}`} disabled={!cleanName(typed)} onClick={add}>
        Add
      </Button>
    </div>
  );
}

/** Names with their number of copies. */
export function NameList({ owner, noun, names, beside, onChange }: Props): JSX.Element {
  function shift(name: string, by: number): void {
    onChange((now) => (by > 0 ? [...now, name] : now.filter((_, place) => place !== now.lastIndexOf(name))));
  }

  return (
    <>
      {[...tally(names)].map(([name, copies]) => (
        <div key={name} class="flex flex-wrap items-end justify-end gap-1 text-lg">
          <span class="min-w-20 flex-1 py-2">{name}</span>
          {beside?.(name)}
          <Button aria-label={`Remove one ${name}`} {...REPEATS} onClick={() => shift(name, -1)}>
            <Minus size={20} />
          </Button>
          <span class="w-8 py-1.5 text-center text-2xl font-bold">{copies}</span>
          <Button aria-label={`Add one ${name}`} {...REPEATS} onClick={() => shift(name, 1)}>
            <Plus size={20} />
          </Button>
        </div>
      ))}
      <NameAdder owner={owner} noun={noun} onAdd={(name) => shift(name, 1)} />
    </>
  );
}
