import { at } from '../../../../machines/kit/lists';
import type { Dispute, TargetQuestion, VictoryQuestion, View } from '../../../../machines/own';
import { listed } from '../../../ui/words';
import { cellName } from './sheet';
import { figure, inRound, namesOf, ownerOf } from './table';

interface Asking {
  readonly text: string;
  readonly detail: string;
}

export function targetWords(
  { definition, step }: View,
  { code, round }: TargetQuestion,
): Asking & { follow: string; keep: string } {
  const target = definition.endsWhen === null && figure(definition.target ?? 0);
  if (code === 'not-over') {
    const why = target ? `nobody has reached ${target}` : 'the game hasn’t reached its end';
    const clears = definition.fields.some(({ when }) => when === 'end') ? ' The final count is then taken again.' : '';
    return {
      text: 'Play on?',
      detail: `With the correction, ${why}.${clears}`,
      follow: `Start ${inRound(definition, round + 1)}`,
      keep: 'Stop here',
    };
  }
  const why = target ? `${target} was reached then` : 'the game reached its end then';
  return {
    text: `End after ${inRound(definition, round)}?`,
    detail: `With the correction, ${why}, so what was played later wouldn’t count.`,
    follow: `End after ${inRound(definition, round)}`,
    keep: step === 'bidding' || step === 'play' || step === 'scoring' ? 'Play on' : 'Keep every round',
  };
}

export function disputeWords(view: View, cell: Dispute['cell']): Asking {
  const { kind, name } = at(view.definition.fields, cell.field);
  if (kind !== 'held') return { text: 'Which is right?', detail: `The phones differ on ${cellName(view, cell)}.` };
  const when = cell.round > 0 ? `, ${inRound(view.definition, cell.round)}` : '';
  return { text: 'Who has it?', detail: `The phones differ on ${name}${when}.` };
}

/** A player, or they and their partners. */
export function sideWords(view: View, seat: number): string {
  return ownerOf(view, seat, { shared: true });
}

/** `claims` has one for each side. */
export function victoryWords(
  view: View,
  claims: VictoryQuestion['claims'],
): Asking & { answers: string[]; deny: string } {
  const ways = [...new Set(claims.map(({ victory }) => at(view.definition.victories, victory)))];
  const detail = [`${listed(ways.map(({ name }) => name))}.`, ...ways.flatMap(({ ask }) => ask ?? [])].join(' ');
  const names = claims.map(({ seat }) => sideWords(view, seat));
  if (claims.length > 1) return { text: 'Who has won?', detail, answers: names, deny: 'Nobody' };
  const isTeam = view.sides.some((side) => side.length > 1 && side.includes(at(claims, 0).seat));
  const who = isTeam && view.sides.length === 1 ? 'you' : listed(names);
  return { text: `${isTeam ? 'Have' : 'Has'} ${who} won?`, detail, answers: ['Yes'], deny: 'Not yet' };
}

/** A player's partners, and what they have missed of the match. */
export function seatNote(view: View, seat: number): string {
  const { definition, sides } = view;
  const { joined, left, isOut } = at(view.seats, seat);
  const partners =
    sides.length > 1 ? (sides.find((side) => side.includes(seat)) ?? []).filter((each) => each !== seat) : [];
  const leaving =
    definition.wins === 'last-standing' ? 'Conceded' : left ? `Left after ${inRound(definition, left)}` : 'Left';
  return [
    partners.length > 0 && `With ${namesOf(view, partners)}`,
    joined && `Joined in ${inRound(definition, joined.round)}${joined.total ? `, on ${figure(joined.total)}` : ''}`,
    left === null ? isOut && 'Out' : leaving,
  ]
    .filter(Boolean)
    .join(' · ');
}
