import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../../machines/tag-team/boards/board';
import { Page } from '../../../ui/page';
import { BoardEditor, blankBoard } from './board-editor';
import { BoardGrid } from './board-grid';
import { useBoards } from './records';

export function FightersPage(): JSX.Element {
  const boards = useBoards();
  const [editing, setEditing] = useState<Board>();
  return (
    <Page title="Fighters">
      <p class="text-lg text-muted">If your board differs, tap it and put it right.</p>
      {boards && <BoardGrid boards={boards} onPick={setEditing} onMake={() => setEditing(blankBoard())} />}
      <p class="text-muted">
        The rulebook prints no boards, so these were model-transcribed from pictures of them. Fights already begun keep
        the boards they started with.
      </p>
      {editing && boards && <BoardEditor board={editing} boards={boards} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
