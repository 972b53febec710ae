// Commands name a fighter by index. When two phones each add a fighter at once, both expect the same index for theirs.
import * as v from 'valibot';
import { Name } from '../../kit/events';
import { sum } from '../../kit/lists';
import type { Context } from '../context';
import type { Command, Event } from '../events';

const Recruits = v.record(v.string(), Name);
type Recruits = v.InferOutput<typeof Recruits>;

/** In a command from one of several phones, the ids of the added fighters, by the index that each had on that phone. */
export const recruits = { recruits: v.optional(Recruits) };

type Crews = Pick<Context, 'gangs' | 'fighters'>;

/** A fighter's id is unique only within their gang. */
function recruitsIn({ gangs, fighters }: Crews): Recruits {
  const added = fighters.slice(sum(gangs.map((gang) => gang.fighters.length)));
  return Object.fromEntries(added.map(({ index, seat, id }) => [index, `${seat} ${id}`]));
}

/** The command, with a note of whom its indexes mean if any fighter has been added. */
export function withRecruits<T extends object>(crews: Crews, command: T): T {
  const added = recruitsIn(crews);
  return Object.keys(added).length > 0 ? { ...command, recruits: added } : command;
}

/** The command with the indexes that its fighters have here. One who isn't here gets an index that nobody has. */
export function renumbered<T extends Command | Event>(crews: Crews, command: T): T {
  const meant = 'recruits' in command ? command.recruits : undefined;
  if (!meant) return command;
  const here = recruitsIn(crews);
  const now = (index: number): number =>
    meant[index] ? Number(Object.keys(here).find((key) => here[key] === meant[index]) ?? crews.fighters.length) : index;
  const renumber = (key: string, value: unknown): unknown => {
    if (key === 'id' && typeof value === 'string') return value.replace(/\d+/, (index) => String(now(Number(index))));
    if (key === 'carriers' && Array.isArray(value)) return value.map(now);
    return ['index', 'by', 'takenOutBy'].includes(key) && typeof value === 'number' ? now(value) : value;
  };
  return JSON.parse(JSON.stringify({ ...command, recruits: here }), renumber) as T;
}
