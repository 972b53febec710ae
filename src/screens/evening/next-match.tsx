import { Play, Settings2, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { entrantsIn, type Pairing } from '../../evening/pairings';
import type { EveningMatch, Progress } from '../../evening/progress';
import { findGame } from '../../games/registry';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import type { Beginning } from '../new-match';
import { playedAs } from '../summary-words';
import { playPairing, prepare, setupRoute, unfinishedIn } from './start';
import { pairingName } from './words';

interface Props extends Pick<Beginning, 'how' | 'onBegun'> {
  progress: Progress;
  pairing: Pairing<EveningMatch>;
  look?: 'primary' | 'tinted' | 'plain';
  /** Is given the move, to make at once or after a question. */
  leave?: (go: () => void) => void;
}

/** The buttons that start or resume a pairing's match. The first says what each side will play as. They wrap in a row. */
export function NextMatch({
  progress,
  pairing,
  look = 'primary',
  how = 'push',
  leave = (go) => go(),
  onBegun,
}: Props): JSX.Element {
  const { game, format } = progress.evening;
  const playing = unfinishedIn(pairing);
  const prepared = useLoaded(async () => (playing ? undefined : prepare(progress, pairing)), [progress, pairing]);
  const roles = (playing?.summary ?? prepared?.standing)?.seats.map(
    ({ name, tags }) => tags.length > 0 && `${name}: ${playedAs(game, tags)}`,
  );
  const hasDraft = findGame(game)?.hasDraft;
  const isUndrafted =
    hasDraft &&
    entrantsIn(pairing).some((entrant) =>
      progress.matches.every(({ summary, sides }) => summary.past || !sides.includes(entrant)),
    );
  const number = pairing.matches.filter(({ status }) => status === 'finished').length + 1;
  const what =
    format === 'series'
      ? `match ${number}`
      : `${pairingName(progress, pairing)}${number > 1 ? `, match ${number}` : ''}`;
  const play = (): void =>
    void playPairing(progress, pairing, { how, onBegun }).catch((error: unknown) =>
      notify(`The match didn’t open. ${String(error)}`),
    );

  function openSetup(): void {
    navigate(setupRoute(progress, pairing, hasDraft), how);
  }

  return (
    <>
      <Button look={look} large class="basis-full flex-col gap-0.5! py-2" onClick={() => leave(play)}>
        <span class="flex max-w-full items-center gap-2">
          <Play size={20} fill="currentColor" />
          <span class="min-w-0 wrap-anywhere">
            {playing ? 'Resume' : 'Start'} {what}
          </span>
        </span>
        {/* Teams that are drafted always show, so their room is kept while they load. */}
        <span class={`grid text-base leading-tight font-medium wrap-anywhere ${hasDraft ? 'min-h-[2lh]' : ''}`}>
          {roles?.map((role, seat) => role && <span key={seat}> {role}</span>)}
        </span>
      </Button>
      {!playing && (
        <Button look={isUndrafted ? 'tinted' : 'plain'} class="flex-auto" onClick={() => leave(openSetup)}>
          {hasDraft ? <Shuffle size={18} /> : <Settings2 size={18} />}{' '}
          {isUndrafted ? 'Draft your own teams' : hasDraft ? 'New draft' : 'Change the setup'}
        </Button>
      )}
    </>
  );
}
