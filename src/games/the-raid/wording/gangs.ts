import type { Change } from '../../../../machines/kit/records';
import {
  effectIn,
  total,
  type Battle,
  type Fighter,
  type Gang,
  type Lapse,
  type Outcome,
} from '../../../../machines/the-raid';
import { count, signed } from '../../../ui/words';
import { injuryName } from './cards';
import { changeWords } from './outcomes';
import { lootWords } from './rewards';

export const MARKS = [
  ['recovery', 'In Recovery'],
  ['captured', 'Captured'],
  ['dead', 'Dead'],
] as const;

const dotted = (parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' · ');

export function fighterLine({ type, cost, xp }: Fighter): string {
  return dotted([type, cost !== null && `${cost} cr`, `${xp} XP`]);
}

export const marksLine = (fighter: Fighter): string => dotted(MARKS.map(([mark, label]) => fighter[mark] && label));

export function gangLine({ fighters, credits, reputation }: Gang): string {
  const living = fighters.filter(({ dead }) => !dead);
  const recovering = living.filter(({ recovery }) => recovery).length;
  return dotted([
    count(living.length, 'fighter'),
    recovering > 0 && `${recovering} in Recovery`,
    credits < 0 ? `${count(-credits, 'credit')} in debt` : count(credits, 'credit'),
    `Reputation ${reputation}`,
  ]);
}

/** What a gang has spent twice, on two phones or before an Undo. */
export function debtNotes({ credits, fighters }: Gang): string[] {
  return [
    ...(credits < 0
      ? [`The gang is ${count(-credits, 'credit')} in debt, as it has spent or lost more than it had.`]
      : []),
    ...fighters.flatMap(({ name, xp }) => (xp < 0 ? `${name} has spent ${-xp} XP more than they had.` : [])),
  ];
}

function lapseWords({ reason, name = 'A fighter' }: Lapse, opponent: string): string {
  return {
    item: `${name} was no longer there to be taken, moved or sold.`,
    fighter: `${name} isn’t in the saved gang, so nothing changes for them.`,
    limit: `${name} was already at the limit for an Advancement, and keeps the XP.`,
    leader: `${name} doesn’t become Leader, as the gang already had one.`,
    captive: `${name} was no longer a captive, so the deal for them doesn’t count.`,
    card: `${name}’s card was edited on the gang’s page meanwhile, so that stands over the battle’s correction.`,
    turf: `A third gang held ${name} by then, so this battle doesn’t move it.`,
    income: `The gang didn’t hold ${name}, so its income from there doesn’t count.`,
    full: `${name} isn’t hired, as the gang had no room left. Nothing is paid.`,
    diversity: `Another battle against ${opponent} has paid the Diversity Incentive, so this one doesn’t.`,
  }[reason];
}

/** Why parts of a battle haven't counted for a gang, a sentence for each. */
export function lapseNotes({ lapses, sheet }: Pick<Battle, 'lapses' | 'sheet'>): string[] {
  return [...new Set(lapses.map((lapse) => lapseWords(lapse, sheet.opponent.name)))];
}

function stepSentences(change: Change, gangs: readonly Gang[]): string[] {
  const { sheets = [], deltas = [], code, name, who, hired } = effectIn(change) ?? {};
  function nameOf(seat: number, fighter?: string): string {
    const gang = gangs.find(({ id }) => id === change.records[seat]);
    return gang?.fighters.find(({ id }) => id === fighter)?.name ?? gang?.name ?? 'A deleted gang';
  }
  const rewards = sheets.flatMap((sheet, seat) => [
    sheet.result?.turf && sheet.result.outcome === 'won' && `${nameOf(seat)} wins ${sheet.result.turf}.`,
    `${nameOf(seat)}’s Stash: ${lootWords(sheet)}.`,
    `${nameOf(seat)}: ${signed(total(sheet.reputation))} Reputation.`,
    ...sheet.fighters.map(({ name: fighter, xp, injury }) => {
      const marks = MARKS.map(([mark, label]) => !!injury?.[mark] && label);
      return `${fighter}: ${dotted([`${signed(total(xp))} XP`, ...marks, injury?.note ?? ''])}.`;
    }),
  ]);
  const doings = deltas.map((delta) => changeWords(delta) && `${nameOf(delta.seat, delta.id)} ${changeWords(delta)}.`);
  const headlines: Partial<Record<Outcome['code'], string>> = {
    injury: `${who}: ${injuryName(name ?? '')}.`,
    succumbs: `${who} succumbs.`,
    unharmed: `${who} comes through.`,
    escapes: `${who} escapes.`,
    held: `${who} stays a captive.`,
    'no-capture': 'No captive is taken.',
    'doc-saves': `The Doc saves ${who}.`,
    hired: hired && `Hired ${[hired.fighter.name, hired.fighter.type].filter(Boolean).join(', ')}.`,
    income: name && `Income from ${name}.`,
  };
  const headline = code && headlines[code];
  return [headline, ...rewards, ...doings].flatMap((sentence) => sentence || []);
}

/** Each phone's version of one step of a battle. Of a reward sheet, only what the versions differ in is told. */
export function stepWords(changes: readonly Change[], gangs: readonly Gang[]): string[] {
  return changes.map((change) => {
    const all = stepSentences(change, gangs);
    const own = all.filter((sentence) => !changes.every((other) => stepSentences(other, gangs).includes(sentence)));
    return (effectIn(change)?.sheets && own.length > 0 ? own : all).join(' ');
  });
}
