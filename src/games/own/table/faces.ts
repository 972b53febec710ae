// What each tile shows: whose it is, its large figure, and its other counters.
import { at, range } from '../../../../machines/kit/lists';
import { counterKey, type EventOf, type Track, type View } from '../../../../machines/own';
import { figure, namesOf } from '../wording/table';

/** The counter that a key moves. */
export type Target = Omit<EventOf<'move'>, 'type' | 'by'>;

/** One figure on a tile. */
export interface Reading {
  /** In full, as in "Damage from Bo". */
  readonly name: string;
  /** Null for a total that is hidden or has nothing in it yet. */
  readonly value: number | null;
  readonly text: string;
  /** How far the last step moved it, whether that was this counter's own move or another's. */
  readonly change: number;
  /** Where a rise stops, if another track says so. */
  readonly limit?: number | undefined;
  /** Absent for a total that no one track moves. */
  readonly target?: Target | undefined;
}

/** A track's counters: one, or those for each opponent. */
export interface Group {
  readonly track: Track;
  readonly readings: readonly Reading[];
  /** Those that are seldom wanted, which only the tile's sheet has: a limit, or second counters that nobody uses. */
  readonly spare: readonly Reading[];
}

export interface Face {
  /** One player, or partners who have all their figures in common. */
  readonly seats: readonly number[];
  readonly name: string;
  /** The figure that decides the game. */
  readonly main: Reading | undefined;
  readonly groups: readonly Group[];
  /** The role, the partners and what the total is made of. */
  readonly notes: readonly string[];
  readonly badges: readonly string[];
  readonly isActive: boolean;
  readonly isLeader: boolean;
  readonly isOut: boolean;
}

export interface Faces {
  /** The tracks that everyone shares, where the players also have their own. */
  readonly common: Face | undefined;
  readonly players: readonly Face[];
}

/** The view, and the one before it if the last step was a move. */
interface Views {
  readonly view: View;
  readonly before: View;
}

export function totalsDecide({ definition: { wins, scores } }: View): boolean {
  return scores.length > 0 && (wins === 'highest' || wins === 'lowest');
}

function sideOf({ sides }: View, seat: number): readonly number[] {
  return sides.find((side) => side.includes(seat)) ?? [seat];
}

function valueOf({ definition, seats }: View, { seat, track, from, counter = 0 }: Target): number {
  const { tracks, counters } = at(seats, seat);
  if (from === undefined) return at(tracks, track);
  return at(counters, track)[counterKey(from, counter)] ?? at(definition.tracks, track).start;
}

function readingOf({ view, before }: Views, target: Target): Reading {
  const { tracks } = view.definition;
  const { name, upTo } = at(tracks, target.track);
  const value = valueOf(view, target);
  const source = target.from === undefined ? '' : ` from ${at(view.seats, target.from).name}`;
  return {
    name: `${name}${source}${target.counter ? ', second counter' : ''}`,
    value,
    text: figure(value),
    change: value - valueOf(before, target),
    limit: at(view.seats, target.seat).tracks[tracks.findIndex(({ id }) => id === upTo)],
    target,
  };
}

function groupOf(views: Views, seat: number, place: number): Group {
  const { seats, sides, definition } = views.view;
  const track = at(definition.tracks, place);
  if (!track.perOpponent) {
    const own = [readingOf(views, { seat, track: place })];
    const isLimit = definition.tracks.some(({ upTo }) => upTo === track.id);
    return { track, readings: isLimit ? [] : own, spare: isLimit ? own : [] };
  }
  const own = sides.length > 1 ? sideOf(views.view, seat) : [seat];
  const targets = [...seats.keys()]
    .filter((from) => !own.includes(from))
    .flatMap((from) => range(0, track.perOpponent - 1).map((counter) => ({ seat, track: place, from, counter })));
  // Once an opponent's second counter has been used against anyone, everyone has it.
  const isUsed = ({ from, counter }: (typeof targets)[number]): boolean =>
    counter === 0 || seats.some(({ counters }) => counterKey(from, counter) in at(counters, place));
  return {
    track,
    readings: targets.filter(isUsed).map((target) => readingOf(views, target)),
    spare: targets.filter((target) => !isUsed(target)).map((target) => readingOf(views, target)),
  };
}

function totalOf({ view, before }: Views, seat: number): Reading {
  const { total, isScored } = at(view.seats, seat);
  if (view.hidden || !isScored) return { name: 'Total', value: null, text: view.hidden ? '?' : '–', change: 0 };
  return { name: 'Total', value: total, text: figure(total), change: total - at(before.seats, seat).total };
}

const isPlain = ({ track, readings }: Group): boolean => !track.held && !track.perOpponent && readings.length > 0;

/** The large figure, and the groups that are left. A total that is just one track has that track's keys. */
function split(views: Views, seat: number, groups: Group[]): Pick<Face, 'main' | 'groups'> {
  const { view } = views;
  const { scores } = view.definition;
  const without = (group: Group | undefined): Group[] => groups.filter((each) => each !== group);
  const first = groups.find(isPlain);
  if (first && !totalsDecide(view)) return { main: first.readings[0], groups: without(first) };
  if (scores.length === 0) return { main: undefined, groups };

  const [line] = scores;
  const isTotal = ({ id, shared }: Track): boolean =>
    scores.length === 1 && line?.when === 'end' && line.points === id && (shared || sideOf(view, seat).length === 1);
  const same = groups.find((group) => isPlain(group) && isTotal(group.track));
  const { name = 'Total', target } = same?.readings[0] ?? {};
  return { main: { ...totalOf(views, seat), name, target }, groups: without(same) };
}

/** Nobody leads while the totals are hidden, or while all the sides are level. */
export function leads(view: View, seat: number): boolean {
  const { rank, isScored } = at(view.seats, seat);
  const isAhead = view.seats.some((other) => other.rank > 1 && other.left === null);
  return totalsDecide(view) && !view.hidden && isScored && rank === 1 && isAhead;
}

function badgesOf(view: View, seats: readonly number[]): string[] {
  const { definition, active, dealer, first } = view;
  const badge = (word: string, seat: number | null): string[] =>
    seat === null || !seats.includes(seat) ? [] : [seats.length > 1 ? `${word}: ${at(view.seats, seat).name}` : word];
  const leaving = definition.wins === 'last-standing' ? 'Conceded' : 'Left';
  const out = seats.filter((seat) => at(view.seats, seat).isOut);
  if (seats.length > 1 && out.length === seats.length) return ['Out'];
  const passesFirst = definition.passes === 'first' || definition.starter !== null;
  return [
    ...out.flatMap((seat) => badge(at(view.seats, seat).left === null ? 'Out' : leaving, seat)),
    ...badge('Turn', active),
    ...badge('Dealer', dealer),
    ...badge('First', passesFirst ? first : null),
  ];
}

function notesOf(views: Views, seats: readonly number[], { main, groups }: Pick<Face, 'main' | 'groups'>): string[] {
  const { view } = views;
  const { scores, tracks } = view.definition;
  const seat = at(seats, 0);
  const partners = view.sides.length > 1 ? sideOf(view, seat).filter((each) => !seats.includes(each)) : [];
  const total = totalOf(views, seat);
  const hasLines = !main?.target && groups.length === 0 && scores.length > 1 && total.value !== null;
  const lines = at(view.seats, seat).lines.flatMap((points, line) =>
    hasLines && points !== 0 ? `${at(scores, line).name} ${figure(points)}` : [],
  );
  const isTotalElsewhere =
    main?.name === total.name ||
    totalsDecide(view) ||
    tracks.some(({ id }) => id === scores[0]?.points && scores.length === 1);
  return [
    ...(partners.length > 0 ? [`With ${namesOf(view, partners)}`] : []),
    ...seats.flatMap((each) => at(view.seats, each).role ?? []),
    ...(scores.length === 0 || isTotalElsewhere ? [] : [`Total ${total.text}`]),
    ...lines,
  ];
}

function faceOf(views: Views, seats: readonly number[], has: (track: Track) => boolean): Face {
  const { view } = views;
  const seat = at(seats, 0);
  const all = view.definition.tracks.flatMap((track, place) => (has(track) ? groupOf(views, seat, place) : []));
  const figures = split(
    views,
    seat,
    all.filter(({ readings, spare }) => readings.length + spare.length > 0),
  );
  return {
    seats,
    name: seats.length > 2 && seats.length === view.seats.length ? 'Everyone' : namesOf(view, seats),
    ...figures,
    notes: notesOf(views, seats, figures),
    badges: badgesOf(view, seats),
    isActive: view.active !== null && seats.includes(view.active),
    isLeader: leads(view, seat),
    isOut: seats.every((each) => at(view.seats, each).isOut),
  };
}

/** Each player has a tile, unless partners have no track of their own. Then each side has one. */
export function facesOf(view: View, before: View = view): Faces {
  const { seats, sides, definition } = view;
  const views = { view, before };
  const everyone = [...seats.keys()];
  if (definition.tracks.every(({ shared }) => shared)) {
    return { common: undefined, players: sides.map((side) => faceOf(views, side, () => true)) };
  }
  const hasCommon = sides.length === 1 && seats.length > 1 && definition.tracks.some(({ shared }) => shared);
  const common = hasCommon ? faceOf(views, everyone, ({ shared }) => shared) : undefined;
  return {
    common: common && { ...common, name: 'Everyone', badges: [], notes: [], isActive: false },
    players: everyone.map((seat) => faceOf(views, [seat], ({ shared }) => !shared || !hasCommon)),
  };
}

/** All that a tile says, in words. */
export function labelOf({ name, main, groups, badges, isLeader }: Face): string {
  const said = ({ name: what, value, text, limit }: Reading): string =>
    `${what} ${value !== null ? text : text === '?' ? 'hidden' : 'not scored yet'}${limit === undefined ? '' : ` of ${figure(limit)}`}`;
  const counters = groups.flatMap(({ track, readings }) =>
    readings
      .filter(({ value }) => value !== track.start || !(track.held || track.perOpponent))
      .map((reading) => (track.held ? reading.name : said(reading))),
  );
  const words = [...(main ? [said(main)] : []), ...counters, ...(isLeader ? ['Leading'] : []), ...badges];
  return `${name}: ${words.join(', ') || 'playing'}`;
}
