import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  isOnTable,
  tookPart,
  withCarrier,
  type Command,
  type FighterView,
  type TheRaid,
  type View,
} from '../../../../machines/the-raid';
import { withdrawOffer } from '../../../ui/notices';
import type { Play } from '../../game';
import { mayEnterFor, seatsHere } from './own-phone';

/** What the pad acts on. */
type Selected =
  | { readonly kind: 'fighter'; readonly index: number }
  | { readonly kind: 'box'; readonly box: number; readonly carriers: readonly number[] };

export interface Selection {
  readonly selected: Selected | undefined;
  /** The fighter in the open question "Who took them Out of Action?". */
  readonly victim: FighterView | undefined;
  readonly select: (selected?: Selected) => void;
  /** What tapping the fighter does, when it doesn't select them. */
  readonly offer: (fighter: FighterView) => 'Credit' | 'Carrier' | undefined;
  readonly tap: (fighter: FighterView) => void;
}

/** Submits a command. If the rules refuse it, offers to enter it as a correction, since cards overrule rules. */
export function insist(play: Play<TheRaid>, command: Extract<Command, { type: 'mark' | 'carry' }>): boolean {
  return play.submit(command, { ...command, force: true }).ok;
}

/** Undo can take away what was selected, so the selection is checked against each view. */
function stillThere({ fighters }: View, selected: Selected | undefined): Selected | undefined {
  if (selected?.kind === 'box') return { ...selected, carriers: selected.carriers.filter((index) => fighters[index]) };
  const fighter = selected && fighters[selected.index];
  return fighter && tookPart(fighter) ? selected : undefined;
}

/** The first fighter of this phone's gang, or else of the attacker's. */
function firstFighter({ view: { fighters, step, attacker }, seat }: Play<TheRaid>): Selected | undefined {
  const first = step === 'action' && fighters.find((each) => each.seat === (seat ?? attacker) && tookPart(each));
  return first ? { kind: 'fighter', index: first.index } : undefined;
}

/** The selected fighter or box. It is cleared at the next step, or when a new Out of Action question comes up. Only the victim's own phone asks that. */
export function useSelection(play: Play<TheRaid>): Selection {
  const { view } = play;
  const moment = `${view.round} ${view.step}`;
  const asked = view.due.credits.find((index) => seatsHere(play).includes(at(view.fighters, index).seat));
  const victim = asked === undefined ? undefined : at(view.fighters, asked);
  const [last, setLast] = useState<{ moment: string; asked: number | undefined; selected: Selected | undefined }>();
  const holds = last?.moment === moment && (!victim || last.asked === asked);
  const selected = stillThere(view, holds ? last.selected : undefined) ?? (victim ? undefined : firstFighter(play));

  function select(next?: Selected): void {
    // Withdraw any "Do it anyway" notice, which is about the last selection and would cover this one's keys.
    withdrawOffer();
    setLast({ moment, asked, selected: next });
  }

  function offer(fighter: FighterView): 'Credit' | 'Carrier' | undefined {
    const carrying = selected?.kind === 'box' && view.boxes[selected.box]?.fate === 'stays';
    if (carrying) return isOnTable(fighter) && mayEnterFor(play, fighter.seat) ? 'Carrier' : undefined;
    return victim && fighter.seat !== victim.seat ? 'Credit' : undefined;
  }

  function tap(fighter: FighterView): void {
    const { index } = fighter;
    if (selected?.kind === 'box' && offer(fighter) === 'Carrier') {
      const carriers = selected.carriers.map((each) => at(view.fighters, each));
      return select({ ...selected, carriers: withCarrier(carriers, fighter) });
    }
    const crediting = victim && offer(fighter) === 'Credit';
    if (crediting) play.submit({ type: 'credit', index: victim.index, by: index });
    const isNextToAct = view.step === 'action' && mayEnterFor(play, fighter.seat);
    select(crediting && !isNextToAct ? undefined : { kind: 'fighter', index });
  }

  return { selected, victim, select, offer, tap };
}
