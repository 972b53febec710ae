// BG Stats' JSON, as its versions and other programs write it. A field that can't be read is taken as empty.
import fnv1a from '@sindresorhus/fnv1a';
import * as v from 'valibot';
import { PAST_LIMITS } from '../../../machines/kit/past-play';
import { LocalTime } from '../../../machines/kit/standing';
import { textWithin } from '../written';

/** The parts of a play's `scoringSetting`, which add up. With none of the first three, the game's own setting holds. */
export const SCORING = { highest: 1, lowest: 2, noPoints: 3, cooperative: 3, draw: 8 } as const;

/** A player's id here is this and their `uuid`. */
export const PLAYER_PREFIX = 'bgstats-';

/** Between a player's roles. */
export const ROLE_SEPARATOR = '／';

/** A UUID that depends only on a text, so that every phone gives one thing the same one. */
export function uuidOf(text: string): string {
  const hex = fnv1a(text, { size: 128 }).toString(16).padStart(32, '0');
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

/** The longest JSON inside a text that is read. A score sheet of the most lines and 20 players fits. */
const NESTED_LIMIT = 1_000_000;

function field<T>(read: (value: unknown) => T): v.GenericSchema<unknown, T> {
  return v.pipe(v.optional(v.unknown(), null), v.transform(read));
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';
}

/** The value, or where it is JSON inside a text, what that holds. */
function unwrapped(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return value && value.length <= NESTED_LIMIT ? JSON.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function itemsOf(value: unknown): unknown[] {
  const items = unwrapped(value);
  return Array.isArray(items) ? items : [];
}

const MOMENT = /^(\d{4})\D?(\d\d?)\D?(\d\d?)(?:[\sT,]+(\d\d?)[:.](\d\d)(?:[:.](\d\d))?\s*([ap](?=\.?\s?m))?|(?!\d))/i;

/** A phone with a 12-hour clock adds AM or PM, and another program may write ISO 8601. Any zone is ignored. */
function localTimeOf(value: unknown): string | undefined {
  const [, year, month = '', day = '', hour, minute, second = '00', half] = MOMENT.exec(textOf(value).trim()) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const moment = `${date} ${String(hours).padStart(2, '0')}:${minute}:${second}`;
  return [moment, date].find((each) => v.is(LocalTime, each));
}

const text = (limit: number): v.GenericSchema<unknown, string> =>
  field((value) => textWithin(textOf(value), limit) ?? '');

const Title = text(PAST_LIMITS.title);
const Raw = field(textOf);
const Flag = field((value) => /^(true|1)$/i.test(value === true ? '1' : textOf(value)));
/** A whole number above 0, or 0 for none. */
const Count = field((value) => {
  const number = Math.round(Number(textOf(value)));
  return Number.isSafeInteger(number) && number > 0 ? number : 0;
});
/** An `id`, which means something only inside its file. */
const Ref = text(60);
const Uuid = field((value) =>
  textOf(value)
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^\w-]/g, ''),
);
const Moment = field(localTimeOf);
const Items = field(itemsOf);
const Fields = field((value) => (isObject(value) ? value : {}));

/** An object, which may be JSON inside a text. Anything else gives one whose fields are all empty. */
function object<E extends v.ObjectEntries>(
  entries: E,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<E, undefined>>> {
  const schema = v.object(entries);
  const empty = v.parse(schema, {});
  return field((value) => {
    const given = unwrapped(value);
    return isObject(given) ? v.parse(schema, given) : empty;
  });
}

function list<T>(item: v.GenericSchema<unknown, T>, limit: number): v.GenericSchema<unknown, T[]> {
  return field((value) =>
    itemsOf(value)
      .slice(0, limit)
      .map((each) => v.parse(item, each)),
  );
}

const Id = field((value) => (typeof value === 'string' && /^\S{1,300}$/.test(value) ? value : ''));

/** What our own export adds under `roundkeeper` in `metaData`, as BG Stats' format has no field for it. */
const OURS = {
  player: { id: Id },
  game: { id: Id, variant: Id },
  seat: { outcome: Raw, partial: Flag },
  play: {
    ids: list(Id, 200),
    /** A `modificationDate` that only says when the file was written. */
    exportedAt: Moment,
    /** The date has no time of day. */
    isDay: Flag,
    /** It is a copy of a play that has a `quantity`. */
    isRepeat: Flag,
    abandoned: Flag,
    cutShort: Flag,
    early: Flag,
    quantity: Raw,
    countsFor: Raw,
    /** The code behind each role or line that was written in words. */
    codes: Fields,
  },
};
export type Ours = { [Kind in keyof typeof OURS]: { [Key in keyof (typeof OURS)[Kind]]?: unknown } };

export const Player = object({
  id: Ref,
  uuid: Uuid,
  name: Title,
  isAnonymous: Flag,
  metaData: object({ roundkeeper: object(OURS.player) }),
});
export type Player = v.InferOutput<typeof Player>;

export const Location = object({ id: Ref, name: text(PAST_LIMITS.place) });

export const Game = object({
  id: Ref,
  name: Title,
  bggName: Title,
  bggId: Count,
  cooperative: Flag,
  highestWins: field((value) => !/^(false|0)$/i.test(value === false ? '0' : textOf(value))),
  noPoints: Flag,
  copies: Items,
  metaData: object({ roundkeeper: object(OURS.game) }),
});
export type Game = v.InferOutput<typeof Game>;

export const PlayerScore = object({
  playerRefId: Ref,
  score: Raw,
  winner: Flag,
  rank: Count,
  startPlayer: Flag,
  role: text(10 * PAST_LIMITS.title),
  teamRole: text(10 * PAST_LIMITS.title),
  team: Ref,
  anonymousName: Title,
  metaData: object({ scoreUuid: Uuid, roundkeeper: object(OURS.seat) }),
});
export type PlayerScore = v.InferOutput<typeof PlayerScore>;

export const Row = object({ templateId: Ref, label: Title, negative: Flag, type: Raw, scores: Fields });
export const Group = object({ label: Title, rows: Items });

export const Play = object({
  uuid: Uuid,
  bggId: Count,
  gameRefId: Ref,
  locationRefId: Ref,
  playDate: Moment,
  playDateYmd: Moment,
  entryDate: Raw,
  modificationDate: Moment,
  durationMin: Count,
  board: Title,
  comments: text(PAST_LIMITS.note + 1),
  ignored: Flag,
  usesTeams: Flag,
  scoringSetting: Count,
  rating: Count,
  playImages: Items,
  expansionPlays: list(object({ gameRefId: Ref, bggId: Count }), 100),
  scoresheet: object({ groups: Items, rounds: Items }),
  playerScores: Items,
  metaData: object({ roundkeeper: object(OURS.play) }),
});
export type Play = v.InferOutput<typeof Play>;

/** Only `plays` must be there. */
export const Export = v.object({
  plays: v.array(v.unknown()),
  games: Items,
  players: Items,
  locations: Items,
  challenges: Items,
  tags: Items,
});
export type Export = v.InferOutput<typeof Export>;
