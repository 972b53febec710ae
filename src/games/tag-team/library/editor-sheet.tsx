import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../machines/kit/result';
import type { Records } from '../../../records/store';
import { Button, SubmitButton } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { dismiss, notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import type { Form } from '../../../ui/use-form';

interface Props<Changes, T> {
  title: string;
  colour: number;
  /** What has been changed and not yet saved. */
  changes: Form<Changes>;
  /** What saving would store, or the words for why it can't. */
  checked: Result<T, string>;
  saveLabel: string;
  records: Records<T>;
  onSaved: (value: T) => void;
  onClose: () => void;
  /** What is being made. It stands over the fields on a phone, and beside them on a tablet. */
  preview: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the board editor and the card builder. Closing it keeps the changes, and says that they aren't saved. */
export function EditorSheet<Changes, T extends { id: string }>(props: Props<Changes, T>): JSX.Element {
  const { title, colour, changes, checked, saveLabel, records, onSaved, onClose, preview, children } = props;
  const [refusal, setRefusal] = useState<string>();
  const { value: unsaved } = changes;

  async function save(): Promise<void> {
    if (!checked.ok) return setRefusal(checked.error);
    // Dismiss any Undo of an earlier discard, which would overwrite what is being saved.
    dismiss();
    // A record that nobody changed, such as a printed board, isn't stored.
    if (unsaved) records.put(checked.value.id, checked.value);
    // The screen behind shows the record, so wait until it can be read before closing.
    await records.get(checked.value.id);
    changes.discard();
    onSaved(checked.value);
  }

  function discard(): void {
    changes.discard();
    onClose();
    if (unsaved) notify('Your changes are discarded.', { label: 'Undo', run: () => changes.set(unsaved) });
  }

  function close(): void {
    onClose();
    if (unsaved) notify('Not saved yet. Your changes wait in the editor.');
  }

  const footer = (
    <>
      <Problem>{!checked.ok && checked.error === refusal && refusal}</Problem>
      <div class="flex flex-wrap gap-2">
        <Button class="flex-auto" onClick={discard}>
          Discard
        </Button>
        <SubmitButton large class="flex-[9_auto]" onClick={() => void save()}>
          {saveLabel}
        </SubmitButton>
      </div>
    </>
  );

  return (
    <div class="contents" style={hue(colour)}>
      <Sheet title={title} footer={footer} onClose={close}>
        <div class="split">
          <div class="stack pinned">{preview}</div>
          <div class="stack">{children}</div>
        </div>
      </Sheet>
    </div>
  );
}
