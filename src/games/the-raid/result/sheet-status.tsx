import { CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { battleIn, rewardsTaken, type Gang, type View } from '../../../../machines/the-raid';
import { saving } from '../../../storage/queue';
import { LinkButton } from '../../../ui/button';
import { Problem } from '../../../ui/problem';
import { useRecords } from '../../../ui/use-records';
import { listed } from '../../../ui/words';
import { GANGS_PAGE, savedGangs } from '../library/saved-gangs';
import type { PlayProps } from '../table/props';
import { fighterName, gangName } from '../wording/names';
import { creditQuestion, deedQuestion } from '../wording/prompts';
import { debtWords } from '../wording/rewards';

interface Props extends PlayProps {
  /** Those of the two gangs that are still saved. */
  saved: readonly Gang[];
}

/** The match's two gangs as they are saved now, less any that has been deleted. Undefined until they have been read. */
export function useSavedGangs({ gangs, campaign }: View): Gang[] | undefined {
  const records = useRecords(savedGangs);
  return records && gangs.flatMap(({ id }) => (campaign && records.get(id)) || []);
}

/** The gangs that could claim a Diversity Incentive and haven't. */
function unclaimed({ play, saved }: Props): string[] {
  return rewardsTaken(play.view.rewards ?? [], saved, play.key).flatMap(
    ({ diversityDue, diversity, isDiversityPaid }, seat) =>
      diversityDue && !diversity && !isDiversityPaid ? gangName(play.view, seat) : [],
  );
}

/** What the players have yet to enter on the sheet, in words. What stops it from being applied comes first. */
export function missingAnswers({ play, saved }: Props): string[] {
  const rewards = play.view.rewards ?? [];
  return [
    rewards.some(({ diversity }) => diversity?.roll === null) && 'a Diversity roll',
    rewards.some(({ xpToShare, fighters }) => xpToShare !== 0 && fighters.some(({ tookPart }) => tookPart)) &&
      'who gets the Diversity XP',
    rewards.some(({ turfsAtStake, unusableTurf }) => turfsAtStake.length > 0 && !unusableTurf) && 'the unusable Turf',
    play.view.due.credits.length > 0 && 'who took a fighter Out of Action',
    play.view.deeds.some(({ by }) => by === undefined) && 'who earns the other XP',
    unclaimed({ play, saved }).length > 0 && 'a Diversity Incentive',
  ].filter((each) => each !== false);
}

/** What the players should hear before the sheet is applied, a sentence for each. */
export function warnings({ play, saved }: Props): string[] {
  const { view } = play;
  const owed = unclaimed({ play, saved });
  const open = [
    ...view.due.credits.map((index) => creditQuestion(fighterName(view, index))),
    ...view.deeds.filter(({ by }) => by === undefined).map((deed) => deedQuestion(view, deed)),
  ];
  return [
    ...rewardsTaken(view.rewards ?? [], saved, play.key).map(
      ({ debt }, seat) => debt > 0 && debtWords(gangName(view, seat), debt),
    ),
    owed.length > 0 &&
      `These gangs have never met, which is worth D3 Reputation or D3+1 XP to each. It is unclaimed by ${listed(owed)}.`,
    open.length > 0 && `${open.join(' ')} Without an answer, nobody gets that XP.`,
  ].filter((each) => each !== false);
}

function Applied({ play, saved }: Props): JSX.Element {
  const updated = saved.filter((gang) => battleIn(gang, play.key));
  const waiting = saving.value ? 'Applying…' : 'No saved gang has changed.';
  return (
    <>
      <p class="text-center text-lg text-good">
        <CircleCheck size={20} class="mr-1 inline" />
        {updated.length > 0 ? `Applied to ${listed(updated.map(({ name }) => name))}.` : waiting}
      </p>
      <LinkButton href={GANGS_PAGE} look="tinted">
        See the gangs
      </LinkButton>
    </>
  );
}

/** Whether the sheet is in the saved gangs, and what it still lacks if not. */
export function SheetStatus(props: Props): JSX.Element {
  const { view } = props.play;
  const open = missingAnswers(props);
  const gone = view.gangs.filter(({ id }) => !props.saved.some((gang) => gang.id === id)).map(({ name }) => name);
  return (
    <>
      <Problem>
        {gone.length > 0 && `There is no saved gang for ${listed(gone)} any more, so nothing changes there.`}
      </Problem>
      {view.step === 'applied' ? (
        <Applied {...props} />
      ) : (
        open.length > 0 && <p class="text-center text-warn">Not entered above: {listed(open)}.</p>
      )}
    </>
  );
}
