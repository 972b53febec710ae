import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { bring, Corporation, CORPORATIONS, GAME_ID } from '../../../../machines/tag-raid';
import { Button, SubmitButton } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { SeatMark } from '../../../ui/seat-mark';
import { useForm } from '../../../ui/use-form';
import { count, listed } from '../../../ui/words';
import { GivenEntrants } from '../../entrants';
import { usePost } from '../../use-post';
import { useLibrary } from '../library/use-library';
import { clashWords } from '../wording/lobby';
import { setupGap } from '../wording/refusals';
import { TagCard } from './cards';
import { CARDS, CHOICE, Corporations, HOSTS_CHOICES, sidesIn, type Side } from './lobby';

function Name({ seat, name }: { seat: number; name: string }): JSX.Element {
  return (
    <p class="flex items-center gap-2.5 text-2xl leading-tight font-bold">
      <SeatMark seat={seat} class="size-5 text-tint" /> <span class="min-w-0 wrap-anywhere">{name}</span>
    </p>
  );
}

/** A TAG that can't be changed here. */
export function OtherTag({
  name,
  side: { seat, corporation, isGuest, brought },
}: {
  name: string;
  side: Side;
}): JSX.Element {
  const chosen = corporation && CORPORATIONS[corporation];
  const cards = brought && [count(brought.tag.wounds, 'Wound'), ...brought.equipment.map((tool) => tool.name)];
  return (
    <section aria-label={name} class="plate gap-1" style={chosen && hue(chosen.hue)}>
      <Name seat={seat} name={name} />
      {chosen && (
        <p>
          <b class="text-xl">{chosen.tag}</b> {chosen.name}
        </p>
      )}
      <p role="status" class="leading-tight text-muted empty:hidden">
        {cards ? `Ready, with ${listed(cards)}.` : isGuest ? 'Still choosing, on their own phone.' : undefined}
      </p>
    </section>
  );
}

/** In a lobby, a guest brings a TAG from their own phone's cards. */
export function Guest(): JSX.Element {
  const entrants = useContext(GivenEntrants);
  const library = useLibrary();
  const remembered = useForm(GAME_ID, 'own corporation', Corporation);
  const [hasTried, setHasTried] = useState(false);
  const phones = entrants?.phones;
  const seat = phones?.seat ?? 0;
  const corporation = remembered.value ?? at(Corporation.options, seat % Corporation.options.length);
  usePost(phones, CHOICE, corporation);
  if (!entrants || !phones || !library) return <></>;

  const nameOf = (each: number): string => at(entrants.players, each).name;
  const sides = sidesIn(phones, [...entrants.players.keys()], phones.readHost(HOSTS_CHOICES, Corporations));
  const [own, others] = [at(sides, seat), sides.filter((side) => side.seat !== seat)];
  const cards = bring(library, corporation);

  function ready(): void {
    setHasTried(true);
    phones?.post(CARDS, cards);
  }

  const footer = (
    <>
      <Problem>
        {hasTried && !cards
          ? setupGap({ code: 'no-wounds', corporations: [corporation], beast: false })
          : clashWords(sides, nameOf)}
      </Problem>
      {own.brought ? (
        <Button large onClick={() => phones.post(CARDS, undefined)}>
          Change my TAG
        </Button>
      ) : (
        <SubmitButton large onClick={ready}>
          <Check /> Bring this TAG
        </SubmitButton>
      )}
    </>
  );
  return (
    <Page back={entrants.back} title="TAG Raid" footer={footer}>
      <p class="px-1 text-muted">
        {own.brought ? 'The host starts the match.' : 'Choose your TAG. Its card and its Tools come from this phone.'}
      </p>
      {own.brought ? (
        <OtherTag name={nameOf(seat)} side={own} />
      ) : (
        <TagCard
          name={nameOf(seat)}
          library={library}
          corporation={corporation}
          taken={others.flatMap((side) => side.corporation ?? [])}
          onChoose={remembered.set}
          player={<Name seat={seat} name={nameOf(seat)} />}
        />
      )}
      {others.map((side) => (
        <OtherTag key={side.seat} name={nameOf(side.seat)} side={side} />
      ))}
    </Page>
  );
}
