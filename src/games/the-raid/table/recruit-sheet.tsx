import type { JSX } from 'preact';
import { blankFighter } from '../../../../machines/the-raid';
import { newId } from '../../../storage/rows';
import { SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { ProfileFields } from '../library/profile-fields';
import { gangName } from '../wording/names';
import { useRecruitForm, type Recruit } from './forms';
import { mayEnterFor } from './own-phone';
import type { SheetProps } from './props';

export function RecruitSheet({ play, onClose }: SheetProps): JSX.Element {
  const { view } = play;
  const form = useRecruitForm(play);
  const {
    seat = play.seat ?? (view.step === 'defenders' ? view.defender : view.attacker),
    inDeck = false,
    isStarter = true,
    card,
  } = form.value ?? {};
  const fighter = { ...blankFighter('', `Fighter ${view.fighters.length + 1}`), ...card };
  const hasDeck = seat === view.home && view.hasCrews;
  const isReserve = hasDeck && inDeck;
  const mayBeStarter = view.starters !== null && !isReserve;
  const change = (part: Recruit): void => form.set({ ...form.value, ...part });

  function add(): void {
    const place = { inDeck: isReserve, ...(mayBeStarter && { isStarter }) };
    if (!play.submit({ type: 'recruit', seat, fighter: { ...fighter, id: newId() }, ...place }).ok) return;
    form.discard();
    onClose();
  }

  return (
    <Sheet
      title="Add a fighter"
      onClose={onClose}
      footer={
        <SubmitButton large onClick={add}>
          Add to the battle
        </SubmitButton>
      }
    >
      <Choice
        label="Gang"
        options={[view.attacker, view.defender]
          .filter((each) => mayEnterFor(play, each))
          .map((value) => ({ value, label: gangName(view, value) }))}
        value={seat}
        onChange={(value) => change({ seat: value })}
      />
      {hasDeck && (
        <Toggle
          label="At the bottom of the Reinforcements deck"
          checked={inDeck}
          onChange={(value) => change({ inDeck: value })}
        />
      )}
      {mayBeStarter && (
        <Toggle
          label="In the Starting Crew, so it counts for the Underdog"
          checked={isStarter}
          onChange={(value) => change({ isStarter: value })}
        />
      )}
      <ProfileFields profile={fighter} onChange={(part) => change({ card: { ...card, ...part } })} />
      {view.campaign && <p class="text-muted">The fighter joins the saved gang with the rewards.</p>}
    </Sheet>
  );
}
