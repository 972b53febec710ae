// The games that home offers in its first frame. This file loads neither the rules nor the shelf.
import * as v from 'valibot';
import { records } from '../../records/store';
import type { Named } from '../game';
import featured from './featured.json';
import { READY_PREFIX, SHELF_PREFIX } from './ids';

const savedNames = records('own', 'definition', { schema: v.object({ name: v.string() }) });

/** A saved game goes by its present name, and is left out once it has been deleted. */
export async function shortcuts(played: Promise<readonly Named[]>): Promise<Named[]> {
  const [latest, saved] = await Promise.all([played, savedNames.all()]);
  const recent = latest.flatMap(({ id, title }) => {
    const name = id.startsWith(SHELF_PREFIX) || id.startsWith(READY_PREFIX) ? title : saved.get(id)?.name;
    return name ? { id, title: name } : [];
  });
  const shelf = Object.entries(featured).map(([id, title]) => ({ id: SHELF_PREFIX + id, title }));
  return [
    ...recent,
    ...shelf.filter(({ title }) => !recent.some((each) => each.title.toLowerCase() === title.toLowerCase())),
  ];
}
