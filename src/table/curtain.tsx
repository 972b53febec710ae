import { EyeOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';

interface Props {
  /** The only player who may look. */
  name: string;
  /** What is behind it: "the manifest". */
  secret: string;
  /** Whether this is that player's own phone, which needs no curtain. */
  own?: boolean;
  /** Called only once the curtain is open, so that nothing secret is on the page before. */
  children: () => ComponentChildren;
}

/** Asks for the phone to be handed over before it shows a secret. It is closed each time that it is mounted. */
export function Curtain({ name, secret, own, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  if (open || own) return <>{children()}</>;
  return (
    <div class="tile grid grid-cols-1 justify-items-center gap-3 rounded-3xl p-6 text-center">
      <EyeOff size={48} strokeWidth={1.5} />
      <p class="max-w-full text-3xl leading-none font-bold">Hand the phone to {name}</p>
      <p class="text-lg">Nobody else should see {secret}.</p>
      <Button large class="max-w-full bg-white! text-on-accent!" onClick={() => setOpen(true)}>
        Only I can see it
      </Button>
    </div>
  );
}
