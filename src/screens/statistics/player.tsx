import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Person } from '../../players/people';
import type { Register } from '../../statistics/register';
import { headToHead, played, winRate, withPartners, type Results } from '../../statistics/statistics';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { Facts, type Fact } from './facts';
import type { Entrant } from './orders';
import { Tallies } from './ranking';
import { RenameForm } from './rename-form';
import { amount, expectedWords, percent, resultWords } from './words';

export const RENAME = 'Rename, merge or separate';

function rateFact(label: string, results: Results): Fact | undefined {
  const rate = winRate(results);
  const detail = [resultWords(results), expectedWords(results)].filter(Boolean).join('\n');
  return rate === undefined ? undefined : { label, figure: percent(rate), detail };
}

interface Props {
  player: Entrant;
  /** The matches that the page is counting. */
  matches: readonly Summary[];
}

/** How one player has done: in all, against each opponent and with each partner. */
export function PlayerResults({ player, matches }: Props): JSX.Element {
  const { id, name, plays, versus, together, longest, current } = player;
  const hasResults = played(versus) + played(together) > 0;
  const [rivals, partners] = useMemo(
    () => [headToHead(matches, id), withPartners(matches, id)] as const,
    [matches, id],
  );
  return (
    <>
      <Facts
        facts={[
          rateFact('Win rate', versus),
          rateFact('Co-op and solo', together),
          hasResults
            ? { label: 'Longest streak', figure: amount(longest), detail: `Current: ${amount(current)}` }
            : { label: 'Plays', figure: amount(plays) },
        ]}
      />
      <Tallies title="Head to head" tallies={rivals} nameOf={(rival) => `${name} v ${rival}`} />
      <Tallies title="Together" tallies={partners} nameOf={(partner) => `${name} with ${partner}`} />
    </>
  );
}

interface SheetProps extends Props {
  person: Person;
  register: Register;
  /** Narrows the page to this player. Where it is narrowed already, the sheet only renames. */
  onOnly: (() => void) | undefined;
  onClose: () => void;
}

export function PlayerSheet({ player, matches, onOnly, ...props }: SheetProps): JSX.Element {
  const [renames, setRenames] = useState(!onOnly || player.plays === 0);
  const footer = (
    <div class="flex flex-wrap gap-2 *:flex-auto">
      <Button look="tinted" onClick={onOnly}>
        Only their plays
      </Button>
      <Button onClick={() => setRenames(true)}>{RENAME}</Button>
    </div>
  );
  return (
    <Sheet title={player.name} onClose={props.onClose} footer={!renames && footer}>
      {renames ? <RenameForm {...props} /> : <PlayerResults player={player} matches={matches} />}
    </Sheet>
  );
}
