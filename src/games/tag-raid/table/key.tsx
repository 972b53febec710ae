import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Button } from '../../../ui/button';

type Props = ComponentProps<typeof Button> & { icon: ComponentChildren };

/** A button with its word under its sign. It fills its share of a row, and scales with the table's text. */
export function Key({ icon, children, ...rest }: Props): JSX.Element {
  return (
    <Button
      class="flex-1 basis-0 flex-col gap-[0.15em]! px-0.5! text-[0.92em]! leading-none! [&>svg]:size-[1.5em]"
      {...rest}
    >
      {icon}
      {children}
    </Button>
  );
}
