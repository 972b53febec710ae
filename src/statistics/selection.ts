// What Statistics is asked to count. It is kept in the page's address, so it outlasts a reload and Back.
import type { SeatedMatch } from '../players/people';
import { countedAt, isDate, type Period, type Span } from './periods';
import { gameOf, placeOf } from './plays';
import { isOf } from './statistics';

/** An empty id stands for any. */
export type Filters = Readonly<Record<'game' | 'player' | 'place', string>>;

export interface Selection extends Filters {
  readonly period: Period;
  /** The figure by which players are ordered. */
  readonly order: string;
}

/** Whatever the address doesn't say, or says wrongly, is left open. */
export function selectionIn(route: string): Selection {
  const query = new URLSearchParams(/\?.*/.exec(route)?.[0]);
  const text = (name: string): string => query.get(name) ?? '';
  const date = (name: string): string | undefined => (isDate(text(name)) ? text(name) : undefined);
  function period(kind: string): Period {
    if (kind === 'night' || kind === 'month' || kind === 'year') return { kind, on: date('on') };
    return kind === 'range' ? { kind, from: date('from'), to: date('to') } : { kind: 'all' };
  }
  const [game, player, place, order] = [text('game'), text('player'), text('place'), text('order')];
  return { period: period(text('period')), game, player, place, order };
}

export function routeOf({ period: { kind, ...dates }, ...ids }: Selection): string {
  const parts = Object.entries<string | undefined>({ period: kind === 'all' ? '' : kind, ...dates, ...ids });
  const query = new URLSearchParams(parts.flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();
  return `#/statistics${query && `?${query}`}`;
}

/** Where nothing is left out, this and `within` give the same list back, so what was worked out from it can be kept. */
export function filtered(matches: readonly SeatedMatch[], { game, player, place }: Filters): readonly SeatedMatch[] {
  if (!game && !player && !place) return matches;
  return matches.filter(
    (match) =>
      (!game || gameOf(match) === game) &&
      (!place || placeOf(match) === place) &&
      (!player || match.seats.some((seat) => isOf(player, seat))),
  );
}

export function within(matches: readonly SeatedMatch[], { from, to }: Span): readonly SeatedMatch[] {
  if (from === -Infinity && to === Infinity) return matches;
  return matches.filter((match) => countedAt(match) >= from && countedAt(match) < to);
}
