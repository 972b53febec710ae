import { UserRoundPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { cleanName, freeName } from '../../../../machines/kit/names';
import { blankFighter, type HireCard } from '../../../../machines/the-raid';
import { Button, SubmitButton } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Select } from '../../../ui/select';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { ProfileFields } from '../library/profile-fields';
import { savedGangs } from '../library/saved-gangs';
import { HireDraft, hireForm } from './drafts';
import type { SideProps } from './sequence';

/** A card is known by its type, or by its name if it was given none. */
const kindOf = ({ type, name }: HireCard): string => type || name;
const offerWords = (card: HireCard): string => `${kindOf(card)}, ${card.cost} cr`;

/** The last card of each kind, latest first. */
function latest(cards: readonly HireCard[]): HireCard[] {
  const all = cards.toReversed();
  return all.filter((card) => all.find((each) => kindOf(each) === kindOf(card)) === card);
}

/** A new fighter's card, typed or filled in from an earlier hire. */
export function Hiring({ play, gang, seat, enter }: SideProps): JSX.Element {
  const form = useForm(play.key, hireForm(seat), HireDraft);
  const gangs = useByName(savedGangs) ?? [];
  const card = { ...blankFighter('', ''), ...form.value };
  const own = latest(gang.hires ?? []);
  const others = latest(gangs.flatMap(({ hires = [] }) => hires)).filter(
    (each) => !own.some((mine) => offerWords(mine) === offerWords(each)),
  );
  const names = gang.fighters.map(({ name }) => name);
  const name = cleanName(card.name) || (card.type && freeName(card.type, names));

  function fill(earlier: HireCard | undefined): void {
    if (earlier) form.set({ ...earlier, name: card.name || (earlier.type ? '' : freeName(earlier.name, names)) });
  }

  function hire(): void {
    const { cost } = card;
    if (cost === null) notify(`Enter the cost of ${name} first.`);
    else if (enter({ type: 'hire', seat, card: { ...card, name, cost } })) form.discard();
  }

  return (
    <div class="grid grid-cols-1 gap-2 max-[22rem]:mx-1">
      {own.length > 0 && (
        <div role="group" aria-label="Hired before" class="flex flex-wrap items-center gap-1">
          <span class="px-1 text-sm text-muted">Hired before</span>
          {own.map((each) => (
            <Button key={kindOf(each)} class="px-2! text-base! wrap-anywhere" onClick={() => fill(each)}>
              {offerWords(each)}
            </Button>
          ))}
        </div>
      )}
      <ProfileFields profile={card} isUnnamed onChange={(part) => form.set({ ...form.value, ...part })}>
        <SubmitButton look="tinted" class="py-1 wrap-anywhere" disabled={!name} onClick={hire}>
          <UserRoundPlus size={20} class="flex-none" /> {name ? `Hire ${name}` : 'Hire'}
        </SubmitButton>
      </ProfileFields>
      {others.length > 0 && (
        <Select
          label="Hired by other gangs"
          none="Hired by other gangs…"
          options={others.map((each) => ({ id: kindOf(each), name: offerWords(each) }))}
          value=""
          onChange={(kind) => fill(others.find((each) => kindOf(each) === kind))}
        />
      )}
    </div>
  );
}
