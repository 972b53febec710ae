// A file of BG Stats as plays, and what in it can't come.
import * as v from 'valibot';
import { sum } from '../../../machines/kit/lists';
import { PAST_LIMITS } from '../../../machines/kit/past-play';
import type { Result } from '../../../machines/kit/result';
import type { Source } from '../../../machines/kit/standing';
import { pacer, partOf, type Progress } from '../../backup/progress';
import type { FoundContents } from '../../backup/readers';
import { attempt, refuse } from '../../backup/refusal';
import { foundPlays, PLAY_LIMIT, TOO_MANY, type LeftOut, type WrittenPlay } from '../found';
import { Game, Location, Play, Player, uuidOf, type Export } from './format';
import { playOf, type Lookup } from './play';
import { exportIn, textsIn } from './unpack';

const LIMITS = { players: 5000, games: PLAY_LIMIT, locations: PLAY_LIMIT } as const;

const UNKEPT = 'which Roundkeeper doesn’t keep';

const LEFT_OUT = {
  undated: { one: 'play', many: 'plays', why: 'with no date from 1970 on' },
  crowded: { one: 'play', many: 'plays', why: `with more than ${PAST_LIMITS.seats} players` },
  photographs: { one: 'photograph', many: 'photographs', why: UNKEPT },
  rows: { one: 'row of a score sheet', many: 'rows of score sheets', why: 'with no points for any player' },
  notes: { one: 'note’s end', many: 'notes’ ends', why: `past ${PAST_LIMITS.note} characters` },
  ratings: { one: 'rating of a play', many: 'ratings of plays', why: UNKEPT },
  copies: { one: 'game in the collection', many: 'games in the collection', why: UNKEPT },
  tags: { one: 'tag', many: 'tags', why: UNKEPT },
  challenges: { one: 'challenge', many: 'challenges', why: UNKEPT },
} as const;
type Lack = keyof typeof LEFT_OUT;

function byId<T extends { id: string }>(
  schema: v.GenericSchema<unknown, T>,
  items: readonly unknown[],
): Map<string, T> {
  return new Map(items.map((item) => v.parse(schema, item)).flatMap((item) => (item.id ? [[item.id, item]] : [])));
}

function lookupIn(file: Export): Lookup {
  return { games: byId(Game, file.games), players: byId(Player, file.players), places: byId(Location, file.locations) };
}

/** Gathers the plays of one file, or of all in a zip. */
class Reading {
  readonly plays: WrittenPlay[] = [];
  private readonly lacks = new Map<Lack, number>();
  /** The `uuid` of the play that has each number on BoardGameGeek. */
  private readonly owners = new Map<number, string>();
  private readonly madeUp = new Map<string, number>();

  lack(what: Lack, count: number): void {
    this.lacks.set(what, (this.lacks.get(what) ?? 0) + count);
  }

  leftOut(): LeftOut[] {
    return Object.entries(LEFT_OUT).map(([what, words]) => ({ ...words, count: this.lacks.get(what as Lack) ?? 0 }));
  }

  add(play: Play, lookup: Lookup): void {
    if (play.metaData.roundkeeper.isRepeat) return;
    const date = play.playDate ?? play.playDateYmd;
    if (!date) return this.lack('undated', 1);
    if (play.playerScores.length > PAST_LIMITS.seats) return this.lack('crowded', 1);
    const uuid = play.uuid || this.uuidFor([date, play.entryDate, lookup.games.get(play.gameRefId)?.name].join(' '));
    const read = playOf(play, uuid, date, lookup);
    this.plays.push({ source: this.sourceOf(play, uuid), play: read.play });
    this.lack('rows', read.unread);
    this.lack('photographs', play.playImages.length);
    this.lack('notes', Number(play.comments.length > PAST_LIMITS.note));
    this.lack('ratings', Number(play.rating > 0));
  }

  /** For a play that has none. Plays that look alike stay apart, and get the same ones each time. */
  private uuidFor(marks: string): string {
    const times = (this.madeUp.get(marks) ?? 0) + 1;
    this.madeUp.set(marks, times);
    return uuidOf(`${marks} ${times}`);
  }

  private sourceOf({ bggId, expansionPlays, modificationDate, metaData }: Play, uuid: string): Source {
    // BoardGameGeek lists each expansion as a play. It can also have one entry for several plays, which must stay several.
    const numbers = [bggId, ...expansionPlays.map((each) => each.bggId)].filter(
      (number) => number > 0 && (this.owners.get(number) ?? uuid) === uuid,
    );
    for (const number of numbers) this.owners.set(number, uuid);
    const { ids, exportedAt } = metaData.roundkeeper;
    // A play that was copied in BG Stats has a new `uuid`, and may still have the first one's `metaData`.
    const ours = ids.includes(`uuid:${uuid}`) ? ids.filter(Boolean) : [];
    const changedAt = modificationDate === exportedAt ? undefined : modificationDate;
    return {
      app: 'bg-stats',
      ids: [...new Set([...ours, `uuid:${uuid}`, ...numbers.map((number) => `bgg:${number}`)])],
      ...(changedAt && { changedAt }),
    };
  }
}

function checkSizes(files: readonly Export[]): number {
  const total = (list: keyof Export): number => sum(files.map((file) => file[list].length));
  if (total('plays') === 0) refuse('This BG Stats file has no plays.');
  if (total('plays') > PLAY_LIMIT) refuse(TOO_MANY);
  for (const list of ['players', 'games', 'locations'] as const) {
    if (total(list) > LIMITS[list]) refuse(`This file has more than ${LIMITS[list]} ${list}, which is the limit.`);
  }
  return total('plays');
}

export function readBgStats(bytes: Uint8Array, progress?: Progress): Promise<Result<FoundContents, string>> {
  return attempt(async () => {
    const texts = await textsIn(bytes);
    const files = texts.map(exportIn);
    const pace = pacer(checkSizes(files), partOf(progress, 0, 2));
    const reading = new Reading();
    let done = 0;
    for (const file of files) {
      const lookup = lookupIn(file);
      reading.lack('copies', [...lookup.games.values()].filter(({ copies }) => copies.length > 0).length);
      reading.lack('tags', file.tags.length);
      reading.lack('challenges', file.challenges.length);
      for (const play of file.plays) {
        await pace(done++);
        reading.add(v.parse(Play, play), lookup);
      }
    }
    if (reading.plays.length === 0) {
      refuse(
        `No play in this file has a "playDate" such as 2026-12-25 18:30:00 and at most ${PAST_LIMITS.seats} players.`,
      );
    }
    const found = await foundPlays(reading.plays, reading.leftOut(), partOf(progress, 1, 2));
    return { ...found, garbled: texts.some((text) => text.includes('\ufffd')) };
  });
}
