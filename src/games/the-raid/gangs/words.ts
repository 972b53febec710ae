import type { Fighter, Gang } from '../../../../machines/the-raid/gang';
import { count } from '../../../ui/words';

export const MARKS = [
  ['recovery', 'In Recovery'],
  ['captured', 'Captured'],
  ['dead', 'Dead'],
] as const;

const dotted = (parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' · ');

export function fighterLine({ type, cost, wounds, strength, toughness, xp }: Fighter): string {
  const figures = Object.entries({ W: wounds, S: strength, T: toughness }).flatMap(([letter, value]) =>
    value === null ? [] : letter + value,
  );
  return dotted([type, cost !== null && `${cost} cr`, figures.join(' '), `${xp} XP`]);
}

export const marksLine = (fighter: Fighter): string => dotted(MARKS.map(([mark, label]) => fighter[mark] && label));

export function gangLine({ fighters, credits, reputation }: Gang): string {
  const living = fighters.filter(({ dead }) => !dead);
  const recovering = living.filter(({ recovery }) => recovery).length;
  return dotted([
    count(living.length, 'fighter'),
    recovering > 0 && `${recovering} in Recovery`,
    count(credits, 'credit'),
    `Reputation ${reputation}`,
  ]);
}
