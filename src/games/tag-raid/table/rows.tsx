import { ArrowUpFromDot, Crosshair, Dices, Reply, StepForward, Worm, Wrench, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { canHit, type Aim, type Hit, type Target } from '../../../../machines/tag-raid';
import { Key } from '../../../table/keys';
import { nameOf } from '../wording/names';
import type { Table } from './amounts';
import { BeastTile, hueOf, MinerTile } from './tiles';

// Made once, so that a tap doesn't draw them again.
const HITS = {
  Hit: <Crosshair size="1.1em" />,
  'Hits back': <Reply size="1.1em" />,
  Event: <Zap size="1.1em" />,
  Beast: <Worm size="1.1em" />,
};

interface Props extends Table {
  changes: readonly number[];
  aim: Aim | undefined;
  onAim: (aim: Aim | undefined) => void;
  onOpen: (who: Target) => void;
  onDuel: (who: Target) => void;
  onNextOrder: () => void;
  onTools: (seat: number) => void;
}

/**
 * The MegaBeast, then the players in Timeline order, each with the hits that it can be part of now, and the dice.
 * With enlarged text the keys wrap under their tile.
 */
export function Rows({ play, changes, aim, onAim, onOpen, onDuel, onNextOrder, onTools }: Props): JSX.Element {
  const { view } = play;
  const { beast, active, miners, timeline } = view;

  function hitKey(word: keyof typeof HITS, from: Hit['from'], to: Target): JSX.Element {
    const chosen = aim?.from === from && aim.to === to;
    return (
      <Key
        caption={word}
        look={chosen ? 'primary' : 'tinted'}
        aria-label={`${word}: ${nameOf(view, from)} wounds ${nameOf(view, to)}`}
        aria-pressed={chosen}
        disabled={!canHit(view, { from, to })}
        onClick={() => onAim(chosen ? undefined : { from, to })}
      >
        {HITS[word]}
      </Key>
    );
  }

  function keys(who: Target): JSX.Element {
    if (who === 'beast' && !beast?.deployed) {
      return (
        <Key
          caption="Deploy"
          look="tinted"
          aria-label="Deploy the MegaBeast"
          onClick={() => play.submit({ type: 'deploy-beast', deployed: true })}
        >
          <ArrowUpFromDot size="1.1em" />
        </Key>
      );
    }
    if (who === active) {
      const { name, surplus } = at(miners, who);
      return (
        <>
          <Key class="flex-[2]!" caption="Next Order" onClick={onNextOrder}>
            <StepForward size="1.1em" />
          </Key>
          <Key
            look={surplus > 0 ? 'primary' : 'plain'}
            caption={surplus > 0 ? 'Discard' : 'Tools'}
            aria-label={`${name}’s Tools${surplus > 0 ? `: discard ${surplus}` : ''}`}
            onClick={() => onTools(who)}
          >
            <Wrench size="1.1em" />
          </Key>
        </>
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
        <Key
          caption="Roll"
          look="tinted"
          aria-label={`Roll against ${nameOf(view, who)}`}
          disabled={who === 'beast' && !beast?.wounds}
          onClick={() => onDuel(who)}
        >
          <Dices size="1.1em" />
        </Key>
      </>
    );
  }

  const rows: readonly Target[] = beast ? ['beast', ...timeline] : timeline;
  return (
    <ul class="grid flex-[999_1_auto] auto-rows-fr grid-cols-1 gap-[0.3em] [grid-area:rows] tablet:gap-2 sideways:basis-72">
      {rows.map((who) => (
        <li key={who} class="miner-row" style={hueOf(view, who)}>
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
          <div class="flex flex-[1_1_max(8.5rem,36%)] gap-0.5 contain-strict *:min-w-11! *:text-[1.05em]">
            {keys(who)}
          </div>
        </li>
      ))}
    </ul>
  );
}
