import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button';
import { KeyRow, PadCaption } from './keys';

interface Props {
  /** "Who took Wick Out of Action?" */
  text: string;
  /** What helps to answer it. */
  detail?: ComponentChildren;
  /** A key beside the words, which changes what is being asked. */
  aside?: ComponentChildren;
  /** Given when the question may go unanswered. */
  onCancel?: () => void;
  class?: string;
  style?: Record<string, string>;
  /** The answers: keys, or a die. */
  children?: ComponentChildren;
}

/** A question for the players. It comes from the match's state or a saved form, so a reload asks it again. */
export function Question({ text, detail, aside, onCancel, class: extra = '', style, children }: Props): JSX.Element {
  return (
    <div role="group" aria-label={text} data-question class={`flex min-w-0 flex-col gap-1 ${extra}`} style={style}>
      <div class="flex items-center gap-1">
        <PadCaption lead={text}>{detail}</PadCaption>
        {aside}
        {onCancel && (
          <Button look="quiet" aria-label="Cancel" onClick={onCancel}>
            <X />
          </Button>
        )}
      </div>
      {children && <KeyRow>{children}</KeyRow>}
    </div>
  );
}
