import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../machines/kit/result';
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
  onSave: (value: T) => void;
  onClose: () => void;
  /** What is being made. It stands over the fields on a phone, and beside them on a tablet. */
  preview: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the board editor and the card builder. Closing it keeps the changes, and says that they aren't saved. */
export function EditorSheet<Changes, T>(props: Props<Changes, T>): JSX.Element {
  const { title, colour, changes, checked, saveLabel, onSave, onClose, preview, children } = props;
  const [refusal, setRefusal] = useState<string>();
  const { value: unsaved } = changes;

  function save(): void {
    if (!checked.ok) return setRefusal(checked.error);
    // Dismiss any Undo of an earlier discard, which would overwrite what is being saved.
    dismiss();
    onSave(checked.value);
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
        <SubmitButton large class="flex-[9_auto]" onClick={save}>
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
