import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import type { BottleTest } from '../../../../machines/the-raid/end-phase';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { Sheet } from '../../../ui/sheet';
import { listed } from '../../../ui/words';
import type { Play } from '../../game';
import { help, WHY } from '../wording/help';
import { fighterName, gangName, roleName } from '../wording/names';
import { sideHue } from './look';
import { Caption } from './pad-parts';

interface Props {
  play: Play<TheRaid>;
}

function Bottle({ play, test }: Props & { test: BottleTest }): JSX.Element {
  const { seat, casualties, crewSize, passesOn, dice } = test;
  const [rolls, setRolls] = useState<(number | null)[]>(range(1, dice).map(() => null));
  const needs = passesOn < 1 ? 'can’t pass' : passesOn >= 6 ? 'can’t fail' : `${passesOn} or less passes`;

  function rolled(die: number, roll: number): void {
    const next = rolls.with(die, roll);
    if (next.every((each) => each !== null)) play.submit({ type: 'bottle', seat, rolls: next });
    else setRolls(next);
  }

  return (
    <div class="grid grid-cols-1 gap-1" style={sideHue(play.view, seat)}>
      <Caption lead={`${roleName(play.view, seat)}: ${needs}`}>
        {casualties} of {crewSize} down or gone.{dice > 1 && ' Home Turf: the lower of two dice counts.'}
      </Caption>
      {rolls.map((value, die) => (
        <Die
          key={die}
          label={`${roleName(play.view, seat)}’s Bottle die${dice > 1 ? ` ${die + 1}` : ''}`}
          sides={6}
          value={value}
          onRoll={(roll) => rolled(die, roll)}
        />
      ))}
      <Button look="danger" onClick={() => play.submit({ type: 'bottle', seat, rolls: [] })}>
        Fail by choice
      </Button>
    </div>
  );
}

function Reinforcements({ play }: Props): JSX.Element {
  const { view } = play;
  const { drawn, drawsLeft, deck, due, defender } = view;
  const [choosing, setChoosing] = useState(false);
  return (
    <div class="grid grid-cols-1 gap-1" style={sideHue(view, defender)}>
      <div style={sideHue(view, due.edgePicker)}>
        <Caption lead={`${roleName(view, due.edgePicker)} picks the edge`}>
          {drawn.length > 0 && `Set up ${listed(drawn.map((index) => fighterName(view, index)))} touching it. `}
          {drawsLeft > 0
            ? `The defender may draw up to ${drawsLeft}${drawn.length > 0 ? ' more' : ''}.`
            : 'No more can arrive this round.'}
        </Caption>
      </div>
      <div class="flex flex-wrap gap-1">
        <Button
          large
          look="tinted"
          class="flex-auto"
          disabled={drawsLeft === 0}
          onClick={() => play.submit({ type: 'draw' })}
        >
          <Layers size={22} /> Draw a fighter
        </Button>
        <Button
          class="flex-[1_1_5em]"
          aria-haspopup="dialog"
          disabled={drawsLeft === 0}
          onClick={() => setChoosing(true)}
        >
          We drew our own card
        </Button>
      </div>
      {choosing && (
        <Sheet title="Whose card was drawn?" onClose={() => setChoosing(false)}>
          {deck.map((index) => (
            <Button
              key={index}
              onClick={() => {
                setChoosing(false);
                play.submit({ type: 'draw', index });
              }}
            >
              {fighterName(view, index)}
            </Button>
          ))}
        </Sheet>
      )}
    </div>
  );
}

const VERDICTS = { end: 'The battle ends', 'extra-round': 'One extra round', 'next-round': 'The battle goes on' };

/** The End phase's steps that concern a whole gang. */
export function EndPad({ play }: Props): JSX.Element {
  const { view } = play;
  const { step, due, tested } = view;
  const [test] = due.bottleTests;
  if (step === 'reinforcements') return <Reinforcements play={play} />;
  if (step === 'bottle') {
    return (
      <>
        {tested.map(({ seat, passed }) => (
          <p key={seat} class={`px-1 leading-tight font-bold ${passed ? 'text-good' : 'text-bad'}`}>
            {roleName(view, seat)} {passed ? 'passed, and may draw a Tactics card.' : 'failed the Bottle test.'}
          </p>
        ))}
        {test && <Bottle key={test.seat} play={play} test={test} />}
      </>
    );
  }
  if (step !== 'check') return <p class="p-1 text-lg leading-snug text-muted portrait:hidden">{help(view)?.text}</p>;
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
