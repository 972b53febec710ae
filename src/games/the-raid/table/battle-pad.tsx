import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Dating, FighterView } from '../../../../machines/the-raid';
import { Key, Pad, PadCaption } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Button } from '../../../ui/button';
import { creditQuestion, datingQuestion, stepQuestion } from '../wording/prompts';
import { BoxPad } from './box-pad';
import { Bottle, EndPad } from './end-pad';
import { FighterPad } from './fighter-pad';
import { BOX_HUE, sideHue } from './look';
import { answersFor, mayEnterFor, playerName, seatsHere } from './own-phone';
import { Priority } from './priority';
import type { PlayProps } from './props';
import { insist, type Selection } from './use-selection';
import type { TableSheets } from './use-table-sheets';

export interface BattleProps extends PlayProps {
  selection: Selection;
  sheets: TableSheets;
}

/** Asks who took a fighter Out of Action. It only affects XP, so it shrinks to one row if the step needs the pad. */
function Credit({ play, victim }: PlayProps & { victim: FighterView }): JSX.Element {
  const { view } = play;
  const text = creditQuestion(victim.name);
  const style = sideHue(view, victim.seat);
  const nobody = (): void => void play.submit({ type: 'credit', index: victim.index, by: null });
  if (view.step !== 'action') {
    return (
      <div class="flex items-center justify-between gap-1" style={style}>
        <Question text={text} detail={<span class="block">Tap the enemy fighter.</span>} />
        <Button aria-label="Credit nobody" class="flex-none" onClick={nobody}>
          Nobody
        </Button>
      </div>
    );
  }
  return (
    <Question
      text={text}
      detail={
        <span class="block py-1 text-[1.2em] leading-tight text-ink">Tap the enemy fighter, who earns the XP.</span>
      }
      style={style}
    >
      <Key class="min-h-14" onClick={nobody}>
        Credit nobody
      </Key>
    </Question>
  );
}

const AT_STAKE = {
  'extra-round': 'If so, the defender was Wiped Out then, and this is the extra round.',
  'bottle-test': 'If so, the gang failed its Bottle test.',
  'missed-test': 'If so, that End phase missed a test, which is asked next.',
};

/** Asks whether a fall belongs to an earlier round. It takes the whole pad, as play waits for the answer. */
function WhenQuestion({ play, dating }: PlayProps & { dating: Dating }): JSX.Element {
  const answer = (earlier: boolean): void => void play.submit({ type: 'date', earlier });
  return (
    <Pad class="justify-end">
      <Question text={datingQuestion(play.view, dating)} detail={<span class="block">{AT_STAKE[dating.decides]}</span>}>
        <Key class="min-h-14" caption="Yes, already then" onClick={() => answer(true)} />
        <Key class="min-h-14" caption="No, only this round" onClick={() => answer(false)} />
      </Question>
    </Pad>
  );
}

/** With nothing selected, the pad asks whatever is due. */
function DuePad({ play, selection: { victim }, sheets }: BattleProps): JSX.Element {
  const { step } = play.view;
  return (
    <>
      {victim && <Credit play={play} victim={victim} />}
      {step === 'priority' && <Priority play={play} />}
      {step !== 'priority' && step !== 'action' && <EndPad play={play} onOwnCard={() => sheets.open('drawnCard')} />}
    </>
  );
}

/** The keys for the selected fighter or box. A question that they cover stays in view above them. */
export function BattlePad(props: BattleProps): JSX.Element {
  const { play, selection, sheets } = props;
  const { view } = play;
  const { selected, victim } = selection;
  const fighter = selected?.kind === 'fighter' ? at(view.fighters, selected.index) : undefined;
  const covered = selected && (victim ? creditQuestion(victim.name) : stepQuestion(view, seatsHere(play)));
  const done = (): void => selection.select();
  const { dating, missedBottleTests } = view.due;
  if (dating?.fighters.some((index) => answersFor(play, at(view.fighters, index).seat)))
    return <WhenQuestion play={play} dating={dating} />;
  const missed = missedBottleTests.find(({ seat }) => answersFor(play, seat));
  if (missed && !selected) {
    return (
      <Pad class="justify-end gap-0.5! text-[0.9375rem] *:flex-none">
        <PadCaption lead={`The Bottle test of round ${view.round - 1} was missed`} />
        <Bottle play={play} test={missed} />
      </Pad>
    );
  }
  return (
    <Pad
      class="justify-end gap-0.5! text-[0.9375rem] *:flex-none tablet:text-[1.0625rem]"
      style={fighter ? sideHue(view, fighter.seat) : selected && BOX_HUE}
    >
      {covered && <Question text={covered} class="rounded-lg bg-surface py-0.5 text-[0.85em]" />}
      {!selected && <DuePad {...props} />}
      {selected?.kind === 'box' && <BoxPad play={play} box={selected.box} carriers={selected.carriers} onDone={done} />}
      {fighter && (
        <FighterPad
          fighter={fighter}
          onMark={(change) => insist(play, { type: 'mark', index: fighter.index, change })}
          lockedTo={mayEnterFor(play, fighter.seat) ? undefined : playerName(play, fighter.seat)}
          onCard={() => sheets.open('card', fighter.index)}
          onDone={view.step === 'action' && !victim ? undefined : done}
        />
      )}
    </Pad>
  );
}
