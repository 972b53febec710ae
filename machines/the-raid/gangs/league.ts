import { sum } from '../../kit/lists';
import { total, type BattleResult, type GangSheet } from '../rewards/sheet';
import { battleIn, gangRating, type Battle, type Gang, type Roster } from './gang';

type Result = Pick<BattleResult, 'outcome' | 'points'>;

const pointsOn = ({ reputation }: GangSheet): number =>
  total(reputation.filter(({ reason }) => reason === 'victory-points'));
const wasLedToVictory = ({ fighters }: GangSheet): boolean =>
  fighters.some(({ xp }) => xp.some(({ reason }) => reason === 'winning-leader'));

/** A sheet that doesn't say how its battle went is read beside the opponent's, if that gang is still saved. */
export function resultOf({ key, sheet }: Battle, gangs: readonly Gang[]): Result | undefined {
  const opponent = gangs.find(({ id }) => id === sheet.opponent.id);
  const other = opponent && battleIn(opponent, key)?.sheet;
  if (sheet.result || !other) return sheet.result;
  const points: Result['points'] = [pointsOn(sheet), pointsOn(other)];
  const lead = Number(wasLedToVictory(sheet)) - Number(wasLedToVictory(other)) || points[0] - points[1];
  return { outcome: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn', points };
}

/** The Gang Rating that the gang took into each battle, as far as the sheets say, and then today's. */
export function ratings(gang: Gang): number[] {
  return [...gang.battles.flatMap(({ sheet }) => sheet.result?.rating ?? []), gangRating(gang)];
}

/** By id, the name of every other gang that is saved. A deleted opponent is still known by the name on its reward sheet. */
export function opponentsOf(gang: Gang, gangs: readonly Roster[]): Map<string, string> {
  const known = [...gang.battles.map(({ sheet }) => sheet.opponent), ...gangs];
  return new Map(known.filter(({ id }) => id !== gang.id).map(({ id, name }) => [id, name]));
}

export interface LeagueRow extends Record<Result['outcome'] | 'played' | 'points' | 'rating', number> {
  readonly gang: Gang;
}

/** Best first: by wins, then draws, then Victory Points, then Gang Rating. */
export function league(gangs: readonly Gang[]): LeagueRow[] {
  return gangs
    .map((gang) => {
      const { battles } = gang;
      const results = battles.flatMap((battle) => resultOf(battle, gangs) ?? []);
      const tally = (wanted: Result['outcome']): number => results.filter(({ outcome }) => outcome === wanted).length;
      const points = sum(results.map((result) => result.points[0]));
      return {
        gang,
        played: battles.length,
        won: tally('won'),
        drawn: tally('drawn'),
        lost: tally('lost'),
        points,
        rating: gangRating(gang),
      };
    })
    .toSorted((a, b) => b.won - a.won || b.drawn - a.drawn || b.points - a.points || b.rating - a.rating);
}
