// Which of the app's games a play from elsewhere counts under.
import type { PastGame } from '../../machines/kit/past-play';
import type { Listed } from '../games/game';
import { findGame, games, openGame } from '../games/registry';
import { wholeRegister } from '../statistics/register';
import { newId, type Summary } from '../storage/rows';
import { hashOf } from './written';

type GameIds = Pick<PastGame, 'id' | 'variant'>;

/** A game as a file or a player names it. */
export interface WrittenGame extends Omit<PastGame, 'id' | 'variant'> {
  /** Its name on BoardGameGeek, where its owner has given it another. */
  readonly alias?: string | undefined;
  /** What it counted under on the phone that exported it. */
  readonly exported?: GameIds | undefined;
}

/** The numbers in the addresses of these games' pages on BoardGameGeek. Any other game takes that of its first play. */
export const BGG_IDS: Readonly<Record<string, number>> = {
  '7 Wonders': 68_448,
  '7 Wonders Duel': 173_346,
  Agricola: 31_260,
  Azul: 230_802,
  Cascadia: 295_947,
  Catan: 13,
  Everdell: 199_792,
  'Flip 7': 420_087,
  'King of Tokyo': 70_323,
  Patchwork: 163_412,
  Qwixx: 131_260,
  Scythe: 169_786,
  'Skull King': 150_145,
  Skyjo: 204_135,
  'Sushi Go!': 133_473,
  'Terraforming Mars': 167_791,
  'Ticket to Ride': 9209,
  Wingspan: 266_192,
  Wizard: 1465,
  Yahtzee: 2243,
};

const FULL_TITLES: Readonly<Record<string, string>> = {
  'TAG Raid': 'Infinity Deathmatch: TAG Raid',
  'The Raid': 'Necromunda: The Raid',
};

/** The same for names that differ only in case, spaces, punctuation or the accents of Latin letters. */
function folded(name: string): string {
  const letters = name.normalize('NFKD').replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, '');
  return (letters || name.replace(/\s/g, '')).toLowerCase();
}

const NUMBERS = new Map(Object.entries(BGG_IDS).map(([title, bggId]) => [folded(title), bggId]));

export const bggIdOf = (title: string): number | undefined => NUMBERS.get(folded(title));

/** Our short names for games that BoardGameGeek calls otherwise. A game that it lists under one of them is another. */
const SHORT_NAMES = new Set(['Commander', 'Kill Team', ...Object.keys(FULL_TITLES)].map(folded));

/** Stands for the number of a kind of quick match, such as "Life", which is no published game. */
const UNPUBLISHED = -1;

const keyOf = ({ id, variant = '' }: GameIds): string => `${id}/${variant}`;

interface Known {
  readonly ids: GameIds;
  bggId?: number;
  /** An export has told it from the other games of its name. */
  isExported?: boolean;
}

class KnownGames {
  private readonly byKey = new Map<string, Known>();
  private readonly byBggId = new Map<number, Known>();
  private readonly byName = new Map<string, Set<Known>>();

  /** Of two games with one number or one name, the first that was added is found. */
  add(ids: GameIds, title: string | undefined, bggId?: number): Known {
    const known = this.byKey.get(keyOf(ids)) ?? { ids };
    this.byKey.set(keyOf(ids), known);
    if (bggId && !this.byBggId.has(bggId)) this.byBggId.set(bggId, known);
    if (bggId) known.bggId ??= bggId;
    if (title) this.byName.set(folded(title), (this.byName.get(folded(title)) ?? new Set<Known>()).add(known));
    return known;
  }

  /** The game that it is, which is added if it is new. A new game's id is the same on every phone. */
  find({ title, alias, bggId, exported }: WrittenGame): GameIds {
    const own = exported && findGame(exported.id) && (exported.id === openGame.id) === !!exported.variant;
    const ids = own ? exported : undefined;
    const names = bggId && SHORT_NAMES.has(folded(alias ?? title)) ? [] : [title, alias ?? title];
    const namesakes = names.flatMap((name) => [...(this.byName.get(folded(name)) ?? [])]);
    const found =
      (ids && this.byKey.get(keyOf(ids))) ??
      this.byBggId.get(bggId ?? 0) ??
      namesakes.find((known) => !(bggId && known.bggId) && !(ids && known.isExported));
    // It may become the id of a game of the player's own, so it has only what such an id may have.
    const variant = bggId ? `bgg-${bggId}` : `named-${hashOf(folded(title))}`;
    const known = this.add(found?.ids ?? ids ?? { id: openGame.id, variant }, title, bggId);
    if (ids && !found) known.isExported = true;
    return known.ids;
  }
}

function idsIn({ game: id, variant }: Summary): GameIds {
  return { id, ...(variant && { variant: variant.id }) };
}

export async function gamesAndMatches(): Promise<[readonly Listed[], readonly Summary[]]> {
  const [catalogue, { stored }] = await Promise.all([openGame.variants.catalogue(), wholeRegister()]);
  return [await catalogue.list(), stored];
}

/** Reads the games that this phone has or has played, and gives the function that finds one among them. */
export async function gameFinder(): Promise<(written: WrittenGame) => PastGame> {
  const [listed, stored] = await gamesAndMatches();
  const played = new Map(
    stored
      .filter(({ game, sample }) => !sample && findGame(game))
      .map((summary) => [`${keyOf(idsIn(summary))} ${summary.past?.bggId} ${summary.title}`, summary]),
  );
  const known = new KnownGames();
  // A number stays with the game that its plays are under already.
  for (const summary of played.values()) known.add(idsIn(summary), undefined, summary.past?.bggId);
  for (const { id, title } of games.filter((game) => game !== openGame))
    for (const name of [title, FULL_TITLES[title]]) known.add({ id }, name);
  for (const { id, title, group } of listed) {
    const bggId = group === 'quick' ? UNPUBLISHED : bggIdOf(title);
    known.add({ id: openGame.id, variant: id }, title, bggId);
  }
  for (const summary of played.values()) if (summary.variant) known.add(idsIn(summary), summary.title);

  const found = new Map<string, GameIds>();
  return (written) => {
    const { title, alias, best, bggId, exported } = written;
    const key = JSON.stringify([title, alias, bggId, exported]);
    const ids = found.get(key) ?? known.find(written);
    found.set(key, ids);
    return { title, best, ...(bggId && { bggId }), ...ids };
  };
}

/**
 * Gives the function that chooses the id of a new game of the player's own. Where past plays have its name and are of no
 * game that the phone has, it takes their id, so that they count together.
 */
export async function newGameIds(): Promise<(title: string) => string> {
  // A game can be made while storage is failing.
  const [listed, stored] = await gamesAndMatches().catch(() => [[], []] as const);
  const taken = new Set(listed.map(({ id }) => id));
  const unlisted = stored.flatMap(({ past, variant, title = '', deleted }) =>
    past && variant && !deleted && !taken.has(variant.id) ? [[title, variant.id] as const] : [],
  );
  const ids = new Map([...new Map(unlisted)].map(([title, id]) => [folded(title), id]));
  return (title) => ids.get(folded(title)) ?? newId();
}
