import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import {
  CORPORATIONS,
  Source,
  type EndReason,
  type MinerView,
  type TagRaid,
  type View,
} from '../../../../machines/tag-raid';
import { hue } from '../../../ui/hue';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { count, signed } from '../../../ui/words';
import type { Play } from '../../game';
import { namesOf } from '../wording/names';
import { SOURCES } from '../wording/sources';

function reasonWords(view: View, reason: EndReason): string {
  if (reason.why === 'target-reached') return `${namesOf(view, reason.seats)} reached ${count(view.target, 'Unit')}.`;
  if (reason.why === 'last-event') return 'The last Event was drawn.';
  const name = view.beast?.card.name;
  return `${name === 'MegaBeast' ? 'The MegaBeast' : name} was killed.`;
}

/** How a tie on Units was decided. */
export function tiebreak(view: View): string[] {
  const tied = view.tiedOnUnits.map((seat) => at(view.miners, seat));
  if (tied.length === 0 || view.step === 'abandoned' || view.step === 'declared') return [];
  const drawn = tied.filter(({ rank }) => rank === 1).length > 1;
  return [
    `${namesOf(view, view.tiedOnUnits)} tied on ${count(at(tied, 0).total, 'Unit')}, so T-Bezoar decides: ${tied.map(({ name, held }) => `${name} ${held.bezoar}`).join(', ')}.${drawn ? ' That ties too, so the match is a draw.' : ''}`,
  ];
}

function story(view: View): string[] {
  if (view.step === 'abandoned') return ['The players stopped with no result.'];
  if (view.step === 'declared') return ['The players chose the result.'];
  return view.ending.map((reason) => reasonWords(view, reason));
}

function Ledger({ miner: { seat, name, tag, total, held, ledger } }: { miner: MinerView }): JSX.Element {
  return (
    <section
      aria-label={`${name}’s Units`}
      class="rounded-2xl bg-wash p-3"
      style={hue(CORPORATIONS[tag.corporation].hue)}
    >
      <h3 class="flex flex-wrap items-center gap-x-2 text-xl font-bold text-tint">
        <SeatMark seat={seat} /> <span class="min-w-20 flex-1">{name}</span> {count(total, 'Unit')}
      </h3>
      <p class="text-muted">
        {held.teseum} Teseum, {held.bezoar} T-Bezoar
      </p>
      {Source.options.map((source) => {
        const amount = ledger[source];
        return amount ? (
          <p key={source} class="flex flex-wrap justify-between gap-x-2 text-lg">
            {SOURCES[source]} <b class={amount < 0 ? 'text-bad' : ''}>{signed(amount)}</b>
          </p>
        ) : null;
      })}
    </section>
  );
}

export function Outcome({ play: { view } }: { play: Play<TagRaid> }): JSX.Element {
  return (
    <>
      <Card title={view.round ? `Ended in Round ${view.round}` : 'Ended before Round 1'}>
        {story(view).map((line) => (
          <p key={line} class="text-lg leading-tight">
            {line}
          </p>
        ))}
      </Card>
      <Card title="Where the Units came from">
        {view.miners
          .toSorted((a, b) => a.rank - b.rank)
          .map((miner) => (
            <Ledger key={miner.seat} miner={miner} />
          ))}
      </Card>
    </>
  );
}
