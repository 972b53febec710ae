import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { useSheets } from '../../../ui/use-sheets';
import { ImportSheet } from '../library/import-sheet';
import { GangPicker } from './gang-picker';
import { WHICH } from './side-card';
import type { Sides } from './use-sides';

interface GangSheets {
  readonly open: (sheet: 'pick' | 'import', seat: number) => void;
  readonly element: ComponentChildren;
}

/** The sheets that give a seat a saved gang. */
export function useGangSheets(setup: Sides | undefined, onPicked?: () => void): GangSheets {
  function pick(seat: number, gangId: string): void {
    setup?.pick(seat, gangId);
    onPicked?.();
    sheets.close();
  }

  const sheets = useSheets(
    {
      pick: (onClose, seat: number): JSX.Element => (
        <GangPicker
          which={at(WHICH, seat)}
          gangs={setup?.gangs ?? []}
          campaigns={setup?.campaigns ?? []}
          opponent={setup?.sides[1 - seat]?.roster}
          onPick={(id) => pick(seat, id)}
          onImport={() => sheets.open('import', seat)}
          onClose={onClose}
        />
      ),
      import: (onClose, seat: number): JSX.Element => (
        <ImportSheet name={`import-${seat}`} onSaved={(id) => pick(seat, id)} onClose={onClose} />
      ),
    },
    ['import'],
  );
  return { open: (sheet, seat) => sheets.open(sheet, seat), element: sheets.element };
}
