import type { JSX } from 'preact';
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
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Stepper } from '../../../ui/stepper';
import { DiceFigures, FuryPlaces } from '../library/card-fields';
import { useLibrary } from '../library/use-library';
import { FIGURES } from '../wording/names';
import type { Table } from './amounts';

/** Corrects a card for this match. The cause may be a Tool, so the saved card changes only if the players ask. */
export function CardPage({ play, target }: Table & { target: Target }): JSX.Element | null {
  const library = useLibrary();
  const { view, sample } = play;
  const party = library && matchParties(view, library, sample).find(({ inMatch }) => inMatch?.target === target);
  if (!library || !party) return null;
  const { name, card, figures } = party;
  const wounds = figures.wounds ?? 1;
  const beast = target === 'beast' ? view.beast?.card : undefined;
  const record = card.kind === 'tag' ? savedTag(library, card.id) : savedBeast(library, card.id);
  const furyDiffers = 'fury' in record && String(ascending(record.fury)) !== String(ascending(beast?.fury ?? []));
  const differs = furyDiffers || JSON.stringify(figuresOf(record)) !== JSON.stringify(figures);
  const correct = (change: Figures, fury?: number[]): unknown =>
    play.submit({ type: 'correct-card', target, figures: change, ...(fury && { fury }) });

  function remember(): void {
    // A MegaBeast that has no record here gets a new one, with the match's copy of its name.
    const isNew = beast && !library?.beasts.has(card.id);
    const rest = beast && { fury: beast.fury, ...(isNew && { name, formerId: card.id }) };
    library?.editCard(isNew ? { kind: 'beast', id: newId() } : card, (saved) => ({
      ...withFigures(saved, figures),
      ...rest,
    }));
    notify('Later matches will start with these figures.');
  }

  return (
    <>
      <Stepper
        label={FIGURES.wounds}
        hint="Lost Wounds stay lost"
        min={Math.max(1, ...(beast?.fury ?? []))}
        value={wounds}
        onChange={(value) => correct({ wounds: value })}
      />
      <DiceFigures owner={name} figures={figures} onChange={correct} />
      {beast && <FuryPlaces wounds={wounds} fury={beast.fury} onChange={(fury) => correct({}, fury)} />}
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
