import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blankGang, type Gang } from '../../../../machines/the-raid/gang';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { navigate, route } from '../../../ui/navigation';
import { notify } from '../../../ui/notices';
import { Card, Page } from '../../../ui/page';
import { useByName } from '../../../ui/use-records';
import { savedGangs } from '../stored';
import { GangEditor } from './gang-editor';
import { ImportSheet } from './import-sheet';
import { gangLine } from './words';

const LIST = '#/tools/the-raid/gangs';

function add(): void {
  const id = newId();
  savedGangs.put(id, blankGang(id, 'New gang'));
  navigate(`${LIST}/${id}`);
}

function remove(gang: Gang): void {
  savedGangs.remove(gang.id);
  notify(`Deleted ${gang.name}.`, { label: 'Undo', run: () => savedGangs.put(gang.id, gang) });
}

/** The saved gangs, or the editor of the one whose id ends the address. */
export function GangsPage(): JSX.Element | null {
  const gangs = useByName(savedGangs);
  const [importing, setImporting] = useState(false);
  if (!gangs) return null;
  const open = gangs.find(({ id }) => route.value === `${LIST}/${id}`);
  if (open) return <GangEditor gang={open} gangs={gangs} back={LIST} />;

  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <Button large onClick={add}>
        New gang
      </Button>
      <Button large look="primary" onClick={() => setImporting(true)}>
        Import
      </Button>
    </div>
  );
  return (
    <Page title="Gangs" footer={footer}>
      {gangs.length === 0 && (
        <Card title="No gangs yet">
          <p class="text-lg">
            A saved gang carries its fighters, Stash and Reputation from one battle to the next. Type one in, paste a
            list, or import a CSV or YakTribe file. A one-off battle needs none.
          </p>
        </Card>
      )}
      {gangs.map((gang) => (
        <div key={gang.id} class="flex items-center rounded-3xl bg-surface pr-2">
          <a href={`${LIST}/${gang.id}`} class="min-w-0 flex-1 rounded-3xl p-4">
            <span class="block text-2xl leading-tight font-bold">{gang.name}</span>
            <span class="text-muted">{gangLine(gang)}</span>
          </a>
          <Button look="quiet" aria-label={`Delete ${gang.name}`} onClick={() => remove(gang)}>
            <Trash2 size={20} />
          </Button>
        </div>
      ))}
      {importing && <ImportSheet onSaved={({ id }) => navigate(`${LIST}/${id}`)} onClose={() => setImporting(false)} />}
    </Page>
  );
}
