import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName, sameName } from '../../../../machines/kit/names';
import { BLANK_TOOL, GAME_ID, Tool } from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { Button, SubmitButton } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { savedTools } from './records';
import { ToolFields } from './tool-fields';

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
