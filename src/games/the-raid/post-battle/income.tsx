import type { JSX } from 'preact';
import { Whole } from '../../../../machines/kit/events';
import { MOST_CREDITS, turfsDue } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { useForm } from '../../../ui/use-form';
import { incomeForm } from './drafts';
import type { SideProps } from './sequence';

interface Takings {
  /** What has been entered and not yet collected. */
  readonly amount: number;
  readonly turfs: readonly string[];
  readonly unusable: string | null;
  readonly set: (amount: number) => void;
  readonly collect: (turf?: string) => void;
  /** Collects it from the one Turf that is left, or else as other income. */
  readonly collectAll: () => void;
}

export function useTakings({ play, gang, seat, enter }: SideProps): Takings {
  const { outcomes, rewards } = play.view;
  const unusable = rewards?.[seat]?.unusableTurf ?? null;
  const form = useForm(play.key, incomeForm(seat), Whole);
  const amount = form.value ?? 0;
  function collect(turf?: string): void {
    if (enter({ type: 'collect', seat, amount, ...(turf && { turf }) })) form.discard();
  }
  const turfs = turfsDue(outcomes, gang, seat, unusable);
  const collectAll = (): void => collect(new Set(turfs).size === 1 ? turfs[0] : undefined);
  return { amount, turfs, unusable, set: form.set, collect, collectAll };
}

/** An amount, typed or rolled, then the Turf that earned it. */
export function Income(props: SideProps): JSX.Element {
  const { gang } = props;
  const { amount, turfs, unusable, set, collect } = useTakings(props);
  return (
    <div class="max-[21rem]:-mx-2">
      <Card>
        <Stepper label="Income" owner={gang.name} max={MOST_CREDITS} step={5} value={amount} onChange={set} />
        <div class="-mx-2 grid grid-cols-1 gap-1">
          <p class="px-2 text-sm text-muted">If the card says D6 × 10, tap each die to add it.</p>
          <Die label="Income die" sides={6} onRoll={(face) => set(Math.min(MOST_CREDITS, amount + 10 * face))} />
        </div>
        <div class="flex flex-wrap gap-1.5 *:flex-auto">
          {turfs.map((turf, place) => (
            <Button key={place} look="tinted" disabled={amount === 0} onClick={() => collect(turf)}>
              Collect from {turf}
            </Button>
          ))}
          <Button disabled={amount === 0} onClick={() => collect()}>
            Collect as other income
          </Button>
        </div>
        {unusable && <p class="text-warn">{unusable} can’t be used after the lost Raid.</p>}
      </Card>
    </div>
  );
}
