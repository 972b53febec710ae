import { CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { saving } from '../../../storage/queue';
import { Button, LinkButton } from '../../../ui/button';
import { Problem } from '../../../ui/problem';
import { useByName } from '../../../ui/use-records';
import { listed } from '../../../ui/words';
import type { Play } from '../../game';
import { savedGangs } from '../stored';
import { unreversedWords } from '../unreversed-words';

/** Writes the sheet into both saved gangs, and reports what they now hold. */
export function ApplyRewards({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const saved = useByName(savedGangs);
  const gangs = saved?.filter(({ id }) => view.gangs.some((gang) => gang.id === id)) ?? [];
  const gone = view.gangs.filter(({ id }) => saved && !gangs.some((gang) => gang.id === id)).map(({ name }) => name);
  const updated = gangs.filter(({ battles }) => battles.some(({ key }) => key === play.key)).map(({ name }) => name);
  const missing = (
    <Problem>
      {gone.length > 0 && `There is no saved gang for ${listed(gone)} any more, so nothing changes there.`}
    </Problem>
  );

  if (view.step === 'applied') {
    return (
      <>
        {missing}
        <p class="text-center text-lg text-good">
          <CircleCheck size={20} class="mr-1 inline" />
          {updated.length > 0
            ? `Applied to ${listed(updated)}. Undo takes it back.`
            : saving.value
              ? 'Applying…'
              : 'No saved gang has changed.'}
        </p>
        <LinkButton href="#/tools/the-raid/gangs" look="tinted">
          See the gangs
        </LinkButton>
      </>
    );
  }

  const unasked = view.rewards?.some(({ fighters }) => fighters.some(({ casualty, injury }) => casualty && !injury));
  const unclaimed = view.rewards?.some(({ diversityDue, diversity }) => diversityDue && !diversity);
  const unnamed = view.rewards?.some(({ turfsAtStake, unusableTurf }) => turfsAtStake.length > 0 && !unusableTurf);
  const open = [
    unasked ? 'a casualty’s result' : '',
    unclaimed ? 'a Diversity Incentive' : '',
    unnamed ? 'the unusable Turf' : '',
  ].filter(Boolean);
  return (
    <>
      {missing}
      {gangs.map(({ id, name, unreversed }) => (
        <Problem key={id}>
          {unreversed.length > 0 &&
            `Undo couldn’t take this back from ${name}: ${unreversedWords(unreversed)}. If it came from this battle, applying pays it again.`}
        </Problem>
      ))}
      {open.length > 0 && <p class="text-center text-warn">Not entered above: {listed(open)}.</p>}
      <Button look="primary" large onClick={() => play.submit({ type: 'apply' })}>
        Apply to both gangs
      </Button>
    </>
  );
}
