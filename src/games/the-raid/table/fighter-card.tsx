import { Check, Crown, Droplet, Heart, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { isOnTable, type FighterView, type Status, type View } from '../../../../machines/the-raid';
import { count } from '../../../ui/words';
import { conditionName } from '../wording/cards';
import { fighterName, STATUS } from '../wording/names';
import { StatusIcon } from './look';

const COLOURS: Partial<Record<Status, string>> = {
  active: 'text-good',
  pinned: 'text-warn',
  engaged: 'text-ink',
  'seriously-injured': 'text-bad',
};

export function statusWords({ status, takenOutBy, index }: FighterView, view: View): string {
  const box = view.boxes.findIndex(({ carriers }) => carriers.includes(index));
  if (status === 'withdrawn' && box >= 0) return `Left with box ${box + 1}`;
  return takenOutBy === null ? STATUS[status] : `Taken out by ${fighterName(view, takenOutBy)}`;
}

/** "1 Wound left, 2 Flesh Wounds", as far as the fighter's card is known. */
export function healthWords({ woundsLeft, woundsLost, fleshWounds }: FighterView): string[] {
  return [
    woundsLeft === null ? woundsLost > 0 && `${count(woundsLost, 'Wound')} lost` : `${count(woundsLeft, 'Wound')} left`,
    fleshWounds > 0 && count(fleshWounds, 'Flesh Wound'),
  ].filter((words) => words !== false);
}

interface Props {
  fighter: FighterView;
  /** The fighter's `statusWords`. */
  words: string;
  selected: boolean;
  /** What a tap does, when it doesn't select: "Credit". */
  offer: string | undefined;
  onTap: () => void;
  /** Undefined where this phone can't mark the fighter. */
  onReady: ((ready: boolean) => void) | undefined;
}

function ReadyMarker({ fighter: { name, ready }, onReady }: Pick<Props, 'fighter' | 'onReady'>): JSX.Element {
  const dot = ready ? 'border-[0.25em] border-tint/40 bg-tint bg-clip-padding' : '';
  return (
    <button
      type="button"
      class={`press key w-[2.75em] min-w-[44px]! flex-none! ${ready ? 'text-tint' : 'text-muted'}`}
      aria-label={`Ready: ${name}`}
      aria-pressed={ready}
      disabled={!onReady}
      onClick={() => onReady?.(!ready)}
    >
      <span class={`grid size-[1.3em] place-items-center rounded-full ${dot}`}>{!ready && <Check size="1.1em" />}</span>
      <span class="text-[0.7em]">{ready ? 'Ready' : 'Acted'}</span>
    </button>
  );
}

export function FighterCard({ fighter, words, selected, offer, onTap, onReady }: Props): JSX.Element {
  const { name, status, broken, ready, leader, champion, woundsLeft, woundsLost, fleshWounds } = fighter;
  const here = isOnTable(fighter);
  const conditions = [...(broken ? ['Broken'] : []), ...(here ? fighter.conditions.map(conditionName) : [])];
  const all = [words, ...conditions, ...(here ? healthWords(fighter) : [])].join(', ');
  const edge = selected
    ? 'outline-2 outline-ink'
    : offer
      ? 'outline-2 outline-tint outline-dashed'
      : here
        ? ''
        : 'outline-2 outline-raised';
  return (
    <li
      data-figures={`${name}: ${all}${ready ? ', Ready' : ''}`}
      class={`flex flex-wrap rounded-xl -outline-offset-2 leading-[1.05] font-bold ${edge} ${here ? 'bg-wash' : 'text-muted'}`}
    >
      <button
        type="button"
        class="press fighter-key"
        aria-label={offer ? `${offer}: ${name}` : `${name}: ${all}`}
        aria-pressed={selected}
        onClick={onTap}
      >
        <span class="text-[1.1em]">
          {leader && <Crown size="0.85em" class="mr-1 inline align-baseline text-tint" />}
          {champion && <Star size="0.8em" class="mr-1 inline align-baseline text-tint" />}
          {name}
        </span>
        <span class="flex flex-wrap gap-x-1.5 text-[0.8em] *:flex *:min-w-0 *:items-center *:gap-0.5">
          <span class={COLOURS[status]}>
            <StatusIcon status={status} /> <span class="min-w-0">{words}</span>
          </span>
          {here && (woundsLeft !== null || woundsLost > 0) && (
            <span>
              <Heart size="0.9em" fill="currentColor" /> {woundsLeft ?? `−${woundsLost}`}
            </span>
          )}
          {here && fleshWounds > 0 && (
            <span class="text-bad">
              <Droplet size="0.9em" fill="currentColor" /> {fleshWounds}
            </span>
          )}
          {conditions.map((each) => (
            <span key={each} class="rounded-full bg-warn px-1.5 text-page">
              {each}
            </span>
          ))}
        </span>
      </button>
      {here && <ReadyMarker fighter={fighter} onReady={onReady} />}
    </li>
  );
}
