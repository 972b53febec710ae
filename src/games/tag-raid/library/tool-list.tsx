import { Lock, LockOpen, Plus, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { update } from '../../../../machines/kit/lists';
import { equipmentOf, savedBeast, savedTag, type HeldTool, type Party, type Tool } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { toolWords } from '../wording/tools';
import { toolsFor } from './owners';
import { ToolEditor } from './tool-editor';
import type { Library } from './use-library';

export function byName<T extends { name: string }>(cards: ReadonlyMap<string, T>): [string, T][] {
  return [...cards].toSorted(([, a], [, b]) => a.name.localeCompare(b.name));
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
