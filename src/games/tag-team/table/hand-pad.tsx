import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Action, FighterView, View } from '../../../../machines/tag-team';
import { Key, KeyRow, type KeyProps } from '../../../table/keys';
import { Button } from '../../../ui/button';
import { Figure } from '../../../ui/figure';
import { hue } from '../../../ui/hue';
import { REPEATS } from '../../../ui/taps';
import { Toggle } from '../../../ui/toggle';
import { signed } from '../../../ui/words';
import { Grid } from '../library/grid';
import { actionWords } from '../wording/actions';
import type { SeatProps } from './half-frame';
import { KeyIcon } from './signs';

interface Props extends SeatProps {
  fighter: FighterView;
  late: boolean;
}

/** A name from a board may be long, and the keys have room for one line. */
const oneLine = (words: string): JSX.Element => <span class="block truncate pb-px">{words}</span>;

/** The one thing of their own that a Fighter most often needs: their counter, else a token, else immunity. */
function special(
  { place: target, counters: [counter], tokens: [token] }: FighterView,
  late: boolean,
): { action: Action; sign: string; caption: string; repeats?: boolean } {
  if (counter) {
    const { name: caption, capsHp, min } = counter;
    if (late && !capsHp) return { action: { kind: 'reset', target, counter: 0 }, sign: `→${min}`, caption };
    const amount = capsHp ? -1 : 1;
    return { action: { kind: 'counter', target, counter: 0, amount }, sign: signed(amount), caption, repeats: true };
  }
  if (!token) return { action: { kind: 'immune', target }, sign: '', caption: 'Immune' };
  const amount = token.next === token.count ? -1 : 1;
  return {
    action: { kind: 'token', target, owner: token.owner, token: token.index, amount },
    sign: signed(amount),
    caption: token.name,
    // With a single token the key alternates between giving and taking, so a bounced tap must be dropped.
    repeats: token.count > 1,
  };
}

/** Everything on it happens to the selected Fighter. */
export function HandPad({ play, seat, turn, opens, fighter, late, upsideDown }: Props): JSX.Element {
  const { view } = play;
  const { place: target, partner, name } = fighter;
  const own = special(fighter, late);
  const backToCards = (): void => (view.entry === 'cards' ? turn.switchMode(seat) : turn.switchInputMode('cards'));
  const more = (): void => opens.fighter(target, late ? 'late' : 'add');

  function enters(entered: Action, detail = ''): KeyProps {
    const action = late ? { ...entered, late } : entered;
    return { 'aria-label': actionWords(action, view) + detail, onClick: () => play.submit({ type: 'enter', action }) };
  }

  const threats = fighter.threats.filter(({ attack }) => Boolean(attack.late) === late);
  // Three or four keys leave no room for more than a name.
  const by = threats.length > 2 ? '' : 'by ';
  const hits = threats.map(({ attack, value }, index) => {
    const attacker = at(view.fighters, attack.by);
    const caption = attack.boost === undefined ? by + attacker.name : `+ ${at(attacker.counters, attack.boost).name}`;
    return (
      <Key
        key={index}
        look="tinted"
        caption={oneLine(caption)}
        style={hue(attacker.board.hue)}
        {...enters(attack, ` for ${value}`)}
      >
        <KeyIcon name="attack" /> Hit <Figure value={value} upsideDown={upsideDown} />
      </Key>
    );
  });

  return (
    <>
      <KeyRow>
        {hits}
        <Key class="flex-none!" caption="Cards" aria-label={`${name}: use cards`} onClick={backToCards}>
          <KeyIcon name="cards" />
        </Key>
      </KeyRow>
      <KeyRow>
        {[3, 2, 1].map((amount) => (
          <Key key={-amount} repeats look="bad" caption="Damage" {...enters({ kind: 'damage', target, amount })}>
            −{amount}
          </Key>
        ))}
        {[1, 2, 3].map((amount) => (
          <Key key={amount} repeats look="good" caption="Heal" {...enters({ kind: 'heal', target, amount })}>
            +{amount}
          </Key>
        ))}
      </KeyRow>
      <KeyRow>
        {[-1, 1].map((amount) => (
          <Key key={amount} repeats caption="Power" {...enters({ kind: 'power', target, amount })}>
            <KeyIcon name="power" />
            {signed(amount)}
          </Key>
        ))}
        {late ? (
          <Key caption="Max HP" {...enters({ kind: 'refill', target })}>
            <KeyIcon name="heal" />
          </Key>
        ) : (
          <Key repeats caption="Transfer" {...enters({ kind: 'transfer', target: partner, amount: 1 })}>
            <KeyIcon name="transfer" />1
          </Key>
        )}
        <Key repeats={own.repeats} look="tinted" caption={oneLine(own.caption)} {...enters(own.action)}>
          {own.sign || <KeyIcon name="immune" />}
        </Key>
        <Key
          look={late ? 'inverse' : 'plain'}
          caption="THEN"
          aria-label={`${name}: after THEN`}
          aria-pressed={late}
          onClick={() => turn.switchMode(seat, late ? 'adjust' : 'late')}
        >
          <KeyIcon name="late" />
          <span class="text-[0.65em]">After</span>
        </Key>
        <Key caption="More" aria-label={`${name}: more`} aria-haspopup="dialog" onClick={more}>
          <KeyIcon name="more" />
        </Key>
      </KeyRow>
    </>
  );
}

interface MoreProps {
  view: View;
  fighter: FighterView;
  startsLate: boolean;
  /** Whether it has the pad's own Actions too. */
  withPad?: boolean;
  onEnter: (action: Action) => void;
}

/** The Actions that the pad has no room for. */
export function MoreActions({ view, fighter, startsLate, withPad, onEnter }: MoreProps): JSX.Element {
  const { place: target, partner, counters, tokens, threats, deflected } = fighter;
  const [late, setLate] = useState(startsLate);

  function offer(label: string, entered: Action): JSX.Element {
    const action = late ? { ...entered, late } : entered;
    return (
      <Button
        {...('amount' in action && REPEATS)}
        aria-label={actionWords(action, view)}
        onClick={() => onEnter(action)}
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

  const hits = (attacks: FighterView['threats']): JSX.Element[] =>
    attacks
      .filter(({ attack }) => Boolean(attack.late) === late)
      .map(({ attack, value }) => {
        const { name, counters: boosts } = at(view.fighters, attack.by);
        const boost = attack.boost === undefined ? '' : ` with ${at(boosts, attack.boost).name}`;
        return offer(`${name}${boost}: ${value}`, attack);
      });

  return (
    <>
      {withPad && (
        <>
          {row('Hit by', hits(threats))}
          {row(
            'Damage',
            [1, 2, 3].map((amount) => offer(signed(-amount), { kind: 'damage', target, amount })),
          )}
          {row(
            'Heal',
            [1, 2, 3].map((amount) => offer(signed(amount), { kind: 'heal', target, amount })),
          )}
          {row('Power', [
            offer('Transfer 1', { kind: 'transfer', target: partner, amount: 1 }),
            ...[-1, 1].map((amount) => offer(signed(amount), { kind: 'power', target, amount })),
          ])}
        </>
      )}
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
        {hits(deflected)}
      </Grid>
    </>
  );
}
