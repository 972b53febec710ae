import { at } from '../../../../machines/kit/lists';
import type { Target } from '../../../../machines/tag-raid/order';
import { CORPORATIONS } from '../../../../machines/tag-raid/profiles';
import type { View } from '../../../../machines/tag-raid/view';
import { hue } from '../../../ui/hue';
import { BEAST_HUE } from '../beast-hue';

export function hueOf({ miners }: View, who: Target): Record<string, string> {
  return hue(who === 'beast' ? BEAST_HUE : CORPORATIONS[at(miners, who).tag.corporation].hue);
}
