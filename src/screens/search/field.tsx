import { Search, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { APP } from '../../storage/rows';
import { Button } from '../../ui/button';
import { useText, type Form } from '../../ui/use-form';

export const RESULTS_ID = 'found-games';

/** It is kept until a game is chosen or it is cleared. */
export function useQuery(): Form<string> {
  return useText(APP, 'search');
}

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onInput: (text: string) => void;
  /** What Enter does. */
  onSubmit: () => void;
}

export function SearchBox({ label, placeholder = label, value, onInput, onSubmit }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  function clear(): void {
    onInput('');
    input.current?.focus();
  }

  return (
    <form role="search" class="relative flex items-center" onSubmit={submit}>
      <Search size={20} class="pointer-events-none absolute left-[14px] text-muted" />
      <input
        ref={input}
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={placeholder}
        enterkeyhint="go"
        autocomplete="off"
        spellcheck={false}
        class="field search-field"
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {value && (
        <Button
          look="quiet"
          aria-label="Clear the search"
          class="absolute right-0.5 min-w-[44px]! px-0!"
          onClick={clear}
        >
          <X size={20} />
        </Button>
      )}
    </form>
  );
}

export function SearchField(): JSX.Element {
  const { value = '', set, discard } = useQuery();
  return (
    <SearchBox
      label="Search games"
      placeholder="Search games, or paste a link"
      value={value}
      onInput={(text) => (text ? set(text) : discard())}
      onSubmit={() => document.querySelector<HTMLElement>(`#${RESULTS_ID} :is(a, button)`)?.click()}
    />
  );
}
