import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { drawCommand, type BottleTest } from '../../../../machines/the-raid';
import { Key, PadCaption } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Button } from '../../../ui/button';
import { roll as rollDie } from '../../../ui/chance';
import { Die } from '../../../ui/die';
import { listed } from '../../../ui/words';
import { bottleQuestion, WHY } from '../wording/prompts';
import { fighterName, gangName, roleName } from '../wording/names';
import { sideHue } from './look';
import { mayEnterFor, Owned, OwnerNote, seatsHere } from './own-phone';
import type { PlayProps } from './props';

interface Props extends PlayProps {
  /** The players drew from their own fighter cards. */
  onOwnCard: () => void;
}

export function Bottle({ play, test }: PlayProps & { test: BottleTest }): JSX.Element {
  const { view } = play;
  const { seat, casualties, crewSize, rolls } = test;
  const isOwn = mayEnterFor(play, seat);
  const twoDice = rolls.length > 1;
  return (
    <Question
      text={bottleQuestion(view, test)}
      detail={`${casualties} of ${crewSize} down or gone.${twoDice ? ' Home Turf: the lower of two dice counts.' : ''}`}
      style={sideHue(view, seat)}
    >
      <OwnerNote play={play} seat={seat} />
      {isOwn &&
        rolls.map((value, die) => (
          <div key={`${seat} ${die}`} class="w-full">
            <Die
              label={`${roleName(view, seat)}’s Bottle die${twoDice ? ` ${die + 1}` : ''}`}
              sides={6}
              value={value}
              onRoll={(roll) => play.submit({ type: 'bottle-die', seat, die, roll })}
            />
          </div>
        ))}
      {isOwn && (
        <Key look="bad" caption="Fail by choice" onClick={() => play.submit({ type: 'bottle', seat, rolls: [] })} />
      )}
    </Question>
  );
}

function Reinforcements({ play, onOwnCard }: Props): JSX.Element {
  const { view } = play;
  const { drawn, drawsLeft, due, defender } = view;
  return (
    <div class="grid grid-cols-1 gap-1" style={sideHue(view, defender)}>
      <div style={sideHue(view, due.edgePicker)}>
        <PadCaption lead={`${roleName(view, due.edgePicker)} picks the edge`}>
          {drawn.length > 0 && `Set up ${listed(drawn.map((index) => fighterName(view, index)))} touching it. `}
          {drawsLeft > 0
            ? `The defender may draw up to ${drawsLeft}${drawn.length > 0 ? ' more' : ''}.`
            : 'No more can arrive this round.'}
        </PadCaption>
      </div>
      <Owned play={play} seat={defender}>
        <div class="flex flex-wrap gap-1">
          <Button
            large
            look="tinted"
            class="flex-auto"
            disabled={drawsLeft === 0}
            onClick={() => play.submit(drawCommand(view, rollDie))}
          >
            <Layers size={22} /> Draw a fighter
          </Button>
          <Button class="flex-[1_1_5em]" aria-haspopup="dialog" disabled={drawsLeft === 0} onClick={onOwnCard}>
            We drew our own card
          </Button>
        </div>
      </Owned>
    </div>
  );
}

const VERDICTS = { end: 'The battle ends', 'extra-round': 'One extra round', 'next-round': 'The battle goes on' };

/** The End phase's steps that concern a whole gang. */
export function EndPad({ play, onOwnCard }: Props): JSX.Element {
  const { view } = play;
  const { step, due, tested } = view;
  const test = due.bottleTests.find(({ seat }) => seatsHere(play).includes(seat)) ?? due.bottleTests[0];
  if (step === 'reinforcements') return <Reinforcements play={play} onOwnCard={onOwnCard} />;
  if (step === 'bottle') {
    return (
      <>
        {tested.map(({ seat, passed }) => (
          <p key={seat} class={`px-1 leading-tight font-bold ${passed ? 'text-good' : 'text-bad'}`}>
            {roleName(view, seat)}{' '}
            {passed
              ? view.scenario
                ? 'passed.'
                : 'passed, and may draw a Tactics card: tap its score.'
              : 'failed the Bottle test.'}
          </p>
        ))}
        {test && <Bottle play={play} test={test} />}
      </>
    );
  }
  if (step !== 'check')
    return (
      <p class="p-1 text-lg leading-snug text-muted portrait:hidden">
        Roll each test in the list, and tap how it turned out.
      </p>
    );
  const { next, why, wipedOut } = due.verdict;
  return (
    <div class="rounded-2xl bg-wash p-3 leading-tight">
      <h2 class="text-2xl font-bold text-tint">{VERDICTS[next]}</h2>
      {wipedOut.length > 0 && (
        <p class="text-lg font-bold">Wiped Out: {listed(wipedOut.map((seat) => gangName(view, seat)))}.</p>
      )}
      <p class="text-lg">{WHY[why]}</p>
    </div>
  );
}
