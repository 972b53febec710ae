import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Target } from '../../../../machines/tag-raid/order';
import { CORPORATIONS } from '../../../../machines/tag-raid/profiles';
import type { View } from '../../../../machines/tag-raid/view';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { BEAST_HUE } from '../beast-hue';

export function hueOf({ miners }: View, who: Target): Record<string, string> {
  return hue(who === 'beast' ? BEAST_HUE : CORPORATIONS[at(miners, who).tag.corporation].hue);
}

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
