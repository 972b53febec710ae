// One play of BG Stats as a past play.
import * as v from 'valibot';
import { NAME_LIMIT } from '../../../machines/kit/events';
import { at } from '../../../machines/kit/lists';
import { shortened } from '../../../machines/kit/names';
import { PAST_LIMITS, type PastSeat } from '../../../machines/kit/past-play';
import { defaultName, guestId } from '../../players/profiles';
import type { WrittenPlay } from '../found';
import type { WrittenGame } from '../games';
import { readScore } from '../score';
import { textWithin } from '../written';
import { Game, PLAYER_PREFIX, PlayerScore, ROLE_SEPARATOR, SCORING, uuidOf, type Play, type Player } from './format';
import { linesOf } from './sheet';

/** What a file's plays refer to, by `id`. */
export interface Lookup {
  readonly games: ReadonlyMap<string, Game>;
  readonly players: ReadonlyMap<string, Player>;
  readonly places: ReadonlyMap<string, { readonly name: string }>;
}

const NO_GAME = v.parse(Game, {});

/** Which score wins, and how the play's `scoringSetting` and its game say that it was played. */
function scoringOf(
  { scoringSetting }: Play,
  game: Game,
): Pick<WrittenGame, 'best'> & { isCooperative: boolean; isDraw: boolean } {
  const setting = scoringSetting % SCORING.draw;
  const isCooperative = setting > SCORING.cooperative;
  const usual = game.noPoints ? null : game.highestWins ? 'highest' : 'lowest';
  const best = ([usual, 'highest', 'lowest', null] as const)[isCooperative ? setting - SCORING.cooperative : setting];
  return {
    best: best === undefined ? usual : best,
    // Plays of a co-operative game often have one of the first three settings.
    isCooperative: isCooperative || game.cooperative,
    isDraw: scoringSetting % (2 * SCORING.draw) >= SCORING.draw,
  };
}

/** By seat. A side wins or loses together, so a winner and a loser are never on one, whatever the play's settings are. */
function teamsOf(scores: readonly PlayerScore[], usesTeams: boolean, isCooperative: boolean): (number | undefined)[] {
  const named = scores.map(({ team, winner }) => (usesTeams && team ? `${team} ${winner}` : undefined));
  const isOneSide =
    isCooperative && new Set(named.filter(Boolean)).size < 2 && new Set(scores.map(({ winner }) => winner)).size < 2;
  const teams = isOneSide ? scores.map(() => 'all') : named;
  const distinct = [...new Set(teams)].filter(Boolean);
  const hasPartners = distinct.length < teams.filter(Boolean).length;
  return teams.map((team) => (team && hasPartners ? distinct.indexOf(team) : undefined));
}

/** The anonymous player is another stranger in every seat, and so is a player whom the file lacks. */
function playerOf(
  player: Player | undefined,
  { anonymousName }: PlayerScore,
  play: string,
  seat: number,
): PastSeat['player'] {
  const fitted = (name: string | undefined): string => textWithin(name ?? '', NAME_LIMIT) ?? defaultName(seat);
  if (!player || player.isAnonymous)
    return { id: guestId(`${play}-${seat}`), name: fitted(anonymousName || player?.name) };
  const id =
    player.metaData.roundkeeper.id || `${PLAYER_PREFIX}${player.uuid || uuidOf(`player ${player.name || player.id}`)}`;
  return { id, name: fitted(player.name) };
}

const title = (text: string): string => textWithin(text, PAST_LIMITS.title) ?? '';

/** `unread` counts the rows of its sheet that can't come. */
export function playOf(
  play: Play,
  uuid: string,
  date: string,
  lookup: Lookup,
): { play: WrittenPlay['play']; unread: number } {
  const game = lookup.games.get(play.gameRefId) ?? NO_GAME;
  const { best, isCooperative, isDraw } = scoringOf(play, game);
  const ours = play.metaData.roundkeeper;
  const coded = (words: string): string => {
    const code = ours.codes[words];
    return (typeof code === 'string' && title(code)) || words;
  };

  const scores = play.playerScores.map((each) => v.parse(PlayerScore, each));
  const players = scores.map(({ playerRefId }) => lookup.players.get(playerRefId));
  const teams = teamsOf(scores, play.usesTeams, isCooperative);
  const rest = isDraw && !scores.some(({ winner }) => winner) ? 'draw' : 'loss';
  const seats = scores.map((given, seat): PastSeat => {
    const { outcome, partial } = given.metaData.roundkeeper;
    const score = readScore(given.score);
    const written = score === null && title(given.score);
    // Like its teams, a play keeps their roles after its teams are switched off.
    const teamRole = play.usesTeams && given.teamRole !== given.role ? given.teamRole : '';
    const roles = [given.role, teamRole]
      .flatMap((role) => role.split(ROLE_SEPARATOR, 20))
      .map(title)
      .filter(Boolean);
    const team = teams[seat];
    return {
      player: playerOf(players[seat], given, uuid, seat),
      score,
      ...(written && { written }),
      outcome: given.winner ? 'win' : outcome === 'draw' || outcome === 'loss' ? outcome : rest,
      ...(given.rank > 0 && { place: given.rank }),
      ...(team !== undefined && { team }),
      ...(roles.length > 0 && { roles: roles.map(coded) }),
      ...(given.startPlayer && { starts: true }),
      ...(partial && { partial }),
    };
  });

  const keys = players.map((player, seat) => {
    const { metaData, team } = at(scores, seat);
    // The anonymous player's `uuid` can't say which of their seats a figure is for.
    const isAlone = players.indexOf(player) === players.lastIndexOf(player);
    return [metaData.scoreUuid, isAlone ? player?.uuid : '', play.usesTeams ? team : ''].flatMap((key) => key || []);
  });
  const { lines, unread } = linesOf(play.scoresheet, keys);
  const expansions = play.expansionPlays.flatMap(({ gameRefId }) => lookup.games.get(gameRefId)?.name || []);
  const place = lookup.places.get(play.locationRefId)?.name;
  const { id, variant } = game.metaData.roundkeeper;
  const abandoned = ours.abandoned && play.ignored;
  // An abandoned match, and a play with a quantity of 0, are exported as ignored plays.
  const isIgnored = play.ignored && (!(abandoned || ours.quantity === '0') || ours.countsFor === 'nothing');
  const countsFor = isIgnored ? 'nothing' : ours.countsFor === 'plays' && 'plays';
  return {
    unread,
    play: {
      game: {
        title: game.name || game.bggName || 'Unknown game',
        best,
        ...(game.bggName && { alias: game.bggName }),
        ...(game.bggId > 0 && { bggId: game.bggId }),
        ...(id && { exported: { id, ...(variant && { variant }) } }),
      },
      date: ours.isDay ? date.slice(0, 10) : date,
      ...(play.durationMin > 0 && play.durationMin <= PAST_LIMITS.minutes && { minutes: play.durationMin }),
      ...(place && { place }),
      ...(play.comments && { note: shortened(play.comments, PAST_LIMITS.note) }),
      seats,
      ...(lines.length > 0 && { lines: lines.map((line) => ({ ...line, label: coded(line.label) })) }),
      ...(play.board && { board: play.board }),
      ...(expansions.length > 0 && { expansions }),
      ...(/^\d{1,9}$/.test(ours.quantity) && { quantity: Number(ours.quantity) }),
      ...(countsFor && { countsFor }),
      ...(ours.cutShort && { cutShort: true }),
      ...(ours.early && { early: true }),
      ...(abandoned && { abandoned }),
    },
  };
}
