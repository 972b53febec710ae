import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const GAME = /\/(?:machines|src\/games)\/(?!kit\/)([^/]+)\//;
const TABLE = /\/machines\/[^/]+\/index\.ts$|\/src\/games\/[^/]+\/table\/index\.tsx$/;
const SAMPLE = /\/src\/games\/[^/]+\/sample\.ts$/;

/** A module, and every one that it reaches in one direction without a lazy import on the way. */
function closure(id: string, graph: Graph, direction: 'importers' | 'importedIds'): string[] {
  const found = new Set([id]);
  for (const each of found) for (const next of graph.getModuleInfo(each)?.[direction] ?? []) found.add(next);
  return [...found];
}

function stageOf(id: string, graph: Graph): 'app' | 'table' | 'sample' | 'more' {
  const users = closure(id, graph, 'importers');
  if (users.some((user) => graph.getModuleInfo(user)?.isEntry)) return 'app';
  if (users.some((user) => TABLE.test(user))) return 'table';
  return users.some((user) => SAMPLE.test(user)) ? 'sample' : 'more';
}

/**
 * Left alone, every lazy sheet and shared control becomes a file, and their imports outweigh many of them. This makes
 * one file for each stage of each game and of the shared code. A package that no table needs waits for its own screen.
 */
export function chunkOf(id: string, graph: Graph): string {
  const stage = stageOf(id, graph);
  const game = GAME.exec(id)?.[1];
  // Every table needs the shared part, and one file starts sooner than two.
  if (stage === 'app' || (stage === 'table' && !game)) return 'app';
  const isExtra = (used: string): boolean => used.includes('/node_modules/') && stageOf(used, graph) === 'more';
  if (stage === 'more' && closure(id, graph, 'importedIds').some(isExtra)) return 'parsers';
  return `${game ?? 'shared'}-${stage}`;
}
