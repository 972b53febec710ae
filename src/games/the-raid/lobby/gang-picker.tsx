import { FileUp, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_ID, type Gang } from '../../../../machines/the-raid/gang';
import { Button, LinkButton } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { count } from '../../../ui/words';
import { ImportSheet } from '../gangs/import-sheet';

function GangTile({ gang, onClick }: { gang: Gang; onClick: () => void }): JSX.Element {
  const living = gang.fighters.filter(({ dead }) => !dead);
  const recovering = living.filter(({ recovery }) => recovery).length;
  return (
    <button type="button" class="tile press grid grid-cols-1 gap-1 rounded-2xl p-3 text-left" onClick={onClick}>
      <span class="text-2xl leading-none font-bold">{gang.name}</span>{' '}
      <span>
        {count(living.length, 'fighter')}
        {recovering > 0 && `, ${recovering} in Recovery`} · Reputation {gang.reputation}
      </span>
    </button>
  );
}

interface Props {
  /** Names the seat: "first". */
  which: string;
  gangs: readonly Gang[];
  chosen: Gang | undefined;
  onPick: (id: string) => void;
}

/** A seat's saved gang, and the ways to change it or get one. */
export function GangPicker({ which, gangs, chosen, onPick }: Props): JSX.Element {
  const [open, setOpen] = useState<'list' | 'import'>();
  const close = (): void => setOpen(undefined);

  function pick({ id }: { id: string }): void {
    onPick(id);
    close();
  }

  const sources = (
    <div class="flex flex-wrap gap-2">
      <Button look="tinted" class="flex-auto" aria-label={`Import the ${which} gang`} onClick={() => setOpen('import')}>
        <FileUp size={18} /> Import
      </Button>
      <LinkButton href={`#/tools/${GAME_ID}/gangs`} class="flex-auto">
        <Pencil size={18} /> Make or edit
      </LinkButton>
    </div>
  );

  return (
    <>
      {chosen ? <GangTile gang={chosen} onClick={() => setOpen('list')} /> : sources}
      {chosen && <p class="-mt-2 text-sm text-muted">Tap the gang to change it.</p>}
      {open === 'list' && (
        <Sheet title={`Choose the ${which} gang`} footer={sources} onClose={close}>
          {gangs.map((gang) => (
            <GangTile key={gang.id} gang={gang} onClick={() => pick(gang)} />
          ))}
        </Sheet>
      )}
      {open === 'import' && <ImportSheet onSaved={pick} onClose={close} />}
    </>
  );
}
