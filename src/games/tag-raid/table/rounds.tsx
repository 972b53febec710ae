import { Dices, Footprints, ListOrdered, Package, Pin, SquarePlus, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { hasDice, type Target } from '../../../../machines/tag-raid';
import { Key, KeyRow, Pad } from '../../../table/keys';
import { PhaseBar, type MenuItem } from '../../../table/phase-bar';
import { useReady } from '../../../table/ready';
import { panes, useTablet } from '../../../table/screen';
import { lazy } from '../../../ui/loading';
import { notify, withdrawOffer } from '../../../ui/notices';
import { SeatMark } from '../../../ui/seat-mark';
import { useSheets } from '../../../ui/use-sheets';
import { nameOf, namesOf, withShortNames } from '../wording/names';
import { help, nextStep, reminder } from '../wording/phase';
import { choosesFor, isAsked, type Table } from './amounts';
import { DICE_PANE, useMatchRoll } from './dice/use-roll';
import { Clock, Latest, latestChanges, Lying } from './strips';
import { CorrectionSheet } from './correction';
import { HalfQuestion, useHalf, type Half } from './questions';
import { RespawnSheet } from './arrival';
import { Rows } from './rows';
import { SplitSheet } from './split-sheet';
import { TargetSheet } from './target-sheet';
import { hueOf } from './tiles';
import { TimelineSheet } from './timeline-sheet';

const ToolsSheet = lazy(async () => (await import('./tools-sheet')).ToolsSheet);
const PinsSheet = lazy(async () => (await import('./pins-sheet')).PinsSheet);
const OrderWalk = lazy(async () => (await import('./order-walk')).OrderWalk);
const DiceSheet = lazy(async () => (await import('./dice/dice-sheet')).DiceSheet);
const DicePane = panes(async () => (await import('./dice/dice-sheet')).DicePane);

type Step = Extract<Half, { step: string }>['step'];

interface PadProps extends Table {
  tools: readonly MenuItem[];
  /** A key that is hidden while a death needs the room. It is always in the menu too. */
  spare: MenuItem;
  onSplit: () => void;
  onRespawn: (seat: number) => void;
}

/** The table's tool keys, plus a death's split and Respawn. Neither of those blocks the next hit. */
function ToolPad({ play, tools, spare, onSplit, onRespawn }: PadProps): JSX.Element {
  const { view } = play;
  const deaths = view.order?.deaths.filter(({ seat }) => choosesFor(play, seat)) ?? [];
  const waiting = [...deaths.map(({ seat }) => seat), ...view.timeline].find(
    (seat) => view.miners[seat]?.respawning && choosesFor(play, seat),
  );
  const hasChoice = deaths.some(({ splits }) => splits.length > 1);
  return (
    <Pad class="min-h-[max(3.5rem,3.6em)]">
      <KeyRow class="text-[1.12em] **:[.lucide]:size-[1.1em]">
        {(hasChoice || waiting !== undefined ? tools : [...tools, spare]).map(({ label, icon, onSelect }) => (
          <Key key={label} caption={label} onClick={onSelect}>
            {icon}
          </Key>
        ))}
        {hasChoice && (
          <Key look="tinted" caption="Change the split" onClick={onSplit}>
            <Package />
          </Key>
        )}
        {waiting !== undefined && (
          <Key
            look="primary"
            caption="Respawn"
            style={hueOf(view, waiting)}
            aria-label={`Respawn ${nameOf(view, waiting)}`}
            onClick={() => onRespawn(waiting)}
          >
            <SeatMark seat={waiting} />
          </Key>
        )}
      </KeyRow>
    </Pad>
  );
}

export function Rounds({ play }: Table): JSX.Element {
  const { view } = play;
  const { active } = view;
  const [half, setHalf] = useHalf(play);
  const roll = useMatchRoll(play);
  const tablet = useTablet();
  const sheets = useSheets(
    {
      target: (close, who: Target): JSX.Element => (
        <TargetSheet play={play} who={who} onTools={(seat) => sheets.open('tools', seat)} onClose={close} />
      ),
      respawn: (close, seat: number) => <RespawnSheet play={play} seat={seat} onClose={close} />,
      split: (close) => <SplitSheet play={play} onClose={close} />,
      timeline: (close) => <TimelineSheet play={play} onClose={close} />,
      dice: (close) => !tablet && <DiceSheet play={play} roll={roll} onClose={close} />,
      tools: (close, seat: number) => <ToolsSheet play={play} seat={seat} onClose={close} />,
      pins: (close) => <PinsSheet play={play} onClose={close} />,
      correction: (close) => <CorrectionSheet play={play} onClose={close} />,
      walk: (close) => <OrderWalk onClose={close} />,
    },
    ['dice', 'respawn', 'tools', 'pins'],
  );

  function pickUp(pile: number): void {
    if (active === null) setHalf({ pile });
    else play.submit({ type: 'enter', entry: { kind: 'pick-up', seat: active, pile } });
  }

  function showDice(): void {
    setHalf(undefined);
    if (tablet) document.getElementById(DICE_PANE)?.focus({ preventScroll: true });
    else sheets.open('dice');
  }

  /** A roll that already has this opponent is resumed. */
  function duel(who: Target): void {
    const party = who === 'beast' ? who : at(view.miners, who).tag.corporation;
    if (!roll.state.context.foes.includes(party))
      roll.send(hasDice(roll.state) ? { type: 'oppose', party, opposed: true } : { type: 'face', party });
    showDice();
  }

  // Another player's question holds up only the result.
  const isQuestionDue =
    isAsked(play) || (view.question !== null && view.step === 'endOfRound' && view.ending.length > 0);

  // A step closes the Order, and with it a dead TAG's choice of the half to keep.
  const choosing = view.order?.deaths.flatMap(({ seat, isOpen }) => (isOpen ? seat : [])) ?? [];
  const isChoosing = choosing.some((seat) => seat === play.seat);
  const awaited = choosing.filter((seat) => play.remoteSeats.includes(seat));
  useEffect(() => (awaited.length > 0 ? withdrawOffer : undefined), [awaited.length]);

  /** A step that ends the Order asks first about a correction's question, or a roll with dice in it. */
  function moveOn(step: Step): void {
    if (isQuestionDue) sheets.open('correction');
    else if (hasDice(roll.state)) setHalf({ step });
    else play.submit({ type: step });
  }

  /** The large button waits for a split on another phone, and the smaller keys ask about it. */
  function closeOrder(step: Step): void {
    if (awaited.length === 0) return moveOn(step);
    notify(`${namesOf(view, awaited)} ${awaited.length > 1 ? 'are' : 'is'} still choosing which half to keep.`, {
      label: 'Go on anyway',
      run: () => moveOn(step),
    });
  }

  const ready = useReady(play, {
    step: view.moment,
    seats: isQuestionDue ? [] : choosing,
    next: { label: isQuestionDue ? 'Finish the correction' : nextStep(view), run: () => moveOn('next') },
  });
  const dice = {
    label: hasDice(roll.state) ? 'Resume the roll' : 'Dice and odds',
    icon: <Dices />,
    onSelect: () => sheets.open('dice'),
  };
  const pin = { label: 'Pin a card', icon: <Pin />, onSelect: () => sheets.open('pins') };
  const walk = { label: 'Order guide', icon: <Footprints />, onSelect: () => sheets.open('walk') };
  const timeline = { label: 'Timeline', icon: <ListOrdered />, onSelect: () => sheets.open('timeline') };
  const apart = { label: 'Next effect', icon: <StepForward />, onSelect: () => closeOrder('next-order') };
  const draw = { label: 'Extra Event', icon: <SquarePlus />, onSelect: () => closeOrder('extra-event') };
  const rolls = tablet ? [] : [dice];
  const draws = view.eventsLeft ? [draw] : [];

  return (
    <>
      <div class="rounds">
        <Rows
          play={play}
          changes={latestChanges(play)}
          aim={half && 'aim' in half ? half.aim : undefined}
          onAim={(aim) => setHalf(aim && { aim })}
          onDuel={duel}
          onNextOrder={apart.onSelect}
          onTools={(seat) => sheets.open('tools', seat)}
          onOpen={(who) => sheets.open('target', who)}
        />
        <div class="round-tools">
          <Clock view={withShortNames(view)} sample={play.sample} />
          <Lying view={view} onPick={pickUp} onPins={pin.onSelect} />
          {tablet && play.logPane()}
          {half ? (
            <HalfQuestion
              key={JSON.stringify({ ...half, newOrder: undefined })}
              play={play}
              half={half}
              onChange={setHalf}
              onResume={showDice}
            />
          ) : (
            <>
              {!tablet && <Latest play={play} />}
              <ToolPad
                play={play}
                tools={[...rolls, ...(active === null ? [...draws, view.order ? apart : pin] : [walk])]}
                spare={timeline}
                onSplit={() => sheets.open('split')}
                onRespawn={(seat) => sheets.open('respawn', seat)}
              />
            </>
          )}
        </div>
        <DicePane play={play} roll={roll} />
      </div>
      <PhaseBar
        reminder={ready.reminder ?? (isChoosing ? 'Check your split' : reminder(view))}
        help={help(view)}
        next={ready.next}
        menu={[...draws, { ...timeline, label: 'Timeline, Round and target' }, ...rolls, pin, walk]}
      />
      {sheets.element}
      {ready.element}
    </>
  );
}
