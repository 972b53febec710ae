// How the host takes its party from one stage to the next, and who sits where once it has.
import type { Player } from '../../../machines/kit/events';
import type { Match } from '../../match/match';
import { newId } from '../../storage/rows';
import { seatOf } from '../party-store';
import type { Phone } from '../phone';
import type { MatchStage, Members, Place } from '../protocol/messages';
import type { SharedGame } from '../protocol/requests';

function placed({ party }: Phone, placeFor: (key: string) => Place | null): Members {
  return Object.fromEntries(Object.keys(party.members).map((key) => [key, placeFor(key)]));
}

/** The connected phones that have named a player, in the order in which they joined. */
export function lobbyPlayers({ store, status }: Phone): { key: string; player: Player }[] {
  const keys = Object.keys(store.members.value).filter((key) => status.value.present.includes(key));
  return keys.flatMap((key) => {
    const player = store.playerOf(key);
    return player ? { key, player } : [];
  });
}

export function stageOf({ key, rules }: Match, sample: boolean): MatchStage {
  return { kind: 'match', key, game: rules.id, sample };
}

export function beginLobby(phone: Phone): void {
  phone.begin({ kind: 'lobby', key: newId() }, phone.party.members);
}

/** Seats the lobby's players, and after them the `others`, who have no phone. */
export function beginSetup(phone: Phone, game: string, variant: string | undefined, others: readonly Player[]): void {
  const seated = lobbyPlayers(phone);
  const members = placed(phone, (key) => {
    const seat = seated.findIndex((each) => each.key === key);
    if (seat >= 0) return seat;
    return key === phone.key ? 'table' : phone.status.value.present.includes(key) ? 'watching' : null;
  });
  const players = [...seated.map(({ player }) => player), ...others];
  phone.begin({ kind: 'setup', key: newId(), game, variant, players }, members);
}

/** Each phone follows its player into the match. One whose player isn't in it picks a place again. */
export function beginMatch(phone: Phone, game: SharedGame, match: Match, sample: boolean): void {
  const { store } = phone;
  const { seats } = game.rules.standing(match.state);
  const taken = new Set<number>();
  const members = placed(phone, (key) => {
    const place = store.now.stage?.kind === 'lobby' ? undefined : store.placeOf(key);
    const seat = seatOf(seats, store.playerAt(key));
    if (seat !== undefined && !taken.has(seat)) return (taken.add(seat), seat);
    return place === 'watching' ? place : key === phone.key ? 'table' : null;
  });
  phone.begin(stageOf(match, sample), members, { game, match });
}
