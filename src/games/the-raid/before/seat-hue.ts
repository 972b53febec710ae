import { hue } from '../../../ui/hue';

export function seatHue(seat: number): Record<string, string> {
  return hue(seat === 0 ? 40 : 230);
}
