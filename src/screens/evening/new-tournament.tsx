import { Plus, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName, sameName } from '../../../machines/kit/names';
import { BestOf, ENTRANTS, eveningRoute, evenings, type Evening } from '../../evening/record';
import { findGame, games, openGame } from '../../games/registry';
import { BestOfChoice } from '../../games/series-choice';
import { listMatches } from '../../match/lists';
import { knownPlayers } from '../../players/people';
import { lastSeating, seatPlayers } from '../../players/seating';
import { newId } from '../../storage/rows';
import { Button } from '../../ui/button';
import { shuffled } from '../../ui/chance';
import { Chip } from '../../ui/chip';
import { Choice } from '../../ui/choice';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { Card, Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { useForm } from '../../ui/use-form';
import { count } from '../../ui/words';
import { byTitle } from '../search/matching';
import { FORMATS } from './words';

/** Owns the saved form, and the names that the next tournament starts with. */
const OWNER = 'tournament';
/** The players of this many of the latest matches are offered, up to the second number. */
const LATEST = 50;
const OFFERED = 16;

const Fields = v.partial(
  v.object({
    game: v.string(),
    format: v.picklist(['round-robin', 'knockout']),
    bestOf: BestOf,
    names: v.array(v.string()),
    typed: v.string(),
  }),
);
type Fields = v.InferOutput<typeof Fields>;

interface Offers {
  readonly games: readonly (Pick<Evening, 'game' | 'variant' | 'name'> & { readonly id: string })[];
  /** The id of the one that was last played. */
  readonly lastGame: string | undefined;
  readonly known: readonly string[];
  readonly recent: readonly string[];
  readonly lastNames: readonly string[];
}

async function loadOffers(): Promise<Offers> {
  const [variants, { summaries }, people, lastNames] = await Promise.all([
    openGame.variants.catalogue().then((catalogue) => catalogue.list()),
    listMatches({}, LATEST),
    knownPlayers(),
    lastSeating(OWNER),
  ]);
  const offered: Offers['games'] = [
    ...games.filter((game) => game !== openGame).map(({ id, title }) => ({ id, game: id, name: title })),
    ...variants
      .filter(({ isForTwo }) => isForTwo)
      .toSorted(byTitle)
      .map(({ id, title }) => ({ id: `${openGame.id} ${id}`, game: openGame.id, variant: id, name: title })),
  ];
  const played = summaries.filter(({ sample }) => !sample);
  const lastGame = played
    .flatMap(({ game, variant }) => offered.filter((each) => each.game === game && each.variant === variant?.id))
    .at(0)?.id;
  const seated = played.flatMap(({ seats }) =>
    seats.flatMap(({ playerId }) => people.filter(({ id }) => id === playerId)),
  );
  const recent = [...new Set([...seated, ...people])].slice(0, OFFERED).map(({ name }) => name);
  return { games: offered, lastGame, known: people.map(({ name }) => name), recent, lastNames };
}

function distinct(names: readonly string[]): string[] {
  return names.filter((name, index) => name && names.findIndex((other) => sameName(name, other)) === index);
}

function Form({ offers }: { offers: Offers }): JSX.Element {
  const form = useForm(OWNER, 'setup', Fields);
  const [problem, setProblem] = useState<string>();
  const isStarting = useRef(false);
  const {
    game = offers.lastGame ?? offers.games[0]?.id,
    format = 'round-robin',
    bestOf = 1,
    typed = '',
  } = form.value ?? {};
  const chosen = offers.games.find(({ id }) => id === game);
  const names = distinct(form.value?.names ?? offers.lastNames);
  // A name that is typed but not yet added plays too.
  const withTyped = distinct([...names, cleanName(typed)]);
  const pairings = format === 'knockout' ? names.length - 1 : (names.length * (names.length - 1)) / 2;

  function change(part: Fields): void {
    setProblem(undefined);
    form.set({ ...form.value, ...part });
  }

  function add(event: Event): void {
    event.preventDefault();
    if (typed && withTyped.length === names.length) return setProblem(`“${cleanName(typed)}” is playing already.`);
    change({ names: withTyped, typed: '' });
  }

  async function start(): Promise<string | undefined> {
    if (!chosen) return 'Choose a game.';
    if (withTyped.length < ENTRANTS.fewest || withTyped.length > ENTRANTS.most)
      return `A tournament takes ${ENTRANTS.fewest} to ${ENTRANTS.most} players, and this one has ${withTyped.length}.`;
    const [{ drawFor }, players] = await Promise.all([import('../../evening/draw'), seatPlayers(OWNER, withTyped)]);
    if (!players.ok) return players.error;
    const { id: _, ...played } = chosen;
    const [id, entrants] = [newId(), shuffled(players.value).map((player) => [player])];
    const rounds = drawFor(format, entrants.length);
    evenings.put(id, { ...played, format, bestOf, startedAt: Date.now(), entrants, rounds, matches: {}, left: {} });
    navigate(eveningRoute(id), 'replace');
    form.discard();
    return undefined;
  }

  /** A double tap makes one tournament. */
  async function startOnce(): Promise<void> {
    if (isStarting.current) return;
    isStarting.current = true;
    const refusal = await start().catch(String);
    isStarting.current = refusal === undefined;
    setProblem(refusal);
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button look="primary" large onClick={() => void startOnce()}>
        <Trophy /> Make the draw
      </Button>
    </>
  );
  return (
    <Page title="New tournament" wide footer={footer} style={hue((findGame(chosen?.game ?? '') ?? openGame).hue)}>
      <div class="split">
        <Card>
          <Select
            label="Game"
            none="Choose a game"
            options={offers.games}
            value={chosen?.id}
            onChange={(id) => change({ game: id })}
          />
          <Choice
            label="Format"
            hideLabel
            options={Fields.entries.format.wrapped.options.map((value) => ({ value, label: FORMATS[value] }))}
            value={format}
            onChange={(value) => change({ format: value })}
          />
          <BestOfChoice
            label="Matches in each pairing"
            value={bestOf}
            onChange={(value) => change({ bestOf: value })}
          />
          <p class="leading-tight text-muted">
            {format === 'knockout' ? 'The winner of each pairing goes through.' : 'Everyone meets everyone once.'}{' '}
            {names.length >= ENTRANTS.fewest &&
              `${names.length} players make ${count(pairings, bestOf > 1 ? 'pairing' : 'match', bestOf > 1 ? 'pairings' : 'matches')}.`}
          </p>
        </Card>
        <Card title="Players">
          <form class="flex items-center gap-2" onSubmit={add}>
            <TextField
              label="A player’s name"
              hideLabel
              placeholder="Name"
              value={typed}
              suggestions={offers.known}
              onInput={(value) => change({ typed: value })}
            />
            <Button type="submit" look="tinted">
              <Plus size={18} /> Add
            </Button>
          </form>
          <div class="chips empty:hidden">
            {distinct([...offers.lastNames, ...offers.recent, ...names]).map((name) => (
              <Chip
                key={name}
                label={name}
                checked={names.some((each) => sameName(each, name))}
                onChange={(plays) =>
                  change({ names: plays ? [...names, name] : names.filter((each) => !sameName(each, name)) })
                }
              />
            ))}
          </div>
        </Card>
      </div>
    </Page>
  );
}

/** Chooses the game, the format and the players of a round robin or a knockout. */
export function NewTournament(): JSX.Element | null {
  const offers = useLoaded(loadOffers, []);
  return offers ? <Form offers={offers} /> : null;
}
