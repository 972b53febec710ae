import { GAME_ID, GANG, rules, type Gang, type Roster, type State } from '../../../../machines/the-raid';
import { pendingMatches } from '../../../statistics/register';
import { listMatches } from '../../../match/lists';
import { openMatch } from '../../../match/matches';
import { records } from '../../../records/store';

export const GANGS_PAGE = `#/tools/${GAME_ID}/gangs`;

export const savedGangs = records(GAME_ID, 'gang', GANG);

/** Changes one part of a gang as it is stored, which a reward sheet may have changed since `gang` was read. */
export function changeGang(gang: Gang, part: (now: Gang) => Partial<Gang>): void {
  savedGangs.update(gang.id, (now = gang) => ({ ...now, ...part(now) }));
}

interface Pending {
  readonly id: string;
  readonly startedAt: number;
  readonly gangs: readonly Roster[];
  /** The rewards are in, and the Post-Battle Sequence is what remains. */
  readonly isApplied: boolean;
}

/** The campaign battles that have a result, and rewards or a Post-Battle Sequence still to settle. */
export async function pendingBattles(): Promise<Pending[]> {
  // Opening the latest battle gives the gangs any steps that were taken in a tab which hadn't been updated yet.
  const [latest] = (await listMatches({ game: GAME_ID }, 1)).summaries;
  if (latest && !latest.past) await openMatch(latest.id, async () => rules);
  // Copies of one match share a key and count once, so only the one that was played last is offered.
  const battles = new Map<string, Pending>();
  for (const { id, startedAt } of (await pendingMatches(rules)).toSorted((a, b) => a.updatedAt - b.updatedAt)) {
    const opened = await openMatch(id, async () => rules);
    if (!opened.ok) continue;
    const { key, state } = opened.value.match;
    const { campaign, gangs, stage } = rules.view(state as State);
    if (campaign) battles.set(key, { id, startedAt, gangs, isApplied: stage === 'post-battle' });
  }
  return [...battles.values()].toReversed();
}
