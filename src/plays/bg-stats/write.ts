// Plays as a file in BG Stats' format. What the format has no field for goes in `metaData`, from which it is read back.
import { at, range } from '../../../machines/kit/lists';
import type { PastGame, PastPlay, PastSeat } from '../../../machines/kit/past-play';
import { sidesOf, type Line, type Source } from '../../../machines/kit/standing';
import { hasTime } from '../../match/details';
import type { Players } from '../../players/people';
import { isGuest } from '../../players/profiles';
import { bggIdOf } from '../games';
import { PLAYER_PREFIX, ROLE_SEPARATOR, SCORING, uuidOf, type Ours } from './format';

export interface ExportedPlay {
  readonly source: Omit<Source, 'app'>;
  readonly play: PastPlay;
  /** A role and the label of a line, as a player reads them. */
  roleName(tag: string): string;
  lineName(label: string): string;
}

/** BG Stats has no quantity, so a play that stands for several is written that often, up to this many times. */
const MOST_REPEATS = 100;

const decimal = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 17 });

/** Empty where there is nothing to add. */
function metaData<Kind extends keyof Ours>(ours: Ours[Kind], theirs: object = {}): string {
  const isSet = Object.values(ours).some((value) => value !== undefined);
  return JSON.stringify({ ...theirs, ...(isSet && { roundkeeper: ours }) }).replace(/^\{\}$/, '');
}

function after(prefix: string, ids: readonly string[]): string | undefined {
  return ids.find((id) => id.startsWith(prefix))?.slice(prefix.length);
}

/** One of the file's lists, whose items plays refer to by `id`. */
class Numbered<T extends object> {
  private readonly items = new Map<string, T & { id: number; uuid: string }>();

  constructor(
    private readonly kind: string,
    private readonly modificationDate: string,
  ) {}

  /** The item with this key. `make` gives its fields when it is first met, which may include its `uuid`. */
  get(key: string, make: () => T): T & { id: number; uuid: string } {
    const { items, kind, modificationDate } = this;
    const item = items.get(key) ?? { id: items.size + 1, uuid: uuidOf(`${kind} ${key}`), modificationDate, ...make() };
    items.set(key, item);
    return item;
  }

  toJSON(): T[] {
    return [...this.items.values()];
  }
}

const isCooperative = ({ seats }: PastPlay): boolean => seats.length > 1 && sidesOf(seats).length === 1;
const hasPartners = ({ seats }: PastPlay): boolean => sidesOf(seats).length < seats.length;
const hasTeams = (play: PastPlay): boolean => hasPartners(play) && !isCooperative(play);
const isDraw = ({ seats }: PastPlay): boolean => seats.some(({ outcome }) => outcome === 'draw');
const keyOf = ({ id, variant = '' }: PastGame): string => `${id}/${variant}`;

function scoringOf(play: PastPlay): number {
  const setting = SCORING[play.game.best ?? 'noPoints'];
  return setting + (isCooperative(play) ? SCORING.cooperative : 0) + (isDraw(play) ? SCORING.draw : 0);
}

/** A game, from all its plays. It has the name and the scoring of the last. */
function gameOf(plays: readonly PastPlay[]): object {
  const { title, best, id, variant } = at(plays, plays.length - 1).game;
  const shared = plays.filter(({ seats }) => seats.length > 1);
  return {
    name: title,
    bggId: plays.find(({ game }) => game.bggId)?.game.bggId ?? bggIdOf(title) ?? 0,
    cooperative: shared.length > 0 && shared.every(isCooperative),
    usesTeams: shared.length > 0 && shared.every(hasTeams),
    highestWins: best !== 'lowest',
    noPoints: best === null,
    isBaseGame: 1,
    isExpansion: 0,
    metaData: metaData<'game'>({ id, variant }),
  };
}

/** `keys` has each seat's name in the sheet. */
function sheetOf(lines: readonly Line[], keys: readonly string[]): string {
  const usual = { repetition: 1, isExtra: false };
  const rows = lines.map(({ label, scores }, index) => ({
    ...usual,
    templateId: `row${index + 1}`,
    label,
    repeatable: false,
    negative: false,
    scores: Object.fromEntries(
      keys.flatMap((key, seat) => {
        const score = scores[seat] ?? null;
        return score === null ? [] : [[key, decimal.format(score)]];
      }),
    ),
  }));
  const group = { ...usual, templateId: '1', maxRepeat: -1, hasSubTotal: false, hideSingleGroupLabel: false, rows };
  return JSON.stringify({ version: 1, langCode: 'en', scoreType: 'bestTotalWins', groups: [group] });
}

/** Writes a file a play at a time. */
export class BgStatsWriter {
  private readonly players: Numbered<object>;
  private readonly locations: Numbered<object>;
  private readonly games: Numbered<object>;
  private readonly playsOf = new Map<string, PastPlay[]>();
  private readonly plays: string[] = [];

  /** `all` has every play that will be added, oldest first. `now` is a local time. */
  constructor(
    all: readonly ExportedPlay[],
    private readonly people: Players['byId'],
    private readonly now: string,
  ) {
    this.players = new Numbered('player', now);
    this.locations = new Numbered('place', now);
    this.games = new Numbered('game', now);
    for (const { play } of all) {
      const plays = this.playsOf.get(keyOf(play.game)) ?? [];
      plays.push(play);
      this.playsOf.set(keyOf(play.game), plays);
    }
  }

  /** A player who came from BG Stats goes back with the `uuid` that they had there. */
  private playerIn({ player: { id, name } }: PastSeat): { id: number; uuid: string } {
    if (isGuest(id)) return this.players.get('', () => ({ name: 'Anonymous player', isAnonymous: true }));
    return this.players.get(id, () => {
      const uuid = after(PLAYER_PREFIX, this.people.get(id)?.ids ?? [id]);
      return { ...(uuid && { uuid }), name, isAnonymous: false, metaData: metaData<'player'>({ id }) };
    });
  }

  add(exported: ExportedPlay): void {
    const {
      play,
      source: { ids, changedAt },
    } = exported;
    const { game, date, seats, lines = [], place, quantity, countsFor, abandoned, cutShort, early } = play;
    const uuid = after('uuid:', ids) ?? uuidOf(at(ids, 0));
    const codes = new Map<string, string>();
    /** Braces mark a number in a label, and the separator would make two roles of one. */
    function worded(code: string, name: string): string {
      const words = name.replaceAll(ROLE_SEPARATOR, '/').replaceAll('{', '(').replaceAll('}', ')');
      if (words !== code) codes.set(words, code);
      return words;
    }

    const sides = hasTeams(play) ? sidesOf(seats) : undefined;
    const keys = seats.map((seat, index) => (isGuest(seat.player.id) ? uuidOf(`${index}`) : this.playerIn(seat).uuid));
    const playerScores = seats.map((seat, index) => ({
      playerRefId: this.playerIn(seat).id,
      ...(isGuest(seat.player.id) && { anonymousName: seat.player.name }),
      score: seat.score === null ? (seat.written ?? null) : decimal.format(seat.score),
      winner: seat.outcome === 'win' && !abandoned,
      rank: seat.place ?? 0,
      newPlayer: false,
      startPlayer: seat.starts ?? false,
      seatOrder: index,
      role: (seat.roles ?? []).map((tag) => worded(tag, exported.roleName(tag))).join(ROLE_SEPARATOR),
      ...(sides && { team: String(sides.findIndex((side) => side.includes(index))) }),
      metaData: metaData<'seat'>(
        { outcome: isDraw(play) ? seat.outcome : undefined, partial: seat.partial },
        lines.length > 0 ? { scoreUuid: keys[index] } : {},
      ),
    }));
    const rows = lines.map(({ label, scores }) => ({ label: worded(label, exported.lineName(label)), scores }));
    const playDate = hasTime(date) ? date : `${date} 12:00:00`;
    const fields = {
      modificationDate: changedAt ?? this.now,
      entryDate: playDate,
      playDate,
      gameRefId: this.games.get(keyOf(game), () => gameOf(this.playsOf.get(keyOf(game)) ?? [play])).id,
      ...(place && { locationRefId: this.locations.get(place, () => ({ name: place })).id }),
      durationMin: play.minutes ?? 0,
      board: play.board ?? '',
      comments: play.note ?? '',
      ignored: countsFor === 'nothing' || quantity === 0 || abandoned === true,
      usesTeams: sides !== undefined,
      // Otherwise the app would work the winners out from the scores.
      manualWinner: true,
      scoringSetting: scoringOf(play),
      rounds: 0,
      rating: 0,
      bggId: Number(after('bgg:', ids) ?? 0),
      playerScores,
      expansionPlays: (play.expansions ?? []).map((name) => ({
        gameRefId: this.games.get(`expansion ${name}`, () => ({ name, bggId: 0, isBaseGame: 0, isExpansion: 1 })).id,
      })),
      ...(rows.length > 0 && { scoresheet: sheetOf(rows, keys) }),
    };
    const ours = metaData<'play'>({
      ids: [...new Set([...ids, `uuid:${uuid}`])],
      exportedAt: changedAt ? undefined : this.now,
      isDay: hasTime(date) ? undefined : true,
      codes: codes.size > 0 ? Object.fromEntries(codes) : undefined,
      quantity,
      countsFor,
      abandoned,
      cutShort,
      early,
    });
    this.plays.push(JSON.stringify({ uuid, ...fields, metaData: ours }));
    for (const repeat of range(2, Math.min(quantity ?? 1, MOST_REPEATS))) {
      this.plays.push(
        JSON.stringify({
          uuid: uuidOf(`${uuid} ${repeat}`),
          ...fields,
          metaData: metaData<'play'>({ isRepeat: true }),
        }),
      );
    }
  }

  finish(): Blob {
    const { players, locations, games, plays } = this;
    const head = JSON.stringify({ players, locations, games }).slice(0, -1);
    return new Blob([head, ',"plays":[', plays.join(','), ']}'], { type: 'application/json' });
  }
}
