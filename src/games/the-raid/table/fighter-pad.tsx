import { Droplet, Flag, Heart, IdCard } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  Characteristic,
  isOnTable,
  type Condition,
  type FighterView,
  type Status,
} from '../../../../machines/the-raid';
import { Key, KeyRow, PadCaption } from '../../../table/keys';
import { Button } from '../../../ui/button';
import { STATUS } from '../wording/names';
import { healthWords } from './fighter-card';
import { StatusIcon } from './look';
import { Statline } from './statline';

/** A key is at least as wide as its longest word, so that enlarged text doesn't break one in two. */
const WHOLE_WORDS = 'min-w-min! wrap-normal *:last:min-w-[44px]';

interface Props {
  fighter: FighterView;
  onMark: (change: Partial<Condition>) => void;
  /** The name of the fighter's player, if only that player's phone can mark them. */
  lockedTo: string | undefined;
  onCard: () => void;
  /** Given when the pad covers something else that is due. */
  onDone: (() => void) | undefined;
}

/** Everything on it happens to the selected fighter. */
export function FighterPad({ fighter, onMark, lockedTo, onCard, onDone }: Props): JSX.Element {
  const { name, status, broken, woundsLost, woundsLeft, fleshWounds, toughnessLeft, byTheEdge } = fighter;
  const here = isOnTable(fighter);
  const statuses: Status[] = ['active', 'pinned', 'engaged', 'seriously-injured', 'out-of-action', byTheEdge];
  const figures = [...healthWords(fighter), ...(toughnessLeft === null ? [] : [`Toughness ${toughnessLeft}`])];
  const isKnown = Characteristic.options.filter((each) => fighter[each] !== null).length > 3;

  const counter = (caption: string, sign: string, change: Partial<Condition>, disabled: boolean): JSX.Element => (
    <Key
      caption={caption}
      aria-label={`${name}: ${sign} ${caption}`}
      disabled={disabled || !!lockedTo}
      repeats
      onClick={() => onMark(change)}
    >
      {'woundsLost' in change ? (
        <Heart size="0.7em" fill="currentColor" />
      ) : (
        <Droplet size="0.7em" fill="currentColor" class="text-bad" />
      )}
      {sign}
    </Key>
  );

  return (
    <>
      <div class="flex items-end justify-between gap-1">
        {isKnown ? (
          <>
            <b class="line-clamp-2 w-[4.2em] flex-none self-center pl-1 leading-[0.95] text-tint tablet:w-auto tablet:text-xl">
              {name}
            </b>
            <Statline profile={{ ...fighter, toughness: toughnessLeft }} class="flex-1 tablet:hidden" />
          </>
        ) : (
          <PadCaption lead={name}>
            <span class="inline-block">
              {(here ? figures : [STATUS[status], ...(toughnessLeft === 0 ? ['Toughness 0'] : [])]).join(' · ')}
            </span>
          </PadCaption>
        )}
        {onDone && <Button onClick={onDone}>Done</Button>}
      </div>
      <KeyRow class="tall-keys">
        {lockedTo ? (
          <p class="flex min-h-11 items-center px-1 text-lg leading-tight text-muted">
            {lockedTo} marks {name} on their own phone.
          </p>
        ) : (
          statuses.map((each) => (
            <Key
              key={each}
              caption={each === 'withdrawn' ? 'Withdraw' : STATUS[each]}
              class={WHOLE_WORDS}
              look={each === status ? 'primary' : 'plain'}
              aria-label={`${name}: set ${STATUS[each]}`}
              aria-pressed={each === status}
              onClick={() => each !== status && onMark({ status: each })}
            >
              <StatusIcon status={each} />
            </Key>
          ))
        )}
      </KeyRow>
      <KeyRow class="tall-keys">
        {counter('Wound', '−1', { woundsLost: woundsLost + 1 }, !here || woundsLeft === 0)}
        {counter('Wound', '+1', { woundsLost: woundsLost - 1 }, woundsLost === 0)}
        {counter('Flesh Wound', '+1', { fleshWounds: fleshWounds + 1 }, !here)}
        {counter('Flesh Wound', '−1', { fleshWounds: fleshWounds - 1 }, fleshWounds === 0)}
        <Key
          caption="Broken"
          look={broken ? 'primary' : 'plain'}
          aria-label={`${name}: Broken`}
          aria-pressed={broken}
          disabled={!here || !!lockedTo}
          onClick={() => onMark({ broken: !broken })}
        >
          <Flag size="1em" />
        </Key>
        <Key class="tablet:hidden" caption="Card" aria-label={`${name}: card`} aria-haspopup="dialog" onClick={onCard}>
          <IdCard size="1em" />
        </Key>
      </KeyRow>
    </>
  );
}
