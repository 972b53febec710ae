import { FileUp, LoaderCircle } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import type { ImportPlace } from './jobs';
import { transfer } from './transfer';

interface Props extends ComponentProps<typeof Button> {
  place?: ImportPlace;
}

/** The app's one Import. It opens the phone's file chooser, and takes any file that the app can read to its preview. */
export function ImportButton({ place, children = 'Import a file', ...button }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [isReading, setReading] = useState(false);
  const isWorking = transfer.value?.stage === 'working';

  async function open(files: readonly File[]): Promise<void> {
    setReading(true);
    try {
      await (await import('./jobs')).openFiles(files, place);
    } finally {
      setReading(false);
    }
  }

  return (
    <>
      <Button
        {...button}
        disabled={isWorking}
        aria-busy={isReading}
        onClick={() => isReading || picker.current?.click()}
      >
        {isReading ? <LoaderCircle size={20} class="motion-safe:animate-spin" /> : <FileUp size={20} />} {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="File to import"
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          if (files.length > 0 && !isWorking) void open(files);
          // Lets the same file be chosen again once it is mended.
          input.value = '';
        }}
      />
    </>
  );
}
