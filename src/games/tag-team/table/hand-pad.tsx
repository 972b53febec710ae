import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Action } from '../../../../machines/tag-team/turn/actions';
import type { FighterView } from '../../../../machines/tag-team/fighters/view';
import { Figure } from '../../../ui/figure';
import { hue } from '../../../ui/hue';
import { signed } from '../../../ui/words';
import type { Play } from '../../game';
import { actionWords } from '../wording/actions';
import { Key } from './key';

interface Props {
  play: Play<TagTeam>;
  fighter: FighterView;
  late: boolean;
  upsideDown?: boolean;
  onLate: () => void;
  onMore: () => void;
  onCards: () => void;
}

const ROW = 'flex flex-auto flex-wrap gap-[0.2em]';
const TINTED = 'bg-wash text-tint';

/** The one thing of their own that a Fighter most often needs: their counter, else a token, else immunity. */
function special(
  { place: target, counters: [counter], tokens: [token] }: FighterView,
  late: boolean,
): { action: Action; sign: string; caption: string } {
  if (counter) {
    const { name: caption, capsHp, min } = counter;
    if (late && !capsHp) return { action: { kind: 'reset', target, counter: 0 }, sign: `→${min}`, caption };
    const amount = capsHp ? -1 : 1;
    return { action: { kind: 'counter', target, counter: 0, amount }, sign: signed(amount), caption };
  }
  if (!token) return { action: { kind: 'immune', target }, sign: '', caption: 'Immune' };
  const amount = token.next === token.count ? -1 : 1;
  return {
    action: { kind: 'token', target, owner: token.owner, token: token.index, amount },
    sign: signed(amount),
    caption: token.name,
  };
}

/** Everything on it happens to the selected Fighter. */
export function Pad({ play, fighter, late, upsideDown, onLate, onMore, onCards }: Props): JSX.Element {
  const { view } = play;
  const { place: target, partner, name, board, face, track, hp } = fighter;
  const own = special(fighter, late);
  const choosing = board.choosesFace && (!track || hp.now === track.floor);

  function enters(entered: Action, detail = ''): { 'aria-label': string; onClick: () => void } {
    const action = late ? { ...entered, late } : entered;
    return { 'aria-label': actionWords(action, view) + detail, onClick: () => play.submit({ type: 'enter', action }) };
  }

  const tracks = board.faces.map((each, value) => (
    <Key
      key={`track ${value}`}
      colours={TINTED}
      caption="Put in play"
      aria-label={`${board.name}: put ${each.name} in play`}
      disabled={value === face.now}
      onClick={() => play.submit({ type: 'correct', correction: { field: 'face', target, value } })}
    >
      {each.name}
    </Key>
  ));

  const threats = fighter.threats.filter(({ attack }) => Boolean(attack.late) === late);
  // Three or four keys leave no room for more than a name.
  const by = threats.length > 2 ? '' : 'by ';
  const hits = threats.map(({ attack, value }, index) => {
    const attacker = at(view.fighters, attack.by);
    const caption = attack.boost === undefined ? by + attacker.name : `+ ${at(attacker.counters, attack.boost).name}`;
    return (
      <Key
        key={index}
        icon="attack"
        caption={caption}
        colours={TINTED}
        style={hue(attacker.board.hue)}
        {...enters(attack, ` for ${value}`)}
      >
        Hit <Figure value={value} upsideDown={upsideDown} />
      </Key>
    );
  });

  return (
    <>
      <div class={ROW}>
        {choosing ? tracks : hits}
        <span class="flex w-[max(44px,2.9em)]">
          <Key icon="cards" caption="Cards" aria-label={`${name}: use cards`} onClick={onCards} />
        </span>
      </div>
      <div class={ROW}>
        {[3, 2, 1].map((amount) => (
          <Key
            key={-amount}
            caption="Damage"
            colours="bg-raised text-bad"
            {...enters({ kind: 'damage', target, amount })}
          >
            −{amount}
          </Key>
        ))}
        {[1, 2, 3].map((amount) => (
          <Key key={amount} caption="Heal" colours="bg-raised text-good" {...enters({ kind: 'heal', target, amount })}>
            +{amount}
          </Key>
        ))}
      </div>
      <div class={ROW}>
        {[-1, 1].map((amount) => (
          <Key key={amount} icon="power" caption="Power" {...enters({ kind: 'power', target, amount })}>
            {signed(amount)}
          </Key>
        ))}
        {late ? (
          <Key icon="heal" caption="Max HP" {...enters({ kind: 'refill', target })} />
        ) : (
          <Key icon="transfer" caption="Transfer" {...enters({ kind: 'transfer', target: partner, amount: 1 })}>
            1
          </Key>
        )}
        <Key icon={own.sign ? undefined : 'immune'} caption={own.caption} colours={TINTED} {...enters(own.action)}>
          {own.sign}
        </Key>
        <Key
          icon="late"
          caption="Late"
          colours={late ? 'bg-ink text-page' : undefined}
          aria-label={`${name}: late effects`}
          aria-pressed={late}
          onClick={onLate}
        />
        <Key icon="more" caption="More" aria-label={`${name}: more`} aria-haspopup="dialog" onClick={onMore} />
      </div>
    </>
  );
}
