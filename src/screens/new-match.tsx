import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { GameTypes } from '../../machines/kit/rules';
import { sidesOf } from '../../machines/kit/standing';
import { BestOf, evenings, seriesFrom } from '../evening/record';
import type { Game } from '../games/game';
import type { LiveMatch } from '../match/live-match';
import { Match } from '../match/match';
import { saveNewMatch } from '../match/matches';
import { formSlot } from '../storage/forms';
import { useLoaded } from '../ui/loading';
import { matchRoute, navigate } from '../ui/navigation';
import { titleOf } from './summary-words';

export interface Beginning {
  readonly sample?: boolean;
  /** Whether the table takes the place of the present screen in the browser's history. */
  readonly how?: 'push' | 'replace';
  /** The table opens once this has finished. */
  onBegun?(this: void, live: LiveMatch): void | Promise<void>;
}

/** Starts a match and moves to its table, or returns why the rules refuse to. */
export async function begin(
  game: Game,
  commands: readonly GameTypes['command'][],
  { sample = false, how = 'replace', onBegun }: Beginning = {},
): Promise<string | undefined> {
  const [rules, table] = await Promise.all([game.rules(), game.table()]);
  const match = Match.begin(rules, commands);
  if (!match.ok) return table.refusal(match.error.refusal, match.error.view);
  const live = saveNewMatch(match.value, sample);
  await onBegun?.(live);
  navigate(matchRoute(live.id.peek()), how);
  return undefined;
}

/** The series has the match's key for its id, so two phones that each begin it from one match make the same series. */
export function beginSeries(live: LiveMatch, bestOf: BestOf): void {
  const { summary } = live.snapshot();
  evenings.put(live.match.key, seriesFrom(summary, titleOf(summary), bestOf));
}

/** Makes a new match the first of a series, if its setup asked for one. The next setup is for one match again. */
export function beginChosenSeries(live: LiveMatch): void {
  const { game, seats } = live.snapshot().summary;
  const slot = formSlot(game, 'best-of');
  const bestOf = slot.value.peek();
  if (v.is(BestOf, bestOf) && bestOf > 1 && sidesOf(seats).length === 2) beginSeries(live, bestOf);
  slot.set(undefined);
}

interface Props extends Pick<Beginning, 'onBegun'> {
  game: Game;
  page: 'new' | 'sample';
  variant: string | undefined;
}

/** The two ways into a match: a game's setup and its sample. */
export function NewMatch({ game, page, variant, onBegun = beginChosenSeries }: Props): JSX.Element | null {
  const starting = useRef<Promise<string | undefined>>(undefined);
  const setup = useLoaded(async () => {
    if (page === 'new') return game.setup();
    const refusal = await begin(game, await game.sample(), { sample: true });
    if (refusal) throw new Error(refusal);
    return undefined;
  }, []);

  /** A double tap on Start makes one match. */
  async function beginOnce(commands: readonly GameTypes['command'][]): Promise<string | undefined> {
    const refusal = await (starting.current ??= begin(game, commands, { onBegun }));
    if (refusal) starting.current = undefined;
    return refusal;
  }

  return setup ? <setup.Setup begin={beginOnce} variant={variant} /> : null;
}
