import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_ID, type Gang } from '../../../../machines/the-raid';
import { ImportButton } from '../../../screens/backup/import-button';
import { openFiles, type ImportPlace } from '../../../screens/backup/jobs';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { Preview } from './preview';
import { RosterForm, rosterReader } from './roster/reader';

interface Props {
  /** Names its saved form, which belongs to `into`, or else to the game. */
  name: string;
  /** The gang that takes the roster in. Without it the player chooses, starting on a new gang. */
  into?: Gang;
  /** Called after `onClose`. */
  onSaved?: (id: string) => void;
  onClose: () => void;
}

/** Pasted text or a file, then a preview. Nothing is saved before the preview is accepted. */
export function ImportSheet({ name: formName, into, onSaved, onClose }: Props): JSX.Element {
  const form = useForm(into?.id ?? GAME_ID, formName, RosterForm);
  const { pasted = '', imported, target } = form.value ?? {};
  const [problem, setProblem] = useState<string>();

  const place: ImportPlace = {
    reader: rosterReader((roster) => {
      setProblem(undefined);
      form.set({ pasted, imported: roster });
    }),
    onRefusal: setProblem,
    onOtherKind: onClose,
  };
  // The byte-order mark says that the text is UTF-8.
  const readPasted = (): void => void openFiles([new File(['\ufeff', pasted], '')], place);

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
      <ImportButton large place={place}>
        Choose a file
      </ImportButton>
      <Button large look="primary" disabled={!pasted.trim()} onClick={readPasted}>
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
      <p class="text-muted">Or choose a CSV or .xlsx file, a YakTribe JSON export or a Roundkeeper file.</p>
    </Sheet>
  );
}
