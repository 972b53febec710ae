import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../../machines/kit/json';
import { at } from '../../../../machines/kit/lists';
import { enemiesOf, Status, type Condition, type Profile } from '../../../../machines/the-raid';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { ListFields, ProfileFields } from '../library/profile-fields';
import { drawWords } from '../wording/describe';
import { STATUS } from '../wording/names';
import { Owned } from './own-phone';
import type { SheetProps } from './props';
import { UnderdogCorrection } from './underdog';

interface Props extends SheetProps {
  index: number;
}

/** One fighter's card, and corrections that skip the rules' checks. */
export function FighterSheet({ play, index, onClose }: Props): JSX.Element {
  const { fighters, home, stage, campaign, underdog, handSizes, surplus } = play.view;
  const hands = handSizes.map((size, each) => Math.max(0, size - at(surplus, each)));
  const [before] = useState({ underdog, hands });
  const gains = hands.map((size, each) => size - at(before.hands, each));
  const fighter = at(fighters, index);
  const { name, seat, status, woundsLost, fleshWounds, takenOutBy, creditDue } = fighter;
  const force = (change: Partial<Condition>): void => void play.submit({ type: 'mark', index, change, force: true });
  const edit = (profile: Partial<Profile>): void => void play.submit({ type: 'edit', index, profile });
  return (
    <Sheet title={name} onClose={onClose}>
      <Owned play={play} seat={seat}>
        <ProfileFields profile={fighter} onChange={edit} />
        {!sameJson(underdog, before.underdog) && (
          <section class="grid grid-cols-1 gap-2 rounded-2xl border-2 border-warn p-3">
            <p role="status" class="text-lg leading-tight font-bold text-warn">
              That changes the Underdog’s bonus. {drawWords(gains, play.view).join(' ')}
            </p>
            <UnderdogCorrection play={play} />
          </section>
        )}
        <ListFields owner={`${play.key} ${index}`} profile={fighter} onChange={edit} />
        {campaign && <p class="text-muted">The saved gang gets these edits with the rewards.</p>}
        {stage === 'battle' && (
          <>
            <h3 class="eyebrow text-tint">Corrections</h3>
            <Choice
              label="Status"
              options={Status.options
                .filter((each) => each !== 'deck' || seat === home)
                .map((value) => ({ value, label: STATUS[value] }))}
              value={status}
              onChange={(value) => force({ status: value })}
            />
            {status === 'out-of-action' && (
              <Choice<number | null>
                label="Taken out by"
                options={[
                  { value: null, label: 'Nobody' },
                  ...enemiesOf(fighters, fighter).map((each) => ({ value: each.index, label: each.name })),
                ]}
                value={creditDue ? undefined : takenOutBy}
                onChange={(by) => play.submit({ type: 'credit', index, by })}
              />
            )}
            <Stepper label="Wounds lost" value={woundsLost} onChange={(value) => force({ woundsLost: value })} />
            <Stepper label="Flesh Wounds" value={fleshWounds} onChange={(value) => force({ fleshWounds: value })} />
          </>
        )}
      </Owned>
    </Sheet>
  );
}
