import type { ComponentProps, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';

interface Props extends ComponentProps<typeof Button> {
  /** What kind of file it takes: "Roster file". */
  kind: string;
  onFile: (file: File) => void;
}

/** A button that opens the phone's own file chooser. */
export function FileButton({ kind, onFile, ...button }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={kind}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file && !button.disabled) onFile(file);
          // Lets the same file be chosen again once it is mended.
          input.value = '';
        }}
      />
    </>
  );
}
