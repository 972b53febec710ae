import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { NAME_LIMIT } from '../../../../machines/kit/events';
import { shortened } from '../../../../machines/kit/names';
import { GAME_ID, type Gang } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { FileButton } from '../../../ui/file-button';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { Preview } from './preview';
import { ImportedRoster, sizeProblem } from './roster/imported';

interface Props {
  /** Names its saved form, which belongs to `into`, or else to the game. */
  name: string;
  /** The gang that takes the roster in. Without it the player chooses, starting on a new gang. */
  into?: Gang;
  /** Called after `onClose`. */
  onSaved?: (id: string) => void;
  onClose: () => void;
}

/** `target` is the id of the gang that the player has chosen to take the roster in. */
const Entries = v.object({ pasted: v.string(), imported: v.optional(ImportedRoster), target: v.optional(v.string()) });

/** Pasted text or a file, then a preview. Nothing is saved before the preview is accepted. */
export function ImportSheet({ name: formName, into, onSaved, onClose }: Props): JSX.Element {
  const form = useForm(into?.id ?? GAME_ID, formName, Entries);
  const { pasted = '', imported, target } = form.value ?? {};
  const [problem, setProblem] = useState<string>();

  async function read(source: File | string): Promise<void> {
    const isText = typeof source === 'string';
    const tooLarge = sizeProblem(isText ? source.length : source.size);
    setProblem(tooLarge);
    if (tooLarge) return;
    try {
      const { readRoster, readRosterFile } = await import('./roster/read');
      const result = isText ? readRoster(source) : await readRosterFile(new Uint8Array(await source.arrayBuffer()));
      if (!result.ok) return setProblem(result.error);
      const name = isText ? '' : shortened(source.name.replace(/\.\w+$/, ''), NAME_LIMIT);
      form.set({ pasted, imported: { name, ...result.value } });
    } catch (error) {
      setProblem(`The roster couldn’t be opened. ${error instanceof Error ? error.message : ''}`);
    }
  }

  function saved(id: string): void {
    form.discard();
    onClose();
    onSaved?.(id);
  }

  if (imported) {
    return (
      <Preview
        imported={imported}
        target={target}
        into={into}
        onChange={(part) => form.set({ pasted, imported, target, ...part })}
        onSaved={saved}
        onClose={onClose}
      />
    );
  }
  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <FileButton large kind="Roster file" onFile={(file) => void read(file)}>
        Choose a file
      </FileButton>
      <Button large look="primary" disabled={!pasted.trim()} onClick={() => void read(pasted)}>
        Preview
      </Button>
    </div>
  );
  return (
    <Sheet title="Import a roster" onClose={onClose} footer={footer}>
      <Problem>{problem && `${problem} Nothing was changed.`}</Problem>
      <label class="grid gap-2 text-lg">
        Paste one fighter a line, or rows from a spreadsheet
        <textarea
          rows={7}
          spellcheck={false}
          class="field py-2 placeholder:text-muted"
          placeholder={'Vex, Leader, 245\nOld Marn, Ganger, 95 cr\nPip'}
          value={pasted}
          onInput={(event) => form.set({ pasted: event.currentTarget.value })}
        />
      </label>
      <p class="text-muted">Or choose a CSV or .xlsx file, or a YakTribe JSON export.</p>
    </Sheet>
  );
}
