import { sameName } from '../../../../machines/kit/names';
import { stakeWinner, type Battle, type BattleResult, type Turf, type View } from '../../../../machines/the-raid';
import { gangName } from './names';

export const LOST_CAMPAIGN = 'A campaign that isn’t on this phone';

/** Why a name can't be given to another Turf. */
export function takenWords(name: string, turf: Turf): string {
  return sameName(name, turf.name)
    ? `The campaign has ${name} already.`
    : `${name} is an earlier name of ${turf.name}.`;
}

/** One battle in a campaign's list. `result` is as `gang` had it. */
export function battleWords(
  { sheet, lapses }: Battle,
  gang: string,
  opponent: string,
  result: Pick<BattleResult, 'outcome' | 'points'> | undefined,
): { title: string; detail: string } {
  const { scenario = 'The Raid', turf } = sheet.result ?? {};
  const score = result?.points.join('–');
  const titles = {
    won: `${gang} won ${score} against ${opponent}`,
    drawn: `${gang} drew ${score} with ${opponent}`,
    lost: `${gang} lost ${score} against ${opponent}`,
  };
  const isLapsed = lapses.some(({ reason }) => reason === 'turf');
  const forTurf = isLapsed ? `${scenario}, for ${turf}, which a third gang held by then` : `${scenario}, for ${turf}`;
  return { title: result ? titles[result.outcome] : `${gang} fought ${opponent}`, detail: turf ? forTurf : scenario };
}

/** What the result does to the Turf that the battle was for, if there was one. */
export function stakeWords(view: View): string | undefined {
  const { stake, gangs } = view;
  if (!stake) return undefined;
  const winner = stakeWinner(view);
  if (winner === undefined) return `${stake.name} stays as it was.`;
  const gang = gangName(view, winner);
  return gangs[winner]?.id === stake.holder ? `${gang} keeps ${stake.name}.` : `${gang} takes ${stake.name}.`;
}
