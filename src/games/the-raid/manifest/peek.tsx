import { Eye, Package } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import type { Play } from '../../game';
import { contentsWords } from '../after/sheet-text';

/** The manifest, on the page only while a finger or a key holds the button down. */
export function Peek({ play }: { play: Play<TheRaid> }): JSX.Element {
  const [held, setHeld] = useState(false);
  const manifest = held ? play.secret() : null;
  const release = (): void => setHeld(false);
  return (
    <>
      <ol class="grid grid-cols-1 gap-1.5">
        {play.view.boxes.map((_, box) => (
          <li
            key={box}
            class={`flex min-h-12 items-center gap-2 rounded-xl px-3 text-lg ${held ? 'tile' : 'bg-raised'}`}
          >
            <Package size={20} /> <span class="flex-none">Box {box + 1}</span>{' '}
            <b class={`min-w-0 flex-1 text-right leading-none ${held ? '' : 'text-muted'}`}>
              {manifest ? contentsWords(manifest[box] ?? { kind: 'empty' }) : 'Hidden'}
            </b>
          </li>
        ))}
      </ol>
      <Button
        look="primary"
        large
        class="scale-100! touch-none! [-webkit-touch-callout:none]"
        onPointerDown={(event) => setHeld(event.button === 0)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onKeyDown={({ key }) => setHeld(key === ' ' || key === 'Enter')}
        onKeyUp={release}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Eye /> Hold to look
      </Button>
    </>
  );
}
