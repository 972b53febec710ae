import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../../ui/button';

interface Props {
  /** Each entry in words. */
  entries: readonly string[];
  onRemove: (index: number) => void;
}

/** What the players have entered, each with a key that removes it. */
export function EntryList({ entries, onRemove }: Props): JSX.Element {
  return (
    <ul class="grid grid-cols-1 gap-1">
      {entries.map((words, index) => (
        <li key={index} class="flex items-center gap-2 text-lg leading-tight">
          <span class="min-w-0 flex-1">{words}</span>
          <Button aria-label={`Remove ${words}`} onClick={() => onRemove(index)}>
            <X size={20} />
          </Button>
        </li>
      ))}
    </ul>
  );
}
