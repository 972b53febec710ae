import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { NAME_LIMIT } from '../../../../machines/kit/events';
import type { Gang } from '../../../../machines/the-raid/gang';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import type { Draft } from '../roster/draft';
import { sizeProblem } from '../roster/limits';
import { Preview } from './preview';

interface Props {
  /** The gang that takes the roster in. Without it the player chooses, starting on a new gang. */
  into?: Gang;
  /** Called after `onClose`. */
  onSaved?: (gang: Gang) => void;
  onClose: () => void;
}

// These outlive the sheet, so that closing it by accident loses nothing.
const pasted = signal('');
const draft = signal<Draft | undefined>(undefined);

/** Pasted text or a file, then a preview. Nothing is saved before the preview is accepted. */
export function ImportSheet({ into, onSaved, onClose }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  async function read(source: File | string): Promise<void> {
    const isText = typeof source === 'string';
    const tooLarge = sizeProblem(isText ? source.length : source.size);
    setProblem(tooLarge);
    if (tooLarge) return;
    try {
      const { readRoster } = await import('../roster/read');
      const result = readRoster(isText ? source : new Uint8Array(await source.arrayBuffer()));
      if (!result.ok) return setProblem(result.error);
      const name = isText ? '' : source.name.replace(/\.\w+$/, '').slice(0, NAME_LIMIT);
      draft.value = { name, ...result.value };
    } catch (error) {
      setProblem(`The roster couldn’t be opened. ${error instanceof Error ? error.message : ''}`);
    }
  }

  function saved(gang: Gang): void {
    pasted.value = '';
    draft.value = undefined;
    onClose();
    onSaved?.(gang);
  }

  if (draft.value) {
    return (
      <Preview
        draft={draft.value}
        into={into}
        onChange={(next) => (draft.value = next)}
        onSaved={saved}
        onClose={onClose}
      />
    );
  }
  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <Button large onClick={() => picker.current?.click()}>
        Choose a file
      </Button>
      <Button large look="primary" disabled={!pasted.value.trim()} onClick={() => void read(pasted.value)}>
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
          value={pasted.value}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
      </label>
      <p class="text-muted">Or choose a CSV file or a YakTribe JSON export.</p>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="Roster file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) void read(file);
          // Lets the same file be chosen again once it is mended.
          input.value = '';
        }}
      />
    </Sheet>
  );
}
