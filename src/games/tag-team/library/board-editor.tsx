import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { fail } from '../../../../machines/kit/result';
import {
  blankBoard,
  BoardChanges,
  checkBoard,
  GAME_ID,
  printedBoard,
  withTrack,
  type Board,
} from '../../../../machines/tag-team';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { roll } from '../../../ui/chance';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { notifyDeleted } from '../../deletion-notice';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { boardRules } from '../wording/board-text';
import { boardFaultWords } from '../wording/faults';
import { PiecesEditor, TrackEditor } from './board-fields';
import { BoardFace } from './boards';
import { EditorSheet } from './editor-sheet';
import { RuleList } from './explanations';
import { ownBoards } from './records';

const HUES = { Red: 27, Amber: 70, Green: 145, Teal: 195, Blue: 255, Purple: 310 };

/** The six colours, and the board's own if it is another. */
function coloursFor(own: number): { value: number; label: JSX.Element }[] {
  const hues = Object.values(HUES).includes(own) ? HUES : { 'Its own colour': own, ...HUES };
  return Object.entries(hues).map(([name, value]) => ({
    value,
    label: (
      <span class="tile size-[32px] rounded-full" style={hue(value)}>
        <span class="sr-only">{name}</span>
      </span>
    ),
  }));
}

interface Props {
  boards: readonly Board[];
  /** The board to edit; without one, a new Fighter is made. */
  id: string | undefined;
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function BoardEditor({ boards, id, onSaved, onClose }: Props): JSX.Element {
  const stored = boards.find((each) => each.id === id);
  const [blank] = useState(() => blankBoard(newId(), at(Object.values(HUES), roll(6) - 1)));
  const changes = useForm(stored?.id ?? GAME_ID, stored ? 'board' : 'new-board', BoardChanges);
  const board: Board = { ...(stored ?? blank), ...changes.value };
  const change = (part: Partial<Board>): void => changes.set({ ...(stored ? changes.value : board), ...part });
  const checked = checkBoard(board, boards);
  const printed = printedBoard(board.id);

  function remove(old: Board): void {
    ownBoards.remove(old.id);
    changes.discard();
    onClose();
    notifyDeleted(printed ? `${printed.name} is as printed again.` : `${old.name} is deleted.`, {
      label: 'Undo',
      run: () => ownBoards.put(old.id, old),
    });
  }

  const preview = (
    <>
      <BoardFace board={{ ...board, name: board.name || 'New Fighter' }} />
      {/* These rules appear and disappear with each edit, which on a phone would move the keys below them. */}
      <div class="hidden tablet:block">{checked.ok && <RuleList rules={boardRules(checked.value)} />}</div>
    </>
  );

  return (
    <EditorSheet
      title={stored ? `${stored.name}’s board` : 'New Fighter'}
      colour={board.hue}
      changes={changes}
      checked={checked.ok ? checked : fail(boardFaultWords(checked.error))}
      saveLabel="Save board"
      records={ownBoards}
      onSaved={(saved) => onSaved(saved.id)}
      onClose={onClose}
      preview={preview}
    >
      <TextField hideLabel placeholder="Name" label="Name" value={board.name} onInput={(name) => change({ name })} />
      <div class="[&_div]:gap-1 [&_label]:px-0">
        <Choice
          label="Colour"
          hideLabel
          options={coloursFor((stored ?? board).hue)}
          value={board.hue}
          onChange={(degrees) => change({ hue: degrees })}
        />
      </div>
      <Stepper label="Base Power" value={board.power} onChange={(power) => change({ power })} />
      <Stepper
        label="Partner’s extra Power"
        value={board.partnerPower ?? 0}
        onChange={(partnerPower) => change({ partnerPower })}
      />
      {board.faces.map(
        ({ name, track }, face) =>
          track && (
            <TrackEditor
              key={face}
              title={board.faces.length > 1 ? `${name}: Health track` : 'Health track'}
              board={board}
              track={track}
              onChange={(next) => change(withTrack(board, face, next))}
            />
          ),
      )}
      <PiecesEditor board={board} onChange={change} />
      {stored && stored !== printed && (
        <Button look="danger" onClick={() => remove(stored)}>
          {printed ? 'Go back to the printed board' : 'Delete this Fighter'}
        </Button>
      )}
    </EditorSheet>
  );
}
