import { range } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import type { Arrival } from '../../../../machines/tag-raid/context';
import type { View } from '../../../../machines/tag-raid/view';
import { shuffled } from '../../../ui/chance';
import type { Play } from '../../game';

/** Rolls for a seat, and again for as long as the rules refuse the roll or it leads to an `occupied` point. */
export function rollArrival(play: Play<TagRaid>, seat: number, occupied: readonly (number | null)[] = []): void {
  const roll = shuffled(range(1, 20)).find((face) => {
    const tried = play.preview({ type: 'arrive', seat, roll: face });
    const point = tried.ok && tried.value.type === 'arrive' ? tried.value.point : undefined;
    return point === null || (point !== undefined && !occupied.includes(point));
  });
  if (roll) play.submit({ type: 'arrive', seat, roll });
}

/** An Access Point is known by the numbers printed on it. */
export function placeName({ accessPoints }: View, { roll, point }: Arrival): string {
  const numbers = point === null ? undefined : accessPoints[point];
  if (!numbers) return `The Access Point showing ${roll}`;
  return `Access Point ${numbers.low}${numbers.high > numbers.low ? `–${numbers.high}` : ''}`;
}
