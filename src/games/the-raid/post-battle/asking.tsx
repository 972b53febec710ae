import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { cleanName } from '../../../../machines/kit/names';
import { Advancement, freeActors, gangerPicks, isAbout, type AskView, type Gang } from '../../../../machines/the-raid';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Die } from '../../../ui/die';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { savedGangs } from '../library/saved-gangs';
import { sideHue } from '../table/look';
import { advancementName } from '../wording/cards';
import { askWords } from '../wording/post-battle';
import { Salvage } from './salvage';
import type { Sequence } from './sequence';

const Typed = v.string();

type Props = Sequence & { ask: AskView };

function Dice({ ask: { sides, dice, names }, enter }: Props): JSX.Element {
  const roll = (die: number, face: number): boolean =>
    enter({ type: 'roll', ask: 0, dice: [...dice.slice(0, die), face] });
  if (names.length > 0) {
    return (
      <>
        {names.map((name, face) => (
          <Key key={face} caption={name} class="basis-[6em]!" onClick={() => roll(0, face + 1)}>
            {face + 1}
          </Key>
        ))}
      </>
    );
  }
  return (
    <>
      {sides.map((faces, die) => (
        <div key={die} class={`w-full ${die > dice.length ? 'opacity-40' : ''}`} inert={die > dice.length}>
          <Die
            label={sides.length > 1 ? `Die ${die + 1}` : 'Die'}
            sides={faces}
            value={dice[die]}
            once
            onRoll={(face) => roll(die, face)}
          />
        </div>
      ))}
    </>
  );
}

function Skill({ play, ask, enter }: Props): JSX.Element {
  const form = useForm(play.key, `skill ${ask.seat} ${ask.id}`, Typed);
  const skill = cleanName(form.value ?? '');
  function answer(): void {
    if (enter({ type: 'answer', ask: 0, answer: skill || null })) form.discard();
  }
  return (
    <div class="flex w-full gap-2" onKeyDown={({ key }) => key === 'Enter' && skill && answer()}>
      <TextField label="Skill" hideLabel placeholder="Its name" value={form.value ?? ''} onInput={form.set} />
      <Key look="tinted" class="flex-none! px-3" caption={skill ? 'Add it' : 'Leave it blank'} onClick={answer} />
    </div>
  );
}

function choices({ play, gangs, ask }: Props, saved: readonly Gang[]): [caption: string, answer: string | null][] {
  const gang = at(gangs, ask.seat);
  if (ask.kind === 'captor') {
    const others = [at(gangs, 1 - ask.seat), ...saved.filter(({ id }) => gangs.every((each) => each.id !== id))];
    return [...others.map(({ name, id }): [string, string] => [name, id]), ['Some other gang', null]];
  }
  if (ask.kind === 'pay') {
    return [
      [`Pay from ${gang.credits} cr`, 'pay'],
      ['Don’t pay', null],
    ];
  }
  if (ask.kind === 'pick') {
    const picks = gang.fighters.flatMap((each) => (each.id === ask.id ? gangerPicks(each, ask.amount ?? 0) : []));
    if (picks.length === 0) return [['Nothing is left to pick', null]];
    return picks.map(({ advancement }) => [advancementName(advancement), advancement]);
  }
  const escorts = freeActors(play.view.outcomes, gang, ask.seat).map(({ name, id }): [string, string] => [name, id]);
  const anyway: [string, string] = ['No action is left, but go anyway', 'anyway'];
  return [...(escorts.length > 0 ? escorts : [anyway]), ['Nobody: let them die', null]];
}

/** The step's first open ask: its dice, or its choices. */
export function Asking(props: Props): JSX.Element {
  const { play, ask, enter } = props;
  const box = useRef<HTMLDivElement>(null);
  const saved = useByName(savedGangs) ?? [];
  const taken = play.view.outcomes
    .flatMap(({ changes }) => changes)
    .findLast((change) => change.field === 'advancements' && isAbout(ask)(change))?.name;
  // What raised it may be far down the page.
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [ask.kind, ask.seat, ask.id]);
  return (
    <div ref={box}>
      <Question
        {...askWords(ask, v.is(Advancement, taken) ? taken : undefined)}
        class="rounded-2xl bg-surface p-2 max-[21rem]:-mx-2"
        style={sideHue(play.view, ask.seat)}
      >
        {ask.sides.length > 0 ? (
          <Dice {...props} />
        ) : ask.kind === 'salvage' ? (
          <Salvage {...props} />
        ) : ask.kind === 'skill' ? (
          <Skill {...props} />
        ) : (
          choices(props, saved).map(([caption, answer]) => (
            <Key
              key={answer}
              look={answer === null && ask.kind !== 'captor' ? 'bad' : 'tinted'}
              caption={caption}
              class="min-h-14 basis-[7em]! text-xl"
              onClick={() => enter({ type: 'answer', ask: 0, answer })}
            />
          ))
        )}
      </Question>
    </div>
  );
}
