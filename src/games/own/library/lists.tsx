// The editor's lists, to which items and words are added.
import { Plus, Trash2, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS, type Definition } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/text-field';
import { isKept, standIn, type Draft, type Item, type List, type NamedList } from './draft';
import { NOUNS, withNew, without } from './edits';
import { Fold } from './fold';

/** What each part of the editor is given. */
export interface DraftProps {
  draft: Draft;
  /** The draft as it would be saved, whether or not it is sound. */
  game: Definition;
  /** `removed` names anything that the change takes out of a list of words or numbers. */
  onChange: (draft: Draft, removed?: string) => void;
  onRename: (list: NamedList, key: number, name: string) => void;
}

interface ListProps<L extends List> extends DraftProps {
  list: L;
  hint: string;
  /** Which of its items are shown here, if not all. */
  only?: (item: Item<L>) => boolean;
  /** Why nothing can be added yet. */
  obstacle?: string | false;
  /** The draft with a new item, if that isn't a blank one. */
  added?: () => Draft;
  /** What an item says while it is folded. `place` is its place in the saved game. */
  summary: (place: number) => readonly [title: string, hint?: string];
  children: (item: Item<L>, place: number) => ComponentChildren;
}

/** One of a definition's lists. A long one starts with its items folded. */
export function Items<L extends List>(props: ListProps<L>): JSX.Element {
  const { draft, onChange, list, hint, only, obstacle, added, summary, children } = props;
  const [items, noun, limit] = [(draft[list] as Item<L>[]).filter(isKept), NOUNS[list], LIMITS[list]];
  const shown = [...items.entries()].filter(([, item]) => only?.(item) ?? true);
  const [folded, setFolded] = useState(shown.length > 2 ? shown.map(([, item]) => item.key) : []);
  const barred = items.length >= limit ? `${limit} is the limit` : obstacle;
  function add(): void {
    // A new item may be given the key of one that has been removed.
    setFolded(folded.filter((key) => items.some((item) => item.key === key)));
    onChange(added?.() ?? withNew(draft, list));
  }
  return (
    <>
      <p class="-mt-2 leading-tight text-muted">{hint}</p>
      {shown.map(([place, item]) => {
        const [title, words] = summary(place);
        return (
          <div
            key={item.key}
            role="group"
            aria-label={`${noun} ${place + 1}`}
            class="relative border-t border-line pt-2"
          >
            <Fold title={title} hint={words} isLazy isOpen={!folded.includes(item.key)} class="[&>summary]:mr-12">
              {children(item, place)}
            </Fold>
            <Button
              look="quiet"
              class="absolute! top-2 right-0 px-0!"
              aria-label={`Remove ${noun} ${place + 1}`}
              onClick={() => onChange(without(draft, list, item))}
            >
              <Trash2 size={20} />
            </Button>
          </div>
        );
      })}
      <Button look="tinted" disabled={!!barred} onClick={add}>
        <Plus size={18} /> {barred || `Add a ${noun}`}
      </Button>
    </>
  );
}

export function NameField(props: DraftProps & { list: NamedList; item: Item<NamedList>; label?: string }): JSX.Element {
  const { draft, onRename, list, item, label } = props;
  return (
    <TextField
      label={label ?? 'Name'}
      hideLabel={!label}
      placeholder={standIn(draft, list, item)}
      value={item.name}
      onInput={(name) => onRename(list, item.key, name)}
    />
  );
}

interface WordListProps {
  /** What one of them is called: "Option". */
  noun: string;
  words: readonly string[];
  fewest?: number;
  most: number;
  onInput: (words: string[]) => void;
  onAdd: () => void;
  onRemove: (place: number, said: string) => void;
}

export function WordList({ noun, words, fewest = 0, most, onInput, onAdd, onRemove }: WordListProps): JSX.Element {
  const lower = noun.toLowerCase();
  return (
    <div class="stack gap-1.5">
      {words.map((word, place) => (
        <div key={place} class="flex gap-1">
          <TextField
            label={`${noun} ${place + 1}`}
            hideLabel
            placeholder={`${noun} ${place + 1}`}
            value={word}
            onInput={(text) => onInput(words.with(place, text))}
          />
          <Button
            look="quiet"
            class="px-0!"
            aria-label={`Remove ${lower} ${place + 1}`}
            disabled={words.length <= fewest}
            onClick={() => onRemove(place, word ? `the ${lower} “${word}”` : `${lower} ${place + 1}`)}
          >
            <X size={20} />
          </Button>
        </div>
      ))}
      <Button disabled={words.length >= most} onClick={onAdd}>
        <Plus size={18} /> {words.length >= most ? `${most} is the limit` : `Another ${lower}`}
      </Button>
    </div>
  );
}
