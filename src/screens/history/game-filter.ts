// The choices of the filter by game, in History and Statistics. A choice's id is a game's, or `<game>/<variant>`.
import { freeName, sameName } from '../../../machines/kit/names';
import { games, openGame } from '../../games/registry';
import { listMatches, type ListFilter } from '../../match/lists';
import { variantsIn } from '../search/shortcuts';
import { when } from '../summary-words';

interface Option {
  readonly id: string;
  readonly name: string;
}

/** How many matches are read for their variants, so that opening History takes no longer as it grows. */
const LATEST = 100;

export const RULEBOOK_GAMES: readonly Option[] = games.flatMap(({ id, title }) =>
  id === openGame.id ? [] : { id, name: title },
);

/** Each variant that was played. If older matches may be of others, every variant that exists is offered too. */
export async function gameOptions(): Promise<Option[]> {
  const { summaries } = await listMatches({ game: openGame.id }, LATEST);
  const played = variantsIn(summaries);
  const existing = summaries.length < LATEST ? [] : await (await openGame.variants.catalogue()).list();
  const variants = [...played, ...existing.filter(({ id }) => !played.some((each) => each.id === id))];

  const titles = [...games, ...variants].map(({ title }) => title);
  const options = [...RULEBOOK_GAMES];
  for (const { id, title } of variants.toSorted((a, b) => a.title.localeCompare(b.title))) {
    // Games with one name are told apart by when each was last played.
    const latest = summaries.find(({ variant }) => variant?.id === id);
    const isShared = titles.filter((each) => sameName(each, title)).length > 1;
    const name = isShared && latest ? `${title} (${when(latest.updatedAt)})` : title;
    const taken = options.map((option) => option.name);
    options.push({ id: `${openGame.id}/${id}`, name: freeName(name, taken) });
  }
  return options;
}

export function gameFilter(choice: string): Pick<ListFilter, 'game' | 'variant'> {
  const [game, ...variant] = choice.split('/');
  return { game, variant: variant.join('/') };
}
