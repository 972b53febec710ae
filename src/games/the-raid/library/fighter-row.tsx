import type { JSX } from 'preact';
import { captorOf, Characteristic, RANKS, type Fighter, type Gang } from '../../../../machines/the-raid';
import { Statline } from '../table/statline';
import { RANK_NAMES } from '../wording/cards';
import { fighterLine, marksLine } from '../wording/gangs';

/** A fighter in their gang's list. A tap anywhere on it opens their card. */
export function FighterRow({
  gang,
  fighter,
  onClick,
}: {
  gang: Gang;
  fighter: Fighter;
  onClick: () => void;
}): JSX.Element {
  const captor = fighter.captured && captorOf(gang, fighter.id);
  const hasProfile = Characteristic.options.some((each) => fighter[each] !== null);
  return (
    <div class="press relative min-h-14 rounded-2xl bg-wash px-3 py-1.5">
      <button
        type="button"
        class="flex w-full cursor-pointer flex-wrap items-baseline gap-x-2 text-left after:absolute after:inset-0"
        onClick={onClick}
      >
        <span class={`min-w-0 text-xl font-bold ${fighter.dead ? 'text-muted line-through' : ''}`}>{fighter.name}</span>
        {RANKS.map(
          (rank) =>
            fighter[rank] && (
              <span key={rank} class="eyebrow text-tint">
                {RANK_NAMES[rank]}
              </span>
            ),
        )}
        <span class="eyebrow ml-auto text-warn">{marksLine(fighter)}</span>
        <span class="w-full text-muted">
          {fighterLine(fighter)}
          {captor && ` · Held by ${captor.name}`}
        </span>
        {fighter.note && <span class="w-full text-sm whitespace-pre-line text-muted">{fighter.note}</span>}
      </button>
      {!fighter.dead && hasProfile && <Statline profile={fighter} class="py-1" />}
    </div>
  );
}
