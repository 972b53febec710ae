import { at } from '../../../../machines/kit/lists';
import { teamOf, type View } from '../../../../machines/tag-team';
import type { Gauge } from '../../game';

/** A seat's Fighters, each with the HP that they have left. */
export function gauges(view: View, seat: number): Gauge[] {
  return teamOf(seat).map((place) => {
    const { name, board, track, hp, maxHp } = at(view.fighters, place);
    const isOut = view.step !== 'fight' && view.step !== 'build' && view.lastTurn?.reports[place]?.out;
    const words = isOut ? 'KO' : track ? undefined : '–';
    return { label: name, value: isOut ? 0 : Math.max(0, hp.now), most: maxHp.now, hue: board.hue, words };
  });
}
