import type { JSX } from 'preact';
import { Box, Method, obstacle, owned, type Board, type Deal } from '../../../../machines/tag-team';
import { shuffled } from '../../../ui/chance';
import { dismiss } from '../../../ui/notices';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { count } from '../../../ui/words';
import { BOX_NAMES } from '../library/boards';
import { setBoxOwned } from '../library/records';
import { METHODS, obstacleWords } from '../wording/draft';

interface MethodProps {
  boards: readonly Board[];
  boxes: readonly Box[];
  onDeal: (deal: Deal) => void;
  onClose: () => void;
}

/** Which boxes the players own, and how they want to make teams from them. */
export function MethodSheet({ boards, boxes, onDeal, onClose }: MethodProps): JSX.Element {
  const fighters = owned(boards, boxes);

  function begin(method: Method): void {
    // Dismiss any Undo for the last draft, which would replace this one.
    dismiss();
    onDeal({ type: 'deal', method, deck: shuffled(fighters).map(({ id, box }) => ({ id, box })) });
  }

  return (
    <Sheet title="Team Building" onClose={onClose}>
      {Method.options.map((method) => {
        const [name, hint] = METHODS[method];
        const refusal = obstacle(method, fighters);
        return (
          <button
            key={method}
            type="button"
            disabled={refusal !== undefined}
            class={`rounded-2xl px-4 py-3 text-left ${refusal ? 'text-muted outline outline-line' : 'press bg-wash'}`}
            onClick={() => begin(method)}
          >
            <b class={`block text-xl leading-tight ${refusal ? '' : 'text-tint'}`}>{name}</b>{' '}
            {refusal ? obstacleWords(refusal) : hint}
          </button>
        );
      })}
      <h3 class="eyebrow pt-1 text-tint">Boxes you own</h3>
      {Box.options.map((box) => {
        const size = owned(boards, [box]).length;
        return (
          size > 0 && (
            <Toggle
              key={box}
              label={BOX_NAMES[box]}
              hint={count(size, 'Fighter')}
              checked={boxes.includes(box)}
              onChange={(owns) => setBoxOwned(box, owns)}
            />
          )
        );
      })}
    </Sheet>
  );
}
