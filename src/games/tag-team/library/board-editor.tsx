import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { check } from '../../../../machines/kit/check';
import { update } from '../../../../machines/kit/lists';
import { fail, type Result } from '../../../../machines/kit/result';
import { Board, FIGURE_LIMIT, type Track } from '../../../../machines/tag-team/boards/board';
import { flawWords } from '../../../match/flaw-words';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { roll } from '../../../ui/chance';
import { hue } from '../../../ui/hue';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { PiecesEditor } from './pieces-editor';
import { ownBoards, printedBoard } from './records';
import { TrackEditor } from './track-editor';

export function blankBoard(): Board {
  const track = { max: 10, floor: 0, ko: [0], stops: [], icons: [], temporaryPower: [] };
  const faces = [{ name: 'Fighter', track }];
  return { id: newId(), name: '', box: 'home-made', hue: roll(360), power: 1, faces, counters: [], tokens: [] };
}

/** A counter that caps HP starts one space above the track, so it grows and shrinks with it. */
function withTrack(board: Board, face: number, track: Track): Board {
  const top = Math.min(FIGURE_LIMIT, track.max + 1);
  return {
    ...board,
    faces: update(board.faces, face, (old) => ({ ...old, track })),
    counters: board.counters.map((counter) => (counter.capsHp ? { ...counter, max: top, start: top } : counter)),
  };
}

function checked(draft: Board, boards: readonly Board[]): Result<Board, string> {
  const name = draft.name.trim();
  if (!name) return fail('Give the Fighter a name.');
  if (boards.some((other) => other.id !== draft.id && other.name.toLowerCase() === name.toLowerCase())) {
    return fail(`There is already a Fighter called ${name}.`);
  }
  if ([...draft.counters, ...draft.tokens].some((piece) => !piece.name.trim())) {
    return fail('Give each counter and token a name.');
  }
  const bands = draft.faces.flatMap(({ track }) => track?.temporaryPower ?? []);
  if (bands.some(({ low, high }) => low > high)) return fail('A Temporary Power band ends above where it begins.');
  const faces = draft.faces.map((face, index) => (index === 0 && !draft.choosesFace ? { ...face, name } : face));
  const board = check(Board, { ...draft, name, faces });
  // The schema's own messages are for players; the path before them is not.
  return board.ok ? board : fail(`${flawWords(board.error)}.`);
}

interface Props {
  board: Board;
  boards: readonly Board[];
  onSave?: (board: Board) => void;
  onClose: () => void;
}

export function BoardEditor({ board, boards, onSave, onClose }: Props): JSX.Element {
  const [draft, setDraft] = useState(board);
  const [problem, setProblem] = useState('');
  const change = (part: Partial<Board>): void => setDraft({ ...draft, ...part });
  const printed = printedBoard(board.id);
  const stored = board !== printed && boards.some(({ id }) => id === board.id);

  function save(): void {
    const result = checked(draft, boards);
    if (!result.ok) return setProblem(result.error);
    ownBoards.put(board.id, result.value);
    onSave?.(result.value);
    onClose();
  }

  function remove(): void {
    ownBoards.remove(board.id);
    onClose();
    notify(printed ? `${printed.name} is as printed again.` : `${board.name} is deleted.`, {
      label: 'Undo',
      run: () => ownBoards.put(board.id, board),
    });
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button look="primary" large onClick={save}>
        Save board
      </Button>
    </>
  );

  return (
    <div class="contents" style={hue(draft.hue)}>
      <Sheet title={board.name ? `${board.name}’s board` : 'New Fighter'} footer={footer} onClose={onClose}>
        <TextField label="Name" value={draft.name} onInput={(name) => change({ name })} />
        <label class="flex items-center gap-3 text-lg">
          Colour
          <input
            type="range"
            max={360}
            value={draft.hue}
            class="h-11 min-w-0 flex-1 accent-accent"
            onInput={(event) => change({ hue: event.currentTarget.valueAsNumber })}
          />
        </label>
        <Stepper label="Base Power" value={draft.power} onChange={(power) => change({ power })} />
        <Stepper
          label="Partner’s extra Power"
          value={draft.partnerPower ?? 0}
          onChange={(partnerPower) => change({ partnerPower })}
        />
        {draft.faces.map(
          ({ name, track }, face) =>
            track && (
              <TrackEditor
                key={face}
                title={draft.faces.length > 1 ? `${name}: Health track` : 'Health track'}
                board={draft}
                track={track}
                onChange={(next) => setDraft(withTrack(draft, face, next))}
              />
            ),
        )}
        <PiecesEditor board={draft} onChange={change} />
        {stored && (
          <Button look="danger" onClick={remove}>
            {printed ? 'Go back to the printed board' : 'Delete this Fighter'}
          </Button>
        )}
      </Sheet>
    </div>
  );
}
