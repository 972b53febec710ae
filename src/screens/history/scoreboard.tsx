import { Handshake, Pencil, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../machines/kit/lists';
import { sidesIn } from '../../../machines/kit/standing';
import { findGame } from '../../games/registry';
import type { SeatedMatch } from '../../players/people';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { numeral } from '../../ui/words';
import { endingWords, lengthWords, quantityWords, scoreUnit, sideNote, verdict, whenPlayed } from '../summary-words';

interface ScoreboardProps {
  summary: SeatedMatch;
  /** Has the names that the log uses, which a player may since have changed. */
  played: Summary;
  deleted: boolean;
  onSeat: (seat: number) => void;
}

export function Scoreboard({ summary, played, deleted, onSeat }: ScoreboardProps): JSX.Element {
  const { seats, sample, startedAt, minutes } = summary;
  const game = findGame(summary.game);
  const sides = sidesIn(summary);
  const facts = [
    deleted && 'Deleted',
    sample && 'Sample',
    quantityWords(summary),
    whenPlayed(summary, startedAt),
    minutes !== undefined && lengthWords(minutes),
  ].filter(Boolean);

  function player(seat: number): JSX.Element {
    const [{ name }, logged] = [at(seats, seat), at(played.seats, seat).name];
    return (
      <div key={seat} class="min-w-0">
        {sample ? (
          <p class="text-xl leading-tight font-bold">{name}</p>
        ) : (
          <Button
            look="quiet"
            class="max-w-full px-1! text-xl! text-inherit!"
            aria-label={`${name}: change player`}
            onClick={() => onSeat(seat)}
          >
            <span class="min-w-0">{name}</span> <Pencil size={16} />
          </Button>
        )}
        {name !== logged && (
          <p class="text-sm">
            ({logged} {summary.past ? 'at first' : 'in the log'})
          </p>
        )}
      </div>
    );
  }

  return (
    <section class="tile pinned rounded-3xl p-3 text-center tablet:py-10">
      <p class="text-xl leading-tight font-bold empty:hidden">{endingWords(summary.game, summary)?.sentence}</p>
      <h2 class="text-3xl leading-tight font-bold">{verdict(summary)}</h2>
      <p>{facts.join(' · ')}</p>
      <ul class="mt-2 flex flex-wrap gap-1.5 empty:hidden">
        {sides.map(({ seats: own, members, score, written, rank, outcome }) => (
          <li
            key={own[0]}
            class={`min-w-0 flex-1 rounded-2xl p-2 leading-tight ${sides.length === 3 ? 'basis-20' : 'basis-32'} ${rank === 1 ? 'bg-black/35' : 'bg-black/15'}`}
          >
            <p class="flex flex-wrap items-baseline justify-center gap-x-1.5 text-sm">
              {outcome === 'win' && <Trophy size={20} class="text-[#ffd76a]" />}
              {outcome === 'draw' && <Handshake size={20} class="text-[#ffd76a]" />}
              {score !== null && (
                <>
                  <span class="text-4xl leading-none font-bold">{numeral(score)}</span>{' '}
                  {scoreUnit(game, summary, score)}
                </>
              )}
              {score === null && <bdi class="min-w-0 text-xl font-bold empty:hidden">{written}</bdi>}
            </p>
            <div class={sides.length === 1 ? 'flex flex-wrap justify-center gap-x-3' : ''}>{own.map(player)}</div>
            <p>{sideNote(summary.game, { members })}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
