import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { lazy } from '../../../ui/loading';
import { useSheets, type Sheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';

const FighterSheet = lazy(async () => (await import('./fighter-sheet')).FighterSheet);
const CardSheet = lazy(async () => (await import('./card-sheet')).CardSheet);
const GangSheet = lazy(async () => (await import('./gang-sheet')).GangSheet);
const RecruitSheet = lazy(async () => (await import('./recruit-sheet')).RecruitSheet);
const CorrectionsSheet = lazy(async () => (await import('./corrections-sheet')).CorrectionsSheet);
const DrawnCardSheet = lazy(async () => (await import('./drawn-card-sheet')).DrawnCardSheet);
const ManifestSheet = lazy(async () => (await import('./manifest/manifest-sheet')).ManifestSheet);

type Draw<Given extends unknown[] = []> = (onClose: () => void, ...given: Given) => JSX.Element | undefined;

export type TableSheets = Sheets<
  Record<'manifest' | 'recruit' | 'corrections' | 'drawnCard', Draw> &
    Record<'fighter' | 'card' | 'gang', Draw<[index: number]>>
>;

/** The sheets over the table, before the battle and during it. */
export function useTableSheets(play: Play<TheRaid>): TableSheets {
  const sheets: TableSheets = useSheets(
    {
      manifest: (onClose) => <ManifestSheet play={play} onClose={onClose} />,
      recruit: (onClose) => <RecruitSheet play={play} onClose={onClose} />,
      corrections: (onClose) => (
        <CorrectionsSheet play={play} onEdit={(index) => sheets.open('fighter', index)} onClose={onClose} />
      ),
      drawnCard: (onClose) => <DrawnCardSheet play={play} onClose={onClose} />,
      gang: (onClose, seat: number) => <GangSheet play={play} seat={seat} onClose={onClose} />,
      card: (onClose, index: number) =>
        play.view.fighters[index] && (
          <CardSheet play={play} index={index} onEdit={() => sheets.open('fighter', index)} onClose={onClose} />
        ),
      fighter: (onClose, index: number) =>
        play.view.fighters[index] && <FighterSheet play={play} index={index} onClose={onClose} />,
    },
    ['manifest', 'recruit'],
  );
  return sheets;
}
