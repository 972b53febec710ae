import { FIGHTER_LIMIT } from '../../../../../machines/the-raid/gangs/gang';

export const MOST = { cost: 9999, wounds: 99, strength: 99, toughness: 99, xp: 999, credits: 999_999, reputation: 999 };

export const TOO_MANY = `This roster has more than ${FIGHTER_LIMIT} fighters, which is the limit for a gang.`;

/** Why a roster of this many bytes is refused unread, if it is. */
export function sizeProblem(bytes: number): string | undefined {
  return bytes > 1024 * 1024 ? 'This roster is over 1 MB, which is the limit.' : undefined;
}
