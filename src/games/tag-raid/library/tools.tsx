import { Lock, LockOpen, Plus, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { update } from '../../../../machines/kit/lists';
import * as v from 'valibot';
import { cleanName, sameName } from '../../../../machines/kit/names';
import {
  BLANK_TOOL,
  equipmentOf,
  GAME_ID,
  savedBeast,
  savedTag,
  Tool,
  type HeldTool,
  type Party,
} from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { Button, SubmitButton } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { useSheets } from '../../../ui/use-sheets';
import { toolWords } from '../wording/tools';
import { savedTools, toolsFor } from './records';
import { ToolFields } from './tool-fields';
import type { Library } from './use-library';

export function byName<T extends { name: string }>(cards: ReadonlyMap<string, T>): [string, T][] {
  return [...cards].toSorted(([, a], [, b]) => a.name.localeCompare(b.name));
}

const Edits = v.partial(Tool);

/** Why a Tool can't have this name, if it can't. */
export function nameProblem(
  name: string,
  id: string | undefined,
  tools: ReadonlyMap<string, Tool>,
): string | undefined {
  if (!name) return 'Enter the name that is on the card.';
  const isTaken = [...tools].some(([other, tool]) => other !== id && sameName(tool.name, name));
  return isTaken && tools.get(id ?? '')?.name !== name ? `There is already a card called “${name}”.` : undefined;
}

interface Props {
  /** Undefined for a new Tool. */
  id?: string | undefined;
  tools: ReadonlyMap<string, Tool>;
  /** Whether it is a MegaBeast's Attack. */
  isAttack?: boolean;
  onSaved?: (id: string, tool: Tool) => void;
  onClose: () => void;
}

export function ToolEditor({ id, tools, isAttack, onSaved, onClose }: Props): JSX.Element {
  const edits = useForm(id ?? GAME_ID, isAttack ? 'attack' : 'tool', Edits);
  const noun = isAttack ? 'Attack' : 'Tool';
  const [problem, setProblem] = useState<string>();
  const stored = tools.get(id ?? '');
  const tool = { ...(stored ?? BLANK_TOOL), ...edits.value };

  function set(change: Partial<Tool>): void {
    edits.set({ ...edits.value, ...change });
    setProblem(undefined);
  }

  function leave(): void {
    edits.discard();
    onClose();
  }

  function close(): void {
    onClose();
    if (edits.value) notify('Not saved yet. Your changes wait in the editor.');
  }

  function save(): void {
    const saved = { ...tool, name: cleanName(tool.name) };
    const refusal = nameProblem(saved.name, id, tools);
    if (refusal) return setProblem(refusal);
    const key = id ?? newId();
    savedTools.put(key, saved);
    leave();
    onSaved?.(key, saved);
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <div class="flex flex-wrap gap-2">
        <Button large onClick={leave}>
          Discard
        </Button>
        <SubmitButton large class="flex-1" onClick={save}>
          Save {noun}
        </SubmitButton>
      </div>
    </>
  );
  return (
    <Sheet title={stored?.name ?? `New ${noun}`} onClose={close} footer={footer}>
      <ToolFields tool={tool} isAttack={isAttack} onChange={set}>
        <TextField label={`${noun}’s name`} value={tool.name} onInput={(name) => set({ name })} />
        {!stored && <p class="text-sm leading-tight">The name is enough. A roll asks for any figure that it needs.</p>}
      </ToolFields>
    </Sheet>
  );
}

interface KeysProps {
  tools: ReadonlyMap<string, Tool>;
  onPick: (id: string, tool: Tool) => void;
  isAttack?: boolean;
  onNew: () => void;
  children?: ComponentChildren;
}

/** The library's Tools, one tap each. */
export function ToolKeys({ tools, onPick, isAttack, onNew, children }: KeysProps): JSX.Element {
  return (
    <div class="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] content-start gap-1">
      {byName(tools).map(([id, tool]) => (
        <Button key={id} look="tinted" class="wrap-anywhere" onClick={() => onPick(id, tool)}>
          {tool.name}
        </Button>
      ))}
      <Button onClick={onNew}>
        <Plus size={18} /> {isAttack ? 'New Attack' : 'New Tool'}
      </Button>
      {children}
    </div>
  );
}

interface ListProps {
  held: readonly HeldTool[];
  tools: ReadonlyMap<string, Tool>;
  /** Whether the cards can be in Secured slots. */
  secures: boolean;
  onEdit?: (id: string) => void;
  onChange: (held: HeldTool[]) => void;
}

/** Cards in slots, each of which can be discarded. */
export function HeldList({ held, tools, secures, onEdit, onChange }: ListProps): JSX.Element {
  return (
    <ul class="grid grid-cols-1 gap-1 empty:hidden">
      {held.map(({ id, name: heldName, secured }, index) => {
        const tool = tools.get(id);
        const name = tool?.name ?? heldName;
        return (
          <li key={index} class="snug flex flex-wrap items-center justify-end gap-x-1 rounded-xl bg-wash">
            <button
              type="button"
              class="min-h-11 min-w-0 flex-[1_1_8rem] px-3 py-1 text-left leading-tight enabled:cursor-pointer"
              disabled={!onEdit || !tool}
              onClick={() => onEdit?.(id)}
            >
              <b class="block text-lg leading-tight text-tint">{name}</b>{' '}
              <span class="text-sm">{[secured && 'Secured', tool && toolWords(tool)].filter(Boolean).join(' · ')}</span>
            </button>
            {secures && (
              <Button
                look={secured ? 'primary' : 'quiet'}
                class="px-0!"
                aria-label={`${name} is Secured`}
                aria-pressed={secured}
                onClick={() => onChange(update(held, index, (card) => ({ ...card, secured: !secured })))}
              >
                {secured ? <Lock size={20} /> : <LockOpen size={20} />}
              </Button>
            )}
            <Button
              look="quiet"
              class="px-0!"
              aria-label={`Discard ${name}`}
              onClick={() => onChange(held.toSpliced(index, 1))}
            >
              <X size={20} />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

/** A TAG's Initial Equipment or a MegaBeast's Attacks, written straight to its record. */
export function Equipment({ library, card }: { library: Library; card: Party['card'] }): JSX.Element {
  const isTag = card.kind === 'tag';
  const held = equipmentOf(library, isTag ? savedTag(library, card.id) : savedBeast(library, card.id));
  const set = (cards: readonly Omit<HeldTool, 'name'>[]): void =>
    library.editCard(card, (saved) => ({ ...saved, equipment: cards.map(({ id, secured }) => ({ id, secured })) }));
  const offered = toolsFor(card.kind, library);
  const label = isTag ? 'Add a Tool' : 'Add an Attack';

  function add(id: string): void {
    set([...held, { id, secured: false }]);
    sheets.close();
  }

  const sheets = useSheets({
    pick: (close): JSX.Element => (
      <Sheet title={label} onClose={close}>
        <ToolKeys tools={offered} isAttack={!isTag} onPick={add} onNew={() => sheets.open('tool', undefined)} />
      </Sheet>
    ),
    tool: (close, id: string | undefined): JSX.Element => (
      <ToolEditor id={id} tools={library.tools} isAttack={!isTag} onSaved={id ? undefined : add} onClose={close} />
    ),
  });
  return (
    <>
      <HeldList
        held={held}
        tools={library.tools}
        secures={isTag}
        onEdit={(id) => sheets.open('tool', id)}
        onChange={set}
      />
      <Button onClick={() => (offered.size > 0 ? sheets.open('pick') : sheets.open('tool', undefined))}>
        <Plus size={18} /> {label}
      </Button>
      {sheets.element}
    </>
  );
}
