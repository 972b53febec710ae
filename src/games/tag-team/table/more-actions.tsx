import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Action, FighterView, TagTeam } from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { REPEATS } from '../../../ui/taps';
import { Toggle } from '../../../ui/toggle';
import { signed } from '../../../ui/words';
import type { Play } from '../../game';
import { Grid } from '../library/grid';
import { actionWords } from '../wording/actions';

interface Props {
  play: Play<TagTeam>;
  fighter: FighterView;
  startsLate: boolean;
}

/** The Actions that the pad has no room for. */
export function MoreActions({ play, fighter, startsLate }: Props): JSX.Element {
  const { view } = play;
  const { place: target, counters, tokens, deflected } = fighter;
  const [late, setLate] = useState(startsLate);

  function offer(label: string, entered: Action): JSX.Element {
    const action = late ? { ...entered, late } : entered;
    return (
      <Button
        {...('amount' in action && REPEATS)}
        aria-label={actionWords(action, view)}
        onClick={() => play.submit({ type: 'enter', action })}
      >
        {label}
      </Button>
    );
  }

  const row = (label: string, buttons: JSX.Element[]): JSX.Element => (
    <div class="flex flex-wrap items-center gap-1.5">
      <span class="min-w-20 flex-1 text-lg">{label}</span>
      {buttons}
    </div>
  );

  return (
    <>
      <Toggle label="After THEN" hint="Or a counterattack: a second movement" checked={late} onChange={setLate} />
      {counters.map(({ index: counter, name, next, min }) =>
        row(`${name} ${next}`, [
          offer(`To ${min}`, { kind: 'reset', target, counter }),
          ...[-1, 1].map((amount) => offer(signed(amount), { kind: 'counter', target, counter, amount })),
        ]),
      )}
      {tokens.map(({ owner, index: token, name, next }) =>
        row(
          `${name} tokens ${next}`,
          [-1, 1].map((amount) => offer(signed(amount), { kind: 'token', target, owner, token, amount })),
        ),
      )}
      <Grid of="halves">
        {offer('Immune this Turn', { kind: 'immune', target })}
        {offer('HP to maximum', { kind: 'refill', target })}
      </Grid>
      <Grid of="halves">
        <p class="col-span-full text-muted">Hit by their own team’s Attack, as after a Deflect</p>
        {deflected
          .filter(({ attack }) => Boolean(attack.late) === late)
          .map(({ attack, value }) => {
            const { name, counters: boosts } = at(view.fighters, attack.by);
            return offer(
              `${name}${attack.boost === undefined ? '' : ` with ${at(boosts, attack.boost).name}`}: ${value}`,
              attack,
            );
          })}
      </Grid>
    </>
  );
}
