import { FastForward, Scale } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import {
  battleIn,
  gangsNow,
  isPostEntry,
  openAsks,
  POST_BATTLE,
  SEATS,
  tookPart,
  viewAsks,
  type PostStep,
  type TheRaid,
} from '../../../../machines/the-raid';
import { PhaseBar } from '../../../table/phase-bar';
import { useReady } from '../../../table/ready';
import { WithLog } from '../../../table/with-log';
import { Button, LinkButton } from '../../../ui/button';
import { roll } from '../../../ui/chance';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Select } from '../../../ui/select';
import { useSheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';
import { WorthTile } from '../library/figures';
import { GANGS_PAGE } from '../library/saved-gangs';
import { useSavedGangs } from '../result/sheet-status';
import { Frame } from '../table/before/frame';
import { StepsPane } from '../table/before/steps-pane';
import { sideHue } from '../table/look';
import { isApart, mayEnterFor, Owned, ownFirst, seatsHere } from '../table/own-phone';
import { lapseNotes } from '../wording/gangs';
import { STEP_NAMES } from '../wording/phase';
import { BORROWED, POST_STEPS } from '../wording/post-battle';
import { Advancements, Successor } from './advancements';
import { Asking } from './asking';
import { Captives } from './captives';
import { Hiring } from './hiring';
import { Income, useTakings } from './income';
import { useLeaving } from './leaving';
import { Outcomes, useCorrections } from './outcomes';
import { seatsAtWork, stayAt, turnTo, usePlace } from './place';
import { RulingsSheet } from './rulings-sheet';
import type { Sequence, SideProps } from './sequence';
import { Trading } from './trading';

const TABLES = { 2018: 'Before 2023', 2023: '2023 table', 2026: '2026 table' };

function Rating({ gang }: SideProps): JSX.Element {
  return (
    <WorthTile gang={gang}>
      <h3 class="order-first text-2xl leading-none font-bold">{gang.name}</h3>
      <LinkButton href={`${GANGS_PAGE}/${gang.id}`}>See the gang</LinkButton>
    </WorthTile>
  );
}

/** A fighter who went Out of Action twice rolls twice. */
function ExtraInjury({ play, gangs, enter }: Sequence): JSX.Element {
  const { fighters } = play.view;
  return (
    <Select
      label="Roll another injury"
      none="Roll another injury for…"
      options={fighters
        .filter((each) => tookPart(each) && mayEnterFor(play, each.seat))
        .filter(({ seat, id }) => at(gangs, seat).fighters.some((each) => each.id === id && !each.dead))
        .map(({ index, name }) => ({ id: String(index), name }))}
      value=""
      onChange={(index) => {
        const { seat, id } = at(fighters, Number(index));
        enter({ type: 'ask', kind: 'injury', seat, id });
      }}
    />
  );
}

/** The steps that show both gangs together, and those that the gangs take in turn. */
const TOGETHER: Partial<Record<PostStep, ComponentType<SideProps>>> = {
  captives: Captives,
  successor: Successor,
  rating: Rating,
};
const IN_TURN: Partial<Record<PostStep, ComponentType<SideProps>>> = {
  income: Income,
  hiring: Hiring,
  trading: Trading,
  advancements: Advancements,
};

function Step({ step, seat, ...sequence }: Sequence & { step: PostStep; seat: number }): JSX.Element {
  const { play, gangs, asks, enter } = sequence;
  const { view } = play;
  const { rulings } = view;
  const apart = isApart(play);
  const isBehind = step !== view.step;
  const setSeat = (chosen: number): void => turnTo(play, { step, seat: chosen });
  const side = { ...sequence, seat, gang: at(gangs, seat) };
  const other = { ...sequence, seat: 1 - seat, gang: at(gangs, 1 - seat) };
  const [takings, otherTakings] = [useTakings(side), useTakings(other)];
  // A question that the other gang has open stays open on its own phone.
  const isOtherAsked = apart && openAsks(view, step, gangs).length > 0;
  const ready = useReady(play, {
    step: view.step,
    seats: seatsAtWork(play, gangs),
    next: {
      label: step === 'rating' ? 'Finish' : 'Continue',
      run: () => enter({ type: 'next', ...(isOtherAsked && { anyway: true }) }),
    },
  });
  const { leave, sheet: leaving } = useLeaving(sequence, step, () => (isBehind ? stayAt(play) : ready.next?.run()));
  const corrections = useCorrections({ play });
  const sheets = useSheets({ rulings: (onClose) => <RulingsSheet play={play} onClose={onClose} /> });
  const [Together, InTurn] = [TOGETHER[step], IN_TURN[step]];
  const outcomes = view.outcomes.filter((each) => each.step === step).toReversed();
  const place = POST_BATTLE.indexOf(step);
  const [ask, ...later] = asks;
  const lapses = gangs.flatMap((gang) => battleIn(gang, play.key) ?? []).flatMap(lapseNotes);
  const moveOn = (): void => leave('step');

  function next(): { label: string; run: () => void; disabled?: boolean } {
    if (!mayEnterFor(play, seat) && seatsHere(play).length > 0)
      return { label: 'Back to my gang', run: () => setSeat(1 - seat) };
    if (ask?.sides.length === 0) return { label: 'Choose above', run: moveOn, disabled: true };
    if (ask) {
      const rolled = (): number[] => ask.sides.map((sides, die) => ask.dice[die] ?? roll(sides));
      return { label: 'Roll for me', run: () => enter({ type: 'roll', ask: 0, dice: rolled() }) };
    }
    if (step === 'income' && takings.amount > 0) return { label: `Collect ${takings.amount}`, run: takings.collectAll };
    if (InTurn && !apart && seat === (play.seat ?? 0)) return { label: 'Next gang', run: () => setSeat(1 - seat) };
    if (step === 'income' && otherTakings.amount > 0) {
      return { label: `Collect the other gang’s ${otherTakings.amount}`, run: otherTakings.collectAll };
    }
    return { label: (!isBehind && ready.next?.label) || 'Continue', run: moveOn };
  }

  const ruling: Partial<Record<PostStep, string>> = {
    injuries: TABLES[rulings.injuryTable],
    advancements: `XP is ${rulings.xpUse}`,
  };
  const gangChoice = (
    <div style={sideHue(view, seat)}>
      <Choice
        label="Gang"
        hideLabel
        options={SEATS.map((value) => ({
          value,
          label: `${at(gangs, value).name}: ${at(gangs, value).credits} cr`,
        }))}
        value={seat}
        onChange={setSeat}
      />
    </div>
  );
  const footer = (
    <div class="flex flex-wrap gap-2 self-start *:flex-auto">
      <Button onClick={() => sheets.open('rulings')}>
        <Scale size={18} /> {ruling[step] ?? 'Rulings'}
      </Button>
      {ask && ask.kind !== 'skill' && mayEnterFor(play, ask.seat) && (
        <Button onClick={() => enter({ type: 'skip', ask: 0 })}>Skip this question</Button>
      )}
      {!ask && !apart && step !== 'rating' && <Button onClick={moveOn}>Skip this step</Button>}
    </div>
  );
  return (
    <>
      <WithLog play={play} above={<StepsPane title="After the battle" steps={POST_BATTLE} place={place} />}>
        <Frame
          steps={POST_BATTLE.length}
          place={place}
          title={STEP_NAMES[step]}
          note="Borrowed rules"
          lead={POST_STEPS[step].lead}
          footer={footer}
        >
          {apart && step !== 'rating' && gangChoice}
          {ask && step !== 'successor' && (
            <Owned play={play} seat={ask.seat} quiet={!!InTurn}>
              <Asking {...sequence} ask={ask} />
            </Owned>
          )}
          {!ask && isOtherAsked && <p class="px-2 text-lg">{other.gang.name} still has something to enter here.</p>}
          {!InTurn && step !== 'successor' && later.length > 0 && (
            <p class="px-2 text-muted">Then {later.map(({ who }) => who).join(', ')}.</p>
          )}
          {InTurn && (
            <div class="grid grid-cols-1 gap-2" style={sideHue(view, seat)}>
              {!apart && gangChoice}
              <Owned play={play} seat={seat}>
                <InTurn key={seat} {...side} />
              </Owned>
            </div>
          )}
          {Together &&
            ownFirst(play).map((each) => (
              <div key={each} class="grid grid-cols-1 gap-2 empty:hidden" style={sideHue(view, each)}>
                <Together {...sequence} seat={each} gang={at(gangs, each)} />
              </div>
            ))}
          {[...new Set(lapses)].map((note) => (
            <p key={note} class="px-2 leading-tight text-warn">
              {note}
            </p>
          ))}
          {outcomes.length > 0 && (
            <Card title="So far">
              <Outcomes play={play} outcomes={outcomes} onCorrect={corrections.correct} />
            </Card>
          )}
          {step === 'injuries' && <ExtraInjury {...sequence} />}
        </Frame>
      </WithLog>
      <PhaseBar
        help={{ text: POST_STEPS[step].text, section: BORROWED }}
        menu={[
          { label: 'Skip the rest of the sequence', icon: <FastForward />, onSelect: () => leave('sequence') },
          ...corrections.menu,
        ]}
        reminder={isBehind ? `You are at ${STEP_NAMES[step]}` : ready.reminder}
        next={next()}
      />
      {sheets.element}
      {leaving}
      {ready.element}
      {corrections.sheet}
    </>
  );
}

/** The Post-Battle Sequence, read against the saved gangs as they are now. */
export function PostBattle({ play }: { play: Play<TheRaid> }): JSX.Element | null {
  const { view } = play;
  const saved = useSavedGangs(view);
  const gangs = gangsNow(view, play);
  const { step, seat } = usePlace(play, gangs);
  if (!saved) return null;
  const apart = isApart(play);
  const asks = viewAsks(view, step, gangs).filter((ask) => !apart || ask.seat === seat);

  /** On a phone of its own, a gang's entry names its step and its question, so that the other gang's can't change them. */
  const enter: Sequence['enter'] = (command) => {
    if (!apart || !isPostEntry(command)) return play.submit(command).ok;
    const ask = 'ask' in command && typeof command.ask === 'number' ? asks[command.ask] : undefined;
    stayAt(play, step);
    return play.submit({ ...command, step, ...(ask && { ask: { seat, kind: ask.kind, id: ask.id } }) }).ok;
  };
  return <Step key={step} step={step} seat={seat} play={play} gangs={gangs} asks={asks} enter={enter} />;
}
