import type { RollEvent } from '../../../../../machines/tag-raid/dice/events';
import { rollChart, type RollState } from '../../../../../machines/tag-raid/dice/machine';
import { useChartForm } from '../../../../ui/use-form';
import type { Table } from '../amounts';

export interface Roll {
  readonly state: RollState;
  readonly begun: boolean;
  send(this: void, ...events: RollEvent[]): void;
  /** Drops the roll, and starts another if there are events for it. */
  restart(this: void, ...events: RollEvent[]): void;
}

/** The roll in progress. One from another `moment` is not shown, and gives way to the first entry of a new one. */
export function useRoll(owner: string, moment: string): Roll {
  const form = useChartForm(owner, 'roll', rollChart);
  const begun = form.state.context.moment === moment;

  function restart(...events: RollEvent[]): void {
    form.discard();
    if (events.length > 0) for (const event of [{ type: 'begin', moment } as const, ...events]) form.send(event);
  }

  return {
    state: begun ? form.state : rollChart.initial,
    begun,
    send: (...events) => (begun ? events.forEach((event) => form.send(event)) : restart(...events)),
    restart,
  };
}

/** In a match, a roll belongs to the Turn or the step that it was begun in. */
export function useMatchRoll({ key, view: { round, step, active } }: Table['play']): Roll {
  return useRoll(key, `${round} ${step} ${active ?? ''}`);
}
