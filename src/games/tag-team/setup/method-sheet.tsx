import type { JSX } from 'preact';
import { Box, type Board } from '../../../../machines/tag-team/boards/board';
import {
  deal,
  METHODS,
  obstacle,
  owned,
  type Method,
  type Obstacle,
  type TeamDraft,
} from '../../../../machines/tag-team/team-building/methods';
import { shuffled } from '../../../ui/chance';
import { dismiss } from '../../../ui/notices';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { count } from '../../../ui/words';
import { BOX_NAMES } from '../library/board-grid';

const WORDS: Record<Method, [name: string, hint: string]> = {
  standard: ['Standard Draft', 'Pick one in secret, swap hands, pick another.'],
  competitive: ['Competitive Draft', 'The same, but discard one before you swap.'],
  random: ['Random teams', 'Two Fighters each, at once.'],
};

function why(refusal: Obstacle): string {
  return refusal.code === 'one-box' ? 'Needs more than one box.' : `Needs at least ${refusal.needed} Fighters.`;
}

interface Props {
  boards: readonly Board[];
  boxes: readonly Box[];
  onOwn: (box: Box, owns: boolean) => void;
  onDeal: (draft: TeamDraft) => void;
  onClose: () => void;
}

/** Which boxes the players own, and how they want to make teams from them. */
export function MethodSheet({ boards, boxes, onOwn, onDeal, onClose }: Props): JSX.Element {
  const fighters = owned(boards, boxes);

  function begin(method: Method): void {
    // An offer to bring back the last draft would now replace this one.
    dismiss();
    const dealt = deal(method, fighters, shuffled);
    if (dealt.ok) onDeal(dealt.value);
  }

  return (
    <Sheet title="Team Building" onClose={onClose}>
      {METHODS.map((method) => {
        const [name, hint] = WORDS[method];
        const refusal = obstacle(method, fighters);
        return (
          <button
            key={method}
            type="button"
            disabled={refusal !== undefined}
            class={`rounded-2xl px-4 py-3 text-left ${refusal ? 'text-muted ring ring-line ring-inset' : 'press bg-wash'}`}
            onClick={() => begin(method)}
          >
            <b class={`block text-xl leading-tight ${refusal ? '' : 'text-tint'}`}>{name}</b>{' '}
            {refusal ? why(refusal) : hint}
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
              onChange={(owns) => onOwn(box, owns)}
            />
          )
        );
      })}
    </Sheet>
  );
}
