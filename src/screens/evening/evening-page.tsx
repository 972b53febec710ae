import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { loadEvening } from '../../evening/load';
import { atTables, entrantsIn, type Pairing } from '../../evening/pairings';
import { pairingOf, pairingWith, type Progress } from '../../evening/progress';
import { changeEvening, evenings } from '../../evening/record';
import { findGame, openGame } from '../../games/registry';
import { BestOfChoice } from '../../games/series-choice';
import { revision } from '../../storage/revisions';
import { Button } from '../../ui/button';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { EVENINGS, navigate } from '../../ui/navigation';
import { OpenQuestions } from '../../ui/open-questions';
import { Page } from '../../ui/page';
import { Sheet } from '../../ui/sheet';
import { useSheets } from '../../ui/use-sheets';
import { Message } from '../message';
import { PictureButton } from '../share/picture-button';
import { when } from '../summary-words';
import { LeavingSheet } from './leaving-sheet';
import { NextMatch } from './next-match';
import { Matches, PairingSheet, Rounds } from './rounds';
import { StandingsTable } from './standings-table';
import { formatWords, headline, progressWords } from './words';

function Banner({ progress }: { progress: Progress }): JSX.Element {
  const { evening } = progress;
  return (
    <section class="tile grid gap-1 rounded-3xl p-3 text-center">
      <p class="eyebrow">{formatWords(evening)}</p>
      <h2 class="text-[min(2rem,11vw)] leading-none font-bold text-balance wrap-anywhere">{headline(progress)}</h2>
      <p>{[...progressWords(progress), when(evening.startedAt)].join(' · ')}</p>
    </section>
  );
}

/** It asks first, as History can restore a match but not an evening. */
function DeleteSheet({ id, noun, onClose }: { id: string; noun: string; onClose: () => void }): JSX.Element {
  function remove(): void {
    evenings.remove(id);
    navigate(EVENINGS, 'replace');
  }
  return (
    <Sheet title={`Delete the ${noun}?`} onClose={onClose}>
      <p class="text-lg">Its matches stay in History, but its standings can’t be brought back.</p>
      <Button look="danger" onClick={remove}>
        Delete it
      </Button>
      <Button look="primary" large onClick={onClose}>
        Keep it
      </Button>
    </Sheet>
  );
}

function Loaded({ progress }: { progress: Progress }): JSX.Element {
  const { id, evening, rounds, matches, isOver, isComplete } = progress;
  const isSeries = evening.format === 'series';
  const noun = isSeries ? 'series' : 'tournament';
  const sheets = useSheets({
    delete: (onClose) => <DeleteSheet id={id} noun={noun} onClose={onClose} />,
    leaving: (onClose) => <LeavingSheet progress={progress} onClose={onClose} />,
    pairing(onClose, entrants: number[]) {
      const pairing = pairingOf(progress, entrants);
      return pairing && <PairingSheet progress={progress} pairing={pairing} onClose={onClose} />;
    },
  });
  const open = (pairing: Pairing): void => sheets.open('pairing', entrantsIn(pairing));
  const [next, ...others] = isOver ? [] : atTables(rounds.flat());
  const uncounted = matches.filter(({ summary }) => !pairingWith(progress, summary));
  return (
    <Page
      title={evening.name}
      back={isOver ? EVENINGS : '#/'}
      wide
      style={hue((findGame(evening.game) ?? openGame).hue)}
    >
      <OpenQuestions records={evenings} id={id} />
      <div class="split">
        <div class="stack">
          <Banner progress={progress} />
          {next && (
            <div class="flex flex-wrap gap-2">
              <NextMatch progress={progress} pairing={next} />
            </div>
          )}
          {!isSeries && <StandingsTable progress={progress} />}
          <PictureButton
            picture={async () => (await import('../share/picture/evening-picture')).eveningPicture(progress)}
          />
          {others.length > 0 && <h2 class="eyebrow -mb-1 px-1 text-muted">At other tables</h2>}
          {others.map((pairing) => (
            <div key={entrantsIn(pairing).join()} class="flex flex-wrap gap-2">
              <NextMatch progress={progress} pairing={pairing} look="tinted" />
            </div>
          ))}
        </div>
        <div class="stack">
          {isSeries ? (
            <Matches matches={rounds.flat().flatMap((each) => each.matches)} />
          ) : (
            <Rounds progress={progress} onOpen={open} />
          )}
          {uncounted.length > 0 && <h2 class="eyebrow -mb-1 px-1 text-muted">Matches that don’t count</h2>}
          <Matches matches={uncounted} />
          {isSeries && (
            <BestOfChoice
              label="Length of the series"
              single={false}
              value={evening.bestOf}
              onChange={(bestOf) => changeEvening(id, () => ({ bestOf }))}
            />
          )}
          <div class="flex flex-wrap gap-2 *:flex-auto">
            {!isSeries && <Button onClick={() => sheets.open('leaving')}>Someone has left</Button>}
            {!isComplete && (
              <Button onClick={() => changeEvening(id, () => ({ ended: !isOver }))}>
                {isOver ? 'Play on' : 'Finish early'}
              </Button>
            )}
            <Button look="danger" onClick={() => sheets.open('delete')}>
              <Trash2 size={18} /> Delete the {noun}
            </Button>
          </div>
        </div>
      </div>
      {sheets.element}
    </Page>
  );
}

/** How an evening stands, and the way to its next match. */
export function EveningPage({ id }: { id: string }): JSX.Element | null {
  const progress = useLoaded(async () => (await loadEvening(id)) ?? null, [id, revision.value]);
  if (progress === undefined) return null;
  if (progress) return <Loaded progress={progress} />;
  return (
    <Message title="No such evening" back={EVENINGS}>
      It has been deleted, or was played on another phone.
    </Message>
  );
}
