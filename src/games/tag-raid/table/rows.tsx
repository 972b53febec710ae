import { ArrowUpFromDot, Crosshair, Reply, StepForward, Worm, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import type { Hit, Target } from '../../../../machines/tag-raid/order';
import type { Play } from '../../game';
import { nameOf } from '../wording/names';
import { Key } from './key';
import { hueOf } from './look';
import { BeastTile, MinerTile } from './tiles';

/** A hit that is waiting for its number of Wounds. */
export type Aim = Omit<Hit, 'wounds'>;

// Made once, so that a tap doesn't draw them again.
const HITS = { Hit: <Crosshair />, 'Hits back': <Reply />, Event: <Zap />, Beast: <Worm /> };

interface Props {
  play: Play<TagRaid>;
  changes: readonly number[];
  aim: Aim | undefined;
  onAim: (aim: Aim | undefined) => void;
  onOpen: (who: Target) => void;
}

/**
 * The MegaBeast, then the players in Timeline order, each with the two hits that it can be part of now.
 * With enlarged text the keys wrap under their tile.
 */
export function Rows({ play, changes, aim, onAim, onOpen }: Props): JSX.Element {
  const { view } = play;
  const { beast, active, miners, timeline } = view;

  function hitKey(word: keyof typeof HITS, from: Hit['from'], to: Target): JSX.Element {
    const chosen = aim?.from === from && aim.to === to;
    return (
      <Key
        icon={HITS[word]}
        look={chosen ? 'primary' : 'tinted'}
        aria-label={`${word}: ${nameOf(view, from)} wounds ${nameOf(view, to)}`}
        aria-pressed={chosen}
        disabled={(from === 'beast' || to === 'beast') && !beast?.fights}
        onClick={() => onAim(chosen ? undefined : { from, to })}
      >
        {word}
      </Key>
    );
  }

  function keys(who: Target): JSX.Element {
    if (who === 'beast' && !beast?.deployed) {
      return (
        <Key
          icon={<ArrowUpFromDot />}
          look="tinted"
          aria-label="Deploy the MegaBeast"
          onClick={() => play.submit({ type: 'deploy-beast', deployed: true })}
        >
          Deploy
        </Key>
      );
    }
    if (who === active) {
      return (
        <Key icon={<StepForward />} onClick={() => play.submit({ type: 'next-order' })}>
          Next Order
        </Key>
      );
    }
    return active === null ? (
      <>
        {hitKey('Event', 'event', who)}
        {who !== 'beast' && beast?.deployed && hitKey('Beast', 'beast', who)}
      </>
    ) : (
      <>
        {hitKey('Hit', active, who)}
        {hitKey('Hits back', who, active)}
      </>
    );
  }

  const rows: readonly Target[] = beast ? ['beast', ...timeline] : timeline;
  return (
    <ul class="grid flex-[999_1_auto] auto-rows-fr grid-cols-1 gap-[0.3em] landscape:basis-72">
      {rows.map((who) => (
        <li key={who} class="flex flex-wrap gap-1" style={hueOf(view, who)}>
          {who === 'beast' ? (
            beast && <BeastTile beast={beast} onOpen={() => onOpen(who)} />
          ) : (
            <MinerTile
              miner={at(miners, who)}
              active={who === active}
              change={changes[who] ?? 0}
              onOpen={() => onOpen(who)}
            />
          )}
          <div class="flex min-h-13 flex-[1_1_min(8.2em,34%)] gap-1 contain-strict">{keys(who)}</div>
        </li>
      ))}
    </ul>
  );
}
