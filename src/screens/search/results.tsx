import { ClipboardPaste, Link, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NAME_LIMIT } from '../../../machines/kit/events';
import { cleanName, shortened } from '../../../machines/kit/names';
import type { Catalogue, Listed } from '../../games/game';
import { games, openGame } from '../../games/registry';
import { listMatches } from '../../match/lists';
import { recordRevision } from '../../storage/revisions';
import { Button, LinkButton } from '../../ui/button';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { count } from '../../ui/words';
import { RESULTS_ID, SearchField, useQuery } from './field';
import { byTitle, isSameTitle, search, type Searchable } from './matching';

interface Found extends Searchable {
  readonly route: string;
  readonly note: string;
  readonly group: Listed['group'] | 'rulebook';
  readonly hue: number;
}

interface Everything {
  readonly catalogue: Catalogue;
  readonly all: readonly Found[];
}

/** How many of the latest matches say which games are recent, and how many of those games are listed as such. */
const LATEST = 100;
const RECENT = 4;

const GROUPS: Record<Found['group'], { heading: string; one: string }> = {
  saved: { heading: 'Your games', one: 'Your game' },
  shelf: { heading: 'The shelf: unofficial score sheets', one: 'Score sheet' },
  rulebook: { heading: 'With their rules built in', one: 'Rules built in' },
  quick: { heading: 'Quick matches', one: 'Quick match' },
};

async function loadEverything(): Promise<Everything> {
  const [catalogue, { summaries }] = await Promise.all([openGame.variants.catalogue(), listMatches({}, LATEST)]);
  const playedAt = (game: string, id?: string): number | undefined =>
    summaries.find((each) => !each.sample && each.game === game && each.variant?.id === id)?.updatedAt;
  const rulebook = games
    .filter((game) => game !== openGame)
    .map(({ id, title, blurb, hue: own }): Found => ({
      title,
      keywords: blurb,
      note: blurb,
      group: 'rulebook',
      hue: own,
      route: `#/new/${id}`,
      playedAt: playedAt(id),
    }));
  const variants = (await catalogue.list()).map(({ id, ...listed }): Found => ({
    ...listed,
    hue: openGame.hue,
    route: openGame.variants.setupRoute(id),
    playedAt: playedAt(openGame.id, id),
  }));
  return { catalogue, all: [...rulebook, ...variants] };
}

/** In a list of mixed groups, each game says which it is of. */
function GameLinks({ found, mixed }: { found: readonly Found[]; mixed?: boolean }): JSX.Element {
  const { discard } = useQuery();
  return (
    <ul class="game-links">
      {found.map(({ route, title, note, group, hue: own }) => (
        <li key={route} style={hue(own)}>
          <a href={route} class="press" onClick={discard}>
            <bdi class="text-xl font-bold text-tint">{title}</bdi>{' '}
            <span class="text-muted">{mixed && group !== 'shelf' ? GROUPS[group].one : note}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Results({ catalogue, all }: Everything): JSX.Element {
  const { value: query = '', discard } = useQuery();
  const link = catalogue.pastedLink(query);
  function open(route: string): void {
    discard();
    navigate(route);
  }
  useLayoutEffect(() => {
    if (link?.isWhole) open(link.route);
  }, [query]);

  const name = shortened(cleanName(query), NAME_LIMIT);
  const isAddress = /https?:\/\//i.test(query);
  const found = link || isAddress ? [] : search(all, name);
  const isNew = !link && !isAddress && name !== '' && !found.some(({ title }) => isSameTitle(title, name));
  const none = isAddress ? 'This isn’t a game’s link.' : 'No game has that name yet, but you can still keep its score.';
  return (
    <section id={RESULTS_ID} aria-label="Games found" class="stack" style={hue(openGame.hue)}>
      <p role="status" class={link || found.length > 0 ? 'sr-only' : 'px-1 text-lg leading-tight'}>
        {link ? 'This is a game’s link.' : found.length > 0 ? `${count(found.length, 'game')} found.` : none}
      </p>
      {link && (
        <Button large look="primary" onClick={() => open(link.route)}>
          <Link size={20} /> Open the link
        </Button>
      )}
      {found.length > 0 && <GameLinks found={found} mixed />}
      {isNew && (
        <Button
          large={found.length === 0}
          look={found.length === 0 ? 'primary' : 'plain'}
          class="py-2"
          onClick={() => open(catalogue.nameQuickMatch(name))}
        >
          <Plus size={20} />
          <span class="min-w-0 wrap-anywhere">
            Start a quick match of “<bdi>{name}</bdi>”
          </span>
        </Button>
      )}
    </section>
  );
}

function Browse({ catalogue, all }: Everything): JSX.Element {
  const recent = all.filter(({ playedAt }) => playedAt).toSorted((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  const sections = [
    { heading: 'Recent', found: recent.slice(0, RECENT), mixed: true },
    ...Object.entries(GROUPS).map(([group, { heading }]) => {
      const found = all.filter((game) => game.group === group);
      return { heading, found: group === 'saved' || group === 'shelf' ? found.toSorted(byTitle) : found, mixed: false };
    }),
  ];
  return (
    <>
      {sections
        .filter(({ found }) => found.length > 0)
        .map(({ heading, ...links }) => (
          <section key={heading} class="stack gap-2">
            <h2 class="eyebrow px-1 text-muted">{heading}</h2>
            <GameLinks {...links} />
          </section>
        ))}
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <LinkButton href={catalogue.pasteRoute}>
          <ClipboardPaste size={18} /> Paste a link
        </LinkButton>
        <LinkButton href={catalogue.newRoute}>
          <Plus size={18} /> New game
        </LinkButton>
      </div>
    </>
  );
}

/** What the search finds, or with nothing typed every game. */
export function GameList(): JSX.Element | null {
  const everything = useLoaded(loadEverything, [recordRevision.value]);
  const isSearching = Boolean(useQuery().value?.trim());
  if (!everything) return null;
  return isSearching ? <Results {...everything} /> : <Browse {...everything} />;
}

export function AllGames(): JSX.Element {
  return (
    <Page title="All games" wide>
      <SearchField />
      <GameList />
    </Page>
  );
}
