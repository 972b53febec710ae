import { useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { isOnTable, tookPart, type Condition } from '../../../../machines/the-raid/fighters';
import type { FighterView, View } from '../../../../machines/the-raid/view';
import type { Play } from '../../game';
import { insist } from './insist';

/** What the pad acts on. `credit` is a fighter just taken Out of Action, waiting to hear by whom. */
type Selected =
  | { readonly kind: 'fighter' | 'credit'; readonly fighter: FighterView }
  | { readonly kind: 'box'; readonly box: number; readonly carriers: readonly number[] };

type Chosen = { readonly kind: 'fighter' | 'credit'; readonly index: number } | Extract<Selected, { kind: 'box' }>;

interface Selection {
  readonly selected: Selected | undefined;
  readonly choose: (chosen?: Chosen) => void;
  readonly mark: (index: number, change: Partial<Condition>) => void;
  /** What tapping the fighter does, when it doesn't select them. */
  readonly offer: (fighter: FighterView) => 'Credit' | 'Carrier' | undefined;
  readonly tap: (fighter: FighterView) => void;
}

/** Undo can take away what was chosen, so the choice is checked against each view. */
function resolve({ fighters, step, attacker }: View, chosen: Chosen | undefined): Selected | undefined {
  if (chosen?.kind === 'box') return { ...chosen, carriers: chosen.carriers.filter((index) => fighters[index]) };
  const fighter = chosen && fighters[chosen.index];
  if (fighter && tookPart(fighter)) {
    const uncredited = fighter.status === 'out-of-action' && fighter.takenOutBy === null;
    if (chosen.kind === 'fighter' || uncredited) return { kind: chosen.kind, fighter };
    return step === 'action' ? { kind: 'fighter', fighter } : undefined;
  }
  const first = step === 'action' && fighters.find((each) => each.seat === attacker && tookPart(each));
  return first ? { kind: 'fighter', fighter: first } : undefined;
}

/** A choice lasts for one step of one round. */
export function useSelection(play: Play<TheRaid>): Selection {
  const { view } = play;
  const moment = `${view.round} ${view.step}`;
  const [kept, keep] = useState<{ moment: string; chosen: Chosen | undefined }>();
  const selected = resolve(view, kept?.moment === moment ? kept.chosen : undefined);
  const choose = (chosen?: Chosen): void => keep({ moment, chosen });

  function mark(index: number, change: Partial<Condition>): void {
    const command = { type: 'mark', index, change } as const;
    const foreseen = play.preview(command);
    const goesOut = foreseen.ok && 'moves' in foreseen.value && foreseen.value.moves[0]?.status === 'out-of-action';
    if (insist(play, command) && goesOut) choose({ kind: 'credit', index });
  }

  function offer(fighter: FighterView): 'Credit' | 'Carrier' | undefined {
    if (selected?.kind === 'credit') return fighter.seat === selected.fighter.seat ? undefined : 'Credit';
    const carrying = selected?.kind === 'box' && view.boxes[selected.box]?.fate === 'stays';
    return carrying && isOnTable(fighter) ? 'Carrier' : undefined;
  }

  function tap(fighter: FighterView): void {
    const { index, seat } = fighter;
    if (!selected || !offer(fighter)) return choose({ kind: 'fighter', index });
    if (selected.kind !== 'box') {
      play.submit({ type: 'mark', index: selected.fighter.index, change: { takenOutBy: index } });
      return choose(view.step === 'action' ? { kind: 'fighter', index } : undefined);
    }
    const others = selected.carriers.filter((each) => each !== index && view.fighters[each]?.seat === seat);
    choose({ ...selected, carriers: selected.carriers.includes(index) ? others : [...others.slice(-1), index] });
  }

  return { selected, choose, mark, offer, tap };
}
