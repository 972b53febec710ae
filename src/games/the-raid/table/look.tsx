import { ArrowDownToLine, Footprints, HeartCrack, LogOut, Skull, Swords, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Status, View } from '../../../../machines/the-raid';
import { hue } from '../../../ui/hue';

export const BOX_HUE = hue(85);

export function sideHue({ defender }: Pick<View, 'defender'>, seat: number): Record<string, string> {
  return hue(seat === defender ? 240 : 32);
}

const ICONS: Partial<Record<Status, LucideIcon>> = {
  active: Footprints,
  pinned: ArrowDownToLine,
  engaged: Swords,
  'seriously-injured': HeartCrack,
  'out-of-action': Skull,
};

export function StatusIcon({ status }: { status: Status }): JSX.Element {
  const Icon = ICONS[status] ?? LogOut;
  return <Icon size="1em" strokeWidth={2.4} />;
}
