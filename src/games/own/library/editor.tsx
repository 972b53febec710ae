import type { JSX } from 'preact';
import { GAME_ID, loadShelf, readDefinition, type Definition } from '../../../../machines/own';
import { newId } from '../../../storage/rows';
import { Button, SubmitButton } from '../../../ui/button';
import { useLoaded } from '../../../ui/loading';
import { navigate } from '../../../ui/navigation';
import { notify, withdrawOffer } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { useSheets } from '../../../ui/use-sheets';
import { faultWords } from '../wording/definition';
import { GAMES_PAGE, savedDefinitions } from './definitions';
import { BLANK, Draft, finished } from './draft';
import { Basics, Phases, Tracks } from './play-fields';
import { Preview } from './preview';
import { Fields, Lines, Tiebreaks } from './score-fields';

export const COPY_PAGE = `${GAMES_PAGE}/copy/`;

interface Props {
  /** Without them, it is a new game. */
  id?: string;
  saved?: Definition;
  /** The shelf game that a new one starts as. */
  copied?: { id: string; definition: Definition };
}

/** Nothing changes in the saved game until Save. Till then the draft waits on the device. */
export function Editor({ id, saved, copied }: Props): JSX.Element {
  const form = useForm(id ?? (copied ? `copy of ${copied.id}` : GAME_ID), 'draft', Draft);
  const draft = form.value ?? saved ?? copied?.definition ?? BLANK;
  const definition = finished(draft);
  const game = readDefinition(definition);
  const sheets = useSheets({
    preview: (onClose) => (
      <Sheet title="How it will play" onClose={onClose}>
        <Preview definition={definition} />
      </Sheet>
    ),
  });

  function save(): void {
    withdrawOffer();
    savedDefinitions.put(id ?? newId(), definition);
    form.discard();
    navigate(GAMES_PAGE, 'replace');
  }

  // A notice's Undo restores the whole draft, so it is withdrawn at the next change.
  function change(next: Definition): void {
    withdrawOffer();
    form.set(next);
  }

  function discard(): void {
    form.discard();
    notify('Your changes are discarded.', { label: 'Undo', run: () => form.set(draft) });
  }

  const footer = (
    <>
      <Problem>{!game.ok && faultWords(game.error, definition)}</Problem>
      <div class="grid grid-cols-2 gap-2">
        <Button large disabled={!game.ok} onClick={() => sheets.open('preview')}>
          Preview
        </Button>
        <SubmitButton large disabled={!game.ok} onClick={save}>
          Save
        </SubmitButton>
      </div>
    </>
  );
  const props = { draft, onChange: change };
  return (
    <Page
      title={saved ? 'Edit a game' : 'New game'}
      back={GAMES_PAGE}
      wide
      footer={footer}
      actions={form.value && <Button onClick={discard}>Discard</Button>}
    >
      <div class="split">
        <div class="stack">
          <Basics {...props} />
          <Phases {...props} />
          <Tracks {...props} />
          <Lines {...props} />
          <Tiebreaks {...props} />
          <details>
            <summary class="cursor-pointer p-3 text-lg text-muted">For formulas: all counted figures</summary>
            <Fields {...props} />
          </details>
        </div>
        <div class="pinned">{game.ok && <Preview definition={definition} />}</div>
      </div>
      {sheets.element}
    </Page>
  );
}

/** The editor on a copy of a shelf game, which is saved as a new game of the player's own. */
export function CopyEditor({ shelfId }: { shelfId: string }): JSX.Element | null {
  const shelf = useLoaded(loadShelf, []);
  if (!shelf) return null;
  const game = shelf.get(shelfId);
  if (game) return <Editor key={shelfId} copied={{ id: shelfId, definition: { ...game, name: `My ${game.name}` } }} />;
  return (
    <Page title="Copy a game" back={GAMES_PAGE}>
      <Problem>The shelf has no such game. Search for it on the home screen.</Problem>
    </Page>
  );
}
