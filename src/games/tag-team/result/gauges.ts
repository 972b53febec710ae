import { at } from '../../../../machines/kit/lists';
import { teamOf, type View } from '../../../../machines/tag-team';
import type { Gauge } from '../../game';

/** A seat's Fighters, each with the HP that they have left. */
export function gauges(view: View, seat: number): Gauge[] {
  return teamOf(seat).map((place) => {
    const { name, board, track, hp, maxHp } = at(view.fighters, place);
    const isOut = view.step !== 'fight' && view.step !== 'build' && view.lastTurn?.reports[place]?.out;
    const left = isOut || !track ? 0 : Math.max(0, hp.now);
    const words = isOut ? 'KO' : track ? `${left} HP` : '';
    return { label: name, words, share: Math.min(1, left / Math.max(1, maxHp.now)), hue: board.hue };
  });
}
