import { Check, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cleanName, sameName, shortened } from '../../../machines/kit/names';
import { APP } from '../../storage/rows';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { useText } from '../../ui/use-form';
import { SearchBox } from './field';
import { search, type Searchable } from './matching';

export interface Pickable extends Searchable {
  readonly id: string;
  /** A few words under the title. Only those on screen are worded. */
  readonly note?: () => string;
}

/** How many options are drawn at first, and how many more at each tap. */
const SHOWN = 30;

interface Props<T> {
  title: string;
  /** Names the field, and the saved form that holds its text until something is picked. */
  label: string;
  options: readonly T[];
  chosen?: string | undefined;
  onPick: (option: T) => void;
  /** Offers to add a name that no option has. */
  adding?: { readonly limit: number; readonly onAdd: (name: string) => void };
  onClose: () => void;
  /** Stands above the options while nothing is typed. */
  children?: ComponentChildren;
}

/** One of hundreds of games or players, found by typing part of its name. */
export function PickSheet<T extends Pickable>(props: Props<T>): JSX.Element {
  const { title, label, options, chosen, onPick, adding, onClose, children } = props;
  const typed = useText(APP, label);
  const [shown, setShown] = useState(SHOWN);
  const name = shortened(cleanName(typed.value ?? ''), adding?.limit ?? Infinity).trim();
  const found = useMemo(() => (name ? search(options, name) : options), [options, name]);
  const same = name ? found.find((option) => sameName(option.title, name)) : undefined;
  const canAdd = adding && name !== '' && !same;

  function finish(choose: () => void): void {
    typed.discard();
    onClose();
    choose();
  }

  /** Enter never takes one name for another that only begins with it, where the typed one could be new. */
  function submit(): void {
    const [first] = same ? [same] : found;
    if (canAdd) finish(() => adding.onAdd(name));
    else if (name && first) finish(() => onPick(first));
  }

  /** Only a name that could be added is worth keeping. */
  function close(): void {
    if (!adding) typed.discard();
    onClose();
  }

  const field = (
    <div class="min-w-0 flex-1 p-1">
      <SearchBox
        label={label}
        value={typed.value ?? ''}
        onInput={(text) => (text ? typed.set(text) : typed.discard())}
        onSubmit={submit}
      />
    </div>
  );
  return (
    <Sheet title={title} toolbar={field} page={name} onClose={close}>
      <div class="stack gap-2 p-3">
        {!name && children}
        <ul aria-label={title} class="grid grid-cols-1 gap-1.5 empty:hidden">
          {found.slice(0, shown).map((option, index) => (
            <li key={option.id} class="grid grid-cols-1">
              <Button
                look={option.id === chosen ? 'primary' : 'plain'}
                // Where nothing can be added, the keyboard would only cover a list that is often short.
                autofocus={!adding && !name && index === 0}
                aria-current={option.id === chosen}
                class="flex-wrap justify-start! gap-y-0! py-1.5 text-left!"
                onClick={() => finish(() => onPick(option))}
              >
                {option.id === chosen && <Check size={20} />}
                <bdi class="min-w-0 text-lg leading-tight wrap-anywhere">{option.title}</bdi>{' '}
                <span class="ml-auto text-sm font-medium">{option.note?.()}</span>
              </Button>
            </li>
          ))}
        </ul>
        {found.length > shown && <Button onClick={() => setShown(shown + SHOWN)}>Show more</Button>}
        {canAdd && (
          <Button look="tinted" class="order-first py-1.5" onClick={() => finish(() => adding.onAdd(name))}>
            <Plus size={20} />
            <span class="min-w-0 wrap-anywhere">
              Add “<bdi>{name}</bdi>”
            </span>
          </Button>
        )}
        <p role="status" class="px-1 text-muted empty:hidden">
          {name && found.length === 0 && !canAdd && 'Nothing here has that name.'}
        </p>
      </div>
    </Sheet>
  );
}
