import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ascending } from '../../../../machines/kit/lists';
import {
  figuresOf,
  matchParties,
  savedBeast,
  savedTag,
  withFigures,
  type Figures,
  type Target,
} from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { notify } from '../../../ui/notices';
import { Stepper } from '../../../ui/stepper';
import { DiceFigures, FuryPlaces } from '../library/card-fields';
import { useLibrary } from '../library/use-library';
import { FIGURES } from '../wording/names';
import { revise, type Table } from './amounts';
import { CorrectionResult } from './correction';

const SINCE = [
  { value: true, label: 'It was wrong all along' },
  { value: false, label: 'It changes from now on' },
];

/** Corrects a card for this match, or changes it as a Tool might. The saved card changes only if the players ask. */
export function CardPage({ play, target }: Table & { target: Target }): JSX.Element | null {
  const library = useLibrary();
  const [wasWrong, setWasWrong] = useState(true);
  const { view, sample } = play;
  const party = library && matchParties(view, library, sample).find(({ inMatch }) => inMatch?.target === target);
  if (!library || !party) return null;
  const { name, card, figures } = party;
  const wounds = figures.wounds ?? 1;
  const beast = target === 'beast' ? view.beast?.card : undefined;
  const record = card.kind === 'tag' ? savedTag(library, card.id) : savedBeast(library, card.id);
  const furyDiffers = 'fury' in record && String(ascending(record.fury)) !== String(ascending(beast?.fury ?? []));
  const differs = furyDiffers || JSON.stringify(figuresOf(record)) !== JSON.stringify(figures);
  function correct(changed: Figures, fury?: number[]): void {
    const change = { target, figures: changed, ...(fury && { fury }) };
    if (wasWrong) revise(play, { kind: 'card', ...change });
    else play.submit({ type: 'correct-card', ...change });
  }

  function remember(): void {
    library?.editInPlay(card, beast, (saved) => ({
      ...withFigures(saved, figures),
      ...(beast && { fury: beast.fury }),
    }));
    notify('Later matches will start with these figures.');
  }

  return (
    <>
      <Choice label="Why the card changes" hideLabel options={SINCE} value={wasWrong} onChange={setWasWrong} />
      <Stepper
        label={FIGURES.wounds}
        hint={wasWrong ? 'Every Order is worked out again' : 'Lost Wounds stay lost'}
        min={Math.max(1, ...(beast?.fury ?? []))}
        value={wounds}
        onChange={(value) => correct({ wounds: value })}
      />
      <DiceFigures owner={name} figures={figures} onChange={correct} />
      {beast && <FuryPlaces wounds={wounds} fury={beast.fury} onChange={(fury) => correct({}, fury)} />}
      <CorrectionResult play={play} />
      <p class="text-muted">
        {differs && !sample ? 'This match differs from the saved card.' : 'A change here counts for this match.'}
      </p>
      {sample || (
        <Button look="tinted" disabled={!differs} onClick={remember}>
          Save the card for later matches
        </Button>
      )}
    </>
  );
}
