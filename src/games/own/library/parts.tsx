import { ChevronDown, Plus, Trash2, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shortened } from '../../../../machines/kit/names';
import { compile, FORMULA_LIMIT, FUNCTION_NAMES, LIMITS, namesAt, type Definition } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { Problem } from '../../../ui/problem';
import { Select } from '../../../ui/select';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { listed } from '../../../ui/words';
import { figureName, formulaFaultWords, withTypedSigns } from '../wording/formula';
import { isKept, standIn, type Draft, type Item, type List, type NamedList } from './draft';
import { NOUNS, switched, withNew, without } from './edits';

/** What each part of the editor is given. */
export interface DraftProps {
  draft: Draft;
  /** The draft as it would be saved, whether or not it is sound. */
  game: Definition;
  /** `removed` names anything that the change takes out of a list of words or numbers. */
  onChange: (draft: Draft, removed?: string) => void;
  onRename: (list: NamedList, key: number, name: string) => void;
}

export const ANY_FIGURE = { min: -LIMITS.figure, max: LIMITS.figure };

interface FoldProps {
  title: string;
  /** Shown only while it is folded, since a change in its length would move the controls under a finger. */
  hint?: string;
  /** Only says how it starts. */
  isOpen?: boolean;
  /** Its controls are made only once it has been opened, which keeps typing quick in a long list. */
  isLazy?: boolean;
  class?: string;
  titleClass?: string;
  children: ComponentChildren;
}

export function Fold({
  title,
  hint,
  isOpen,
  isLazy,
  class: outer = '',
  titleClass = 'text-lg',
  children,
}: FoldProps): JSX.Element {
  const [open] = useState(isOpen);
  const [isMade, setIsMade] = useState(isOpen || !isLazy);
  return (
    <details
      open={open}
      onToggle={() => setIsMade(true)}
      class={`[&[open]>summary_.line-clamp-2]:hidden [&[open]>summary>svg]:rotate-180 ${outer}`}
    >
      <summary class="flex min-h-11 cursor-pointer items-center gap-2 leading-tight">
        <ChevronDown size={20} class="flex-none text-tint" />
        <span class="min-w-0 wrap-anywhere">
          <b class={titleClass}>{title}</b> {hint && <span class="line-clamp-2 text-sm text-muted">{hint}</span>}
        </span>
      </summary>
      <div class="stack pt-2">{isMade && children}</div>
    </details>
  );
}

export function Hint({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="text-sm leading-tight wrap-anywhere text-muted">{children}</p>;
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

/** A `Choice` among the many in one item, which is smaller. */
export function Pick<T extends string | boolean | null>(props: {
  label: string;
  hideLabel?: boolean;
  options: readonly { readonly value: T; readonly label: string }[];
  value: NoInfer<T> | undefined;
  onChange: (value: NoInfer<T>) => void;
}): JSX.Element {
  return (
    <div class="text-sm [&_legend]:text-base [&_legend]:text-muted">
      <Choice {...props} />
    </div>
  );
}

export function optionsOf<T extends string>(labels: Readonly<Record<T, string>>): { value: T; label: string }[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as T, label }));
}

interface FigurePickProps {
  label: string;
  figures: readonly { readonly id: string; readonly name: string }[];
  value: string | undefined;
  onChange: (id: string) => void;
}

/** A few figures are keys, and more are a list. */
export function FigurePick({ label, figures, value, onChange }: FigurePickProps): JSX.Element {
  if (figures.length <= 6) {
    const options = figures.map(({ id, name }) => ({ value: id, label: name }));
    return <Pick label={label} options={options} value={value} onChange={onChange} />;
  }
  return (
    <div class="stack gap-1.5 text-muted [&_select]:bg-raised [&_select]:text-ink">
      <span aria-hidden="true">{label}</span>
      <Select
        label={label}
        none="Choose one"
        options={figures}
        value={value}
        onChange={(id) => onChange(id || (value ?? figures[0]?.id ?? ''))}
      />
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
  children?: ComponentChildren;
}

/** A switch, and what it brings. It stands among `chips`, and takes a whole row while it is on. */
export function Switch({ label, checked, onChange, children }: SwitchProps): JSX.Element {
  return (
    <div class={checked ? 'stack w-full gap-1.5' : 'flex max-w-full flex-auto'}>
      <Chip label={label} checked={checked} onChange={onChange} />
      {checked && children}
    </div>
  );
}

interface OptionalProps<T, K extends keyof T> {
  label: string;
  item: T;
  name: K;
  suggested: T[K];
  onChange: (item: T) => void;
  children: (value: NonNullable<T[K]>, set: (value: T[K]) => void) => ComponentChildren;
}

/** One of an item's values that a game may do without. */
export function Optional<T extends { off: string[] }, K extends keyof T & string>(
  props: OptionalProps<T, K>,
): JSX.Element {
  const { label, item, name, suggested, onChange, children } = props;
  const value = item.off.includes(name) ? null : (item[name] ?? null);
  return (
    <Switch label={label} checked={value !== null} onChange={(on) => onChange(switched(item, name, on, suggested))}>
      {value !== null && children(value, (next) => onChange({ ...item, [name]: next }))}
    </Switch>
  );
}

/** The stepper of an `Optional` number. */
export function stepper(
  label: string,
  range = ANY_FIGURE,
): (value: number, set: (value: number) => void) => JSX.Element {
  return (value, set) => <Stepper label={label} {...range} value={value} onChange={set} />;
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

interface FormulaProps {
  game: Definition;
  /** Where the formula stands in the saved game, as in `scores.2.points`. */
  path: string;
  label?: string;
  value: string;
  onInput: (formula: string) => void;
}

/** A formula to type, with the names that it may use there, and its fault. */
export function FormulaField({ game, path, label = 'Formula', value, onInput }: FormulaProps): JSX.Element {
  const names = namesAt(game, path);
  const compiled = compile(value, new Set(names));
  const explained = [...new Set(names)].map((id) => {
    const name = figureName(game, id);
    return name.toLowerCase() === id.replaceAll('_', ' ') ? id : `${id} (${name})`;
  });
  const values = game.values.map(({ id }) => id);
  return (
    <>
      <TextField
        label={label}
        maxLength={FORMULA_LIMIT}
        value={value}
        onInput={(text) => onInput(withTypedSigns(text))}
      />
      <Hint>
        Use {explained.join(', ')}, numbers, + - * / %, comparisons, a ? b : c, {listed(FUNCTION_NAMES)}.
      </Hint>
      <Problem>{!compiled.ok && formulaFaultWords(compiled.error, value, path, values)}</Problem>
    </>
  );
}

export const TYPED = { value: 'typed', label: 'Type a formula' } as const;

/** The choice that wrote a formula, unless the player is typing it. A formula may look like a choice's while half typed. */
export function useChoice<T>(written: T | undefined): [choice: T | undefined, setIsTyping: (is: boolean) => void] {
  const [isTyping, setIsTyping] = useState(false);
  return [isTyping ? undefined : written, setIsTyping];
}

/** Names a formula that a choice is about to replace, unless a choice wrote it too. */
export function replaced(formula: string | number, written: unknown): string | undefined {
  return written || typeof formula === 'number' || !formula.trim()
    ? undefined
    : `the formula “${shortened(formula, 40)}”`;
}
