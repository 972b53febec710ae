// Starts the next match of a pairing, with its entrants in their seats.
import { at } from '../../../machines/kit/lists';
import type { GameTypes } from '../../../machines/kit/rules';
import type { Standing } from '../../../machines/kit/standing';
import { loadEvening } from '../../evening/load';
import { entrantsIn, type Pairing } from '../../evening/pairings';
import { pairingOf, type EveningMatch, type Progress } from '../../evening/progress';
import { changeEvening, eveningRoute, withMatch } from '../../evening/record';
import type { Entrants } from '../../games/entrants';
import type { Game } from '../../games/game';
import { findGame } from '../../games/registry';
import { unsavedMatch, type LiveMatch } from '../../match/live-match';
import { Match } from '../../match/match';
import { hasForms } from '../../storage/forms';
import { readLog } from '../../storage/logs';
import { matchRoute, navigate } from '../../ui/navigation';
import { begin, type Beginning } from '../new-match';

export function setupRoute({ id }: Progress, pairing: Pairing, redraft = false): string {
  return `${eveningRoute(id)}/${[...entrantsIn(pairing), ...(redraft ? ['draft'] : [])].join('-')}`;
}

export function unfinishedIn({ matches }: Pairing<EveningMatch>): EveningMatch | undefined {
  return matches.find(({ status }) => status === 'unfinished');
}

async function startOf(match: EveningMatch | undefined): Promise<unknown> {
  if (!match) return undefined;
  const { id } = match.summary;
  const first = (unsavedMatch(id)?.match ?? (await readLog(id)))?.entries[0];
  return first?.kind === 'do' ? first.event : undefined;
}

export async function entrantsFor(
  progress: Progress,
  pairing: Pairing<EveningMatch>,
  redraft = false,
): Promise<Entrants> {
  const { id, entrants, matches } = progress;
  const pair = entrantsIn(pairing);
  // Those who have played each other keep their seats.
  const seatOf = (playerId: string): number =>
    pairing.matches.at(-1)?.players.findIndex((each) => each.id === playerId) ?? 0;
  const seats = pair
    .flatMap((entrant, team) => at(entrants, entrant).map((player) => ({ player, entrant, team })))
    .toSorted((a, b) => seatOf(a.player.id) - seatOf(b.player.id));
  const scored = matches.filter(({ summary }) => !summary.past && !summary.damaged);
  const before = seats.map(async ({ player }) => {
    const last = scored.findLast(({ players }) => players.some((each) => each.id === player.id));
    const start = await startOf(last);
    return last && start ? { start, seat: last.players.findIndex((each) => each.id === player.id) } : undefined;
  });
  return {
    key: `evening ${id} ${pair.join('-')}`,
    back: eveningRoute(id),
    players: seats.map(({ player }) => player),
    numbers: seats.map(({ entrant }) => entrant),
    teams: seats.length > pair.length ? seats.map(({ team }) => team) : undefined,
    before: await Promise.all(before),
    latest: await startOf(scored.at(-1)),
    redraft,
  };
}

interface Prepared {
  readonly game: Game;
  readonly commands: readonly GameTypes['command'][];
  readonly standing: Standing;
}

/** The match that one tap would start, or undefined where the players have something to choose first. */
export async function prepare(progress: Progress, pairing: Pairing<EveningMatch>): Promise<Prepared | undefined> {
  const game = findGame(progress.evening.game);
  if (!game) return undefined;
  const [rules, setup, entrants] = await Promise.all([game.rules(), game.setup(), entrantsFor(progress, pairing)]);
  // A setup that was left halfway, such as a draft, is resumed.
  if (hasForms(entrants.key)) return undefined;
  const commands = await setup.startFor(entrants, progress.evening.variant);
  const match = commands && Match.begin(rules, commands);
  return commands && match?.ok ? { game, commands, standing: rules.standing(match.value.state) } : undefined;
}

export function addMatch(id: string, live: LiveMatch): void {
  changeEvening(id, (evening) => withMatch(evening, live.snapshot().summary));
}

/** It reads the evening again, as the screen may be behind another tap or another tab. */
async function open(id: string, entrants: readonly number[], { how, onBegun }: Beginning): Promise<void> {
  const progress = await loadEvening(id);
  const pairing = progress && pairingOf(progress, entrants);
  const playing = pairing && unfinishedIn(pairing);
  if (playing) return navigate(matchRoute(playing.summary.id), how);
  if (!progress || progress.isOver || pairing?.state !== 'ready') return navigate(eveningRoute(id), how);
  const prepared = await prepare(progress, pairing);
  if (!prepared) return navigate(setupRoute(progress, pairing), how);
  await begin(prepared.game, prepared.commands, { how, onBegun: (live) => (addMatch(id, live), onBegun?.(live)) });
}

let opening: Promise<void> | undefined;

/** Moves to the table of a pairing's match, which it starts if none is in play. A double tap starts one. */
export function playPairing({ id }: Progress, pairing: Pairing, beginning: Beginning): Promise<void> {
  return (opening ??= open(id, entrantsIn(pairing), beginning).finally(() => (opening = undefined)));
}
