import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const GAME = /\/(?:machines|src\/games)\/(?!kit\/)([^/]+)\//;
const TABLE = /\/machines\/[^/]+\/index\.ts$|\/src\/games\/[^/]+\/table\/index\.tsx$/;
const LARGEST_TABLE = /\/(?:machines|src\/games)\/tag-team\/(?:table\/)?index\.tsx?$/;
const SAMPLE = /\/src\/games\/[^/]+\/sample\.ts$/;

const SHARING =
  /\/src\/(?:(?:screens\/)?sharing|cli)\/|\/node_modules\/(?:yjs|lib0|qr|partysocket|@noble|@stablelib)\//;
const CLUB = /\/src\/(?:screens\/)?club\/|\/src\/storage\/club-database\./;
const PICTURE = /\/src\/screens\/share\/picture\//;
const EVENING = /\/src\/evening\/(?!record|draw)|\/src\/screens\/evening\/(?:row|words)\./;
const DRAW = /\/src\/evening\/draw\.|\/node_modules\/(?:brackets-manager|roundrobin)\//;
const SHELF = /\/machines\/[^/]+\/shelf\//;
const LOG_PLAY = /\/src\/screens\/history\/log\//;
const JSEP = /\/node_modules\/jsep\/|\/src\/plays\/score\.ts$/;
const UPGRADE = /\/src\/upgrade\//;

/** Only a game's link and a zipped file need it. */
const ZIP = /\/node_modules\/fflate\/|\/src\/backup\/zip\.ts$/;

/** Only a file in BG Stats' format needs these. */
const BG_STATS = /\/src\/plays\/bg-stats\/|\/share\/bg-stats-file\.ts$/;

/** Papa Parse, the decoder and the hash are small, and History and Settings use them, so they don't count as parsers. */
const PARSER = /\/node_modules\/(?!papaparse\/|fflate\/|@exodus\/bytes\/|@sindresorhus\/fnv1a\/)/;

type Links = Pick<Rolldown.ModuleInfo, 'importers' | 'importedIds' | 'isEntry'>;
/** Asking the bundler is slow, and every module is asked about many times. */
const known = new Map<string, Links>();

function linksOf(id: string, graph: Graph): Links {
  let links = known.get(id);
  if (!links) {
    const { importers = [], importedIds = [], isEntry = false } = graph.getModuleInfo(id) ?? {};
    links = { importers, importedIds, isEntry };
    known.set(id, links);
  }
  return links;
}

/** A module, and every one that it reaches in one direction without a lazy import on the way. */
function closure(id: string, graph: Graph, direction: 'importers' | 'importedIds'): string[] {
  const found = new Set([id]);
  for (const each of found) for (const next of linksOf(each, graph)[direction]) found.add(next);
  return [...found];
}

function stageOf(users: readonly string[], graph: Graph): 'app' | 'table' | 'sample' | 'more' {
  if (users.some((user) => linksOf(user, graph).isEntry)) return 'app';
  if (users.some((user) => TABLE.test(user))) return 'table';
  return users.some((user) => SAMPLE.test(user)) ? 'sample' : 'more';
}

const extras = new Map<string, boolean>();

/** Whether a module belongs to a package that no table needs. */
function isExtra(id: string, graph: Graph): boolean {
  const answer = extras.get(id) ?? (PARSER.test(id) && stageOf(closure(id, graph, 'importers'), graph) === 'more');
  extras.set(id, answer);
  return answer;
}

/** The one game that uses a module, if no other game or shared screen does. */
function ownerOf(users: readonly string[]): string | undefined {
  const games = new Set(users.flatMap((user) => GAME.exec(user)?.[1] ?? []));
  return games.size === 1 && !users.some((user) => user.includes('/src/screens/')) ? [...games][0] : undefined;
}

/** Whether a module is a club's, or a package's, and nothing but a club needs it. */
function isOnlyForClubs(users: readonly string[]): boolean {
  return (
    users.every((user) => CLUB.test(user) || user.includes('/node_modules/')) && users.some((user) => CLUB.test(user))
  );
}

/**
 * Left alone, every lazy sheet and shared control becomes a file, and their imports outweigh many of them. This makes
 * one file for each stage of each game and of the shared code. A package that no table needs waits for its own screen.
 */
export function chunkOf(id: string, graph: Graph): string {
  const users = closure(id, graph, 'importers');
  // A phone with no club loads none of this, even in a party.
  if (isOnlyForClubs(users)) return 'club-more';
  // A phone that plays alone loads none of this.
  if (SHARING.test(id)) return 'sharing-more';
  // Nor does one that meets no data of an earlier release.
  if (UPGRADE.test(id)) return 'upgrade';
  // A picture is drawn only when a player asks for one.
  if (PICTURE.test(id)) return 'picture-more';
  // Home needs this much to list an evening, and only on a phone that has one.
  if (EVENING.test(id)) return 'evening';
  if (DRAW.test(id)) return 'draw';
  if (LOG_PLAY.test(id)) return 'log-play';
  // Own games' formulas and past plays' scores both need it, and the other tables must not load it.
  if (JSEP.test(id)) return 'jsep';
  if (ZIP.test(id)) return 'zip';
  if (BG_STATS.test(id)) return 'bg-stats';
  // Only the screens on which a game is chosen need these definitions.
  if (SHELF.test(id)) return 'shelf';
  const [stage, game] = [stageOf(users, graph), id.includes('/src/backup/') ? undefined : ownerOf(users)];
  // What the largest table shares with others is needed at once, and one file starts sooner than two.
  if (stage === 'app' || (stage === 'table' && !game && users.some((user) => LARGEST_TABLE.test(user)))) return 'app';
  if (stage === 'more' && closure(id, graph, 'importedIds').some((used) => isExtra(used, graph))) return 'parsers';
  return `${game ?? 'shared'}-${stage}`;
}
