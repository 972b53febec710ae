import type { JSX } from 'preact';
import { Page } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import { BoardEditor } from './board-editor';
import { BoardGrid } from './board-grid';
import { useBoards } from './records';

export function FightersPage(): JSX.Element {
  const boards = useBoards();
  const sheets = useSheets(
    {
      board: (close, id?: string) => boards && <BoardEditor boards={boards} id={id} onSaved={close} onClose={close} />,
    },
    ['board'],
  );
  return (
    <Page title="Fighters">
      <p class="text-lg text-muted">If your board differs, tap it and put it right.</p>
      {boards && (
        <BoardGrid boards={boards} onPick={({ id }) => sheets.open('board', id)} onMake={() => sheets.open('board')} />
      )}
      <p class="text-muted">
        The rulebook prints no boards, so these were model-transcribed from pictures of them. Fights already begun keep
        the boards they started with.
      </p>
      {sheets.element}
    </Page>
  );
}
