import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { canUndo } from '../../backup/undo-import';
import { Button } from '../../ui/button';
import { hue } from '../../ui/hue';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { count } from '../../ui/words';
import { Imported, ImportPreview, UndoPreview } from './import-preview';
import { acceptImport, sendPart, startUndo } from './jobs';
import { changesAnything } from './plan-words';
import { transfer, transferOpen, type Transfer, type Unsent, type Working } from './transfer';

const finish = (): void => void (transfer.value = undefined);

function headline(shown: Transfer): string {
  switch (shown.stage) {
    case 'working':
      return `${shown.label}…`;
    case 'preview':
      return 'Ready to import';
    case 'imported':
      return 'Imported';
    case 'undoing':
      return canUndo(shown.undoing) ? 'Undo this import?' : 'This import can’t be undone';
    case 'unsent':
      return 'The backup isn’t saved yet';
    default:
      return shown.title;
  }
}

function Bar({ working }: { working: Working }): JSX.Element {
  return <progress aria-label={working.label} max={100} value={working.percent} class="progress-bar" />;
}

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

/** The sheet's content, and its buttons with the main one last. */
function partsOf(shown: Transfer): [body: JSX.Element, buttons: JSX.Element] {
  const main = (label: string, onClick: () => void): JSX.Element => (
    <Button look="primary" large class="flex-[3_auto]" onClick={onClick}>
      {label}
    </Button>
  );
  const other = (label: string, onClick: (() => void) | undefined): JSX.Element => (
    <Button large class="flex-auto" disabled={!onClick} onClick={onClick}>
      {label}
    </Button>
  );
  switch (shown.stage) {
    case 'working':
      return [<Bar working={shown} />, other('Cancel', shown.cancel)];
    case 'preview': {
      const plan = shown.comparison.plan(shown.identities);
      const choice = (
        <>
          {other('Cancel', finish)}
          {main('Import', () => void acceptImport(shown))}
        </>
      );
      return [<ImportPreview preview={shown} plan={plan} />, changesAnything(plan) ? choice : main('Done', finish)];
    }
    case 'imported':
      return [
        <Imported name={shown.name} plan={shown.plan} />,
        <>
          {other('Undo', () => void startUndo())}
          {main('Done', finish)}
        </>,
      ];
    case 'undoing': {
      const choice = (
        <>
          {other('Keep it', finish)}
          {main('Undo the import', () => void startUndo(true))}
        </>
      );
      return [<UndoPreview undoing={shown.undoing} />, canUndo(shown.undoing) ? choice : main('Done', finish)];
    }
    case 'unsent':
      return [<Parts unsent={shown} />, other('Discard it', finish)];
    default:
      return [<Problem>{shown.cause}</Problem>, main('Done', finish)];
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

  if (transferOpen.value) {
    const [body, buttons] = partsOf(shown);
    return (
      <Sheet title={headline(shown)} onClose={close} footer={<div class="flex flex-wrap gap-2">{buttons}</div>}>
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
        <strong class="leading-none">{headline(shown)}</strong>
        {shown.stage === 'working' && <Bar working={shown} />}
      </div>
      {shown.stage === 'working' ? (
        <Button disabled={!shown.cancel} onClick={shown.cancel}>
          Cancel
        </Button>
      ) : (
        <Button look="primary" onClick={() => (transferOpen.value = true)}>
          Show
        </Button>
      )}
      {shown.stage === 'imported' && <Button onClick={finish}>Done</Button>}
    </aside>
  );
}
