import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { canUndo } from '../../backup/undo-import';
import { Button } from '../../ui/button';
import { hue } from '../../ui/hue';
import { route } from '../../ui/navigation';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { count } from '../../ui/words';
import { Imported, ImportPreview, UndoPreview } from './import-preview';
import { acceptImport, resumePreview, sendPart, startUndo } from './jobs';
import { changesAnything } from './plan-words';
import { discardPreview, nameOf, transfer, transferOpen, type Transfer, type Unsent } from './transfer';

const finish = (): void => void (transfer.value = undefined);

function Parts({ unsent }: { unsent: Unsent }): JSX.Element {
  const { files, left, matches } = unsent;
  return (
    <>
      <p class="text-lg leading-snug">
        It holds {count(matches, 'match', 'matches')} in {count(files.length, 'file')}, and counts as made once{' '}
        {files.length > 1 ? 'each one' : 'that'} is saved.
      </p>
      {left.map((file) => (
        <Button key={file.name} look="primary" large onClick={() => void sendPart(unsent, file)}>
          {files.length > 1 ? `Save part ${files.indexOf(file) + 1} of ${files.length}` : 'Save the backup'}
        </Button>
      ))}
    </>
  );
}

type Action = readonly [label: string, run: (() => void) | undefined];

const DONE: Action = ['Done', finish];

function cancelImport(): void {
  discardPreview();
  finish();
}

/** What the sheet shows at one stage, with its main button and the other one. */
function partsOf(shown: Transfer): { title: string; body: JSX.Element; main?: Action; other?: Action } {
  switch (shown.stage) {
    case 'working': {
      const body = <progress aria-label={shown.label} max={100} value={shown.percent} class="progress-bar" />;
      return { title: `${shown.label}…`, body, other: ['Cancel', shown.cancel] };
    }
    case 'waiting': {
      const body = <p class="text-muted">{nameOf(shown.files)}</p>;
      const main: Action = ['Show', () => void resumePreview(shown)];
      return { title: 'An import is waiting', body, main, other: ['Cancel', cancelImport] };
    }
    case 'preview': {
      const plan = shown.comparison.plan(shown.identities);
      const parts = { title: 'Ready to import', body: <ImportPreview preview={shown} plan={plan} /> };
      if (!changesAnything(plan)) return { ...parts, title: 'Nothing to import', main: DONE };
      return { ...parts, main: ['Import', () => void acceptImport(shown)], other: ['Cancel', cancelImport] };
    }
    case 'imported':
      return { title: 'Imported', body: <Imported {...shown} />, main: DONE, other: ['Undo', () => void startUndo()] };
    case 'undoing': {
      const body = <UndoPreview undoing={shown.undoing} />;
      if (!canUndo(shown.undoing)) return { title: 'This import can’t be undone', body, main: DONE };
      const main: Action = ['Undo the import', () => void startUndo(true)];
      return { title: 'Undo this import?', body, main, other: ['Keep it', finish] };
    }
    case 'unsent':
      return { title: 'The backup isn’t saved yet', body: <Parts unsent={shown} />, other: ['Discard it', finish] };
    default:
      return { title: shown.title, body: <Problem>{shown.cause}</Problem>, main: DONE };
  }
}

/** A backup or an import, as a sheet. Closed, it becomes a strip above every screen, so no work or failure is hidden. */
export function TransferView({ shown }: { shown: Transfer }): JSX.Element {
  const over = shown.stage === 'imported' || shown.stage === 'failed' || shown.stage === 'undoing';
  const close = over ? finish : (): void => void (transferOpen.value = false);
  // Any other sheet goes with its screen.
  useEffect(() => {
    const leave = (): unknown => transferOpen.peek() && close();
    addEventListener('hashchange', leave);
    return () => removeEventListener('hashchange', leave);
  }, [over]);
  // A reload comes back to the preview. On any other screen it waits, as reading a large file again takes a while.
  useEffect(() => {
    if (shown.stage === 'waiting' && shown.route === route.peek()) void resumePreview(shown);
  }, []);

  const { title, body, main, other } = partsOf(shown);
  if (transferOpen.value) {
    const footer = (
      <div class="flex flex-wrap gap-2">
        {other && (
          <Button large class="flex-auto" disabled={!other[1]} onClick={other[1]}>
            {other[0]}
          </Button>
        )}
        {main && (
          <Button look="primary" large class="flex-[3_auto]" onClick={main[1]}>
            {main[0]}
          </Button>
        )}
      </div>
    );
    return (
      <Sheet title={title} onClose={close} footer={footer}>
        {body}
      </Sheet>
    );
  }
  return (
    <aside
      aria-label="Backup and import"
      class="strip snug flex-none bg-wash py-0.5 pr-1 pl-3"
      style={hue(shown.stage === 'failed' ? 25 : 240)}
    >
      <div class="grid min-w-0 flex-1 gap-1">
        <strong class="leading-none">{title}</strong>
        {shown.stage === 'working' && body}
      </div>
      {shown.stage === 'working' ? (
        <Button disabled={!shown.cancel} onClick={shown.cancel}>
          Cancel
        </Button>
      ) : (
        <Button look="primary" onClick={shown.stage === 'waiting' ? main?.[1] : () => (transferOpen.value = true)}>
          Show
        </Button>
      )}
      {shown.stage === 'imported' && <Button onClick={finish}>Done</Button>}
    </aside>
  );
}
