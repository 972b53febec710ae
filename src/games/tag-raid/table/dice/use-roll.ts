import { useEffect, useMemo } from 'preact/hooks';
import { sameJson } from '../../../../../machines/kit/json';
import {
  EnteredRoll,
  hasDice,
  recall,
  rollAt,
  rollChart,
  type RollEvent,
  type RollState,
} from '../../../../../machines/tag-raid';
import { notify } from '../../../../ui/notices';
import { useChartForm } from '../../../../ui/use-chart-form';
import { useForm, type Form } from '../../../../ui/use-form';
import type { Table } from '../amounts';

/** The id of the dice on a tablet. */
export const DICE_PANE = 'dice';

export interface Roll {
  readonly state: RollState;
  readonly begun: boolean;
  /** The moment of a roll that was left with dice in it, and is hidden now. */
  readonly left: string | null;
  /** The state from which dice can be entered, whether or not anything has been declared. */
  begin(this: void): RollState;
  send(this: void, ...events: RollEvent[]): void;
  /** Ends the roll. The next keeps what each party declared, and begins now if `events` are given. */
  finish(this: void, ...events: RollEvent[]): void;
  /** Forgets the roll, and what each party declared. */
  clear(this: void): void;
}

/** The roll in progress. A roll saved at another `moment` is hidden, and is replaced when a new roll begins. */
export function useRoll(owner: string, name: string, moment: string): Roll {
  const form = useChartForm(owner, name, rollChart);
  const state = useMemo(() => rollAt(form.state, moment), [form.state, moment]);
  const begun = state.matches('underWay');

  function finish(...events: RollEvent[]): void {
    form.discard();
    form.send(recall(state));
    if (events.length > 0) for (const event of [{ type: 'begin', moment } as const, ...events]) form.send(event);
  }

  return {
    state,
    begun,
    left: !begun && hasDice(form.state) ? form.state.context.moment : null,
    begin: () => rollChart.apply(state, { type: 'begin', moment }) ?? state,
    send: (...events) => (begun ? events.forEach((event) => form.send(event)) : finish(...events)),
    finish,
    clear() {
      form.discard();
      form.send({ type: 'begin', moment });
    },
  };
}

/** In a match on several phones, the roll that was last dealt on this one. */
export function useDealtRoll({ key }: Table['play']): Form<EnteredRoll> {
  return useForm(key, 'dealt roll', EnteredRoll);
}

/**
 * Each player has their own saved roll, so Undo returns to an unfinished one even after others have rolled. A roll
 * that Undo takes out of the match comes back with its dice, on the phone that dealt it.
 */
export function useMatchRoll(play: Table['play']): Roll {
  const { key, head, view, last, undone, phones } = play;
  // Between Turns each phone may be rolling for its own TAG, so one roll doesn't end another.
  const moment = phones && view.active === null ? view.stepKey : view.moment;
  const roll = useRoll(key, `roll ${view.active ?? 'between Turns'}`, moment);
  const dealt = useDealtRoll(play).value;
  useEffect(() => {
    const isHit = last.event.type === 'order' && (!last.event.dice || phones !== undefined);
    if (undone?.type === 'order' && undone.roll && !roll.begun && (!phones || sameJson(undone.roll, dealt))) {
      roll.send({ type: 'restore', roll: undone.roll, newOrder: undone.newOrder ?? false });
    } else if (!undone && isHit && roll.left === last.before.moment) {
      notify('The unfinished roll is set aside, so it dealt no Wounds. Undo goes back to it.');
    }
  }, [head]);
  return roll;
}
