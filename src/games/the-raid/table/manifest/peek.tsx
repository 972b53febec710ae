import { Eye, Package, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import { contentsWords } from '../../wording/rewards';
import type { SheetProps } from '../props';
import { manifestHere } from './held';

interface Props extends SheetProps {
  /** The only player who may look. */
  name: string;
  onChange: () => void;
}

/** The manifest, on the page only while a finger or a key holds the button down, or on the defender's own phone. */
export function Peek({ play, name, onChange, onClose }: Props): JSX.Element {
  const [held, setHeld] = useState(false);
  const isOwn = play.seat === play.view.defender;
  const shown = held || isOwn;
  const manifest = shown ? manifestHere(play)?.contents : null;
  const release = (): void => setHeld(false);
  const hold = (
    <Button
      look="primary"
      large
      class="touch-none! [-webkit-touch-callout:none]"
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
  );
  return (
    <Sheet title="The manifest" footer={!isOwn && hold} onClose={onClose}>
      <p class="leading-tight text-muted">Only {name} should look.</p>
      <ol class="grid grid-cols-1 gap-1.5 low:grid-cols-2">
        {play.view.boxes.map((_, box) => (
          <li
            key={box}
            class={`flex min-h-12 items-center gap-2 rounded-xl px-3 text-lg ${shown ? 'tile' : 'bg-raised'}`}
          >
            <Package size={20} /> <span class="flex-none">Box {box + 1}</span>{' '}
            <b class={`min-w-0 flex-1 text-right leading-none ${shown ? '' : 'text-muted'}`}>
              {manifest ? contentsWords(manifest[box] ?? { kind: 'empty' }) : 'Hidden'}
            </b>
          </li>
        ))}
      </ol>
      <Button onClick={onChange}>
        <Pencil size={18} /> Change the manifest
      </Button>
    </Sheet>
  );
}
