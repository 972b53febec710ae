import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import type { View } from '../../../../machines/the-raid';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { BOX_HUE, sideHue } from '../table/look';
import { roleName } from '../wording/names';
import { contentsWords, fateWords } from '../wording/rewards';

/** The Victory Points, box by box. A box's contents show once the view has them. */
export function BoxList({ view }: { view: View }): JSX.Element | null {
  if (view.boxes.length === 0) return null;
  return (
    <Card title="Victory Points">
      <ol class="grid grid-cols-1 gap-3">
        {view.boxes.map((box, index) => (
          <li
            key={index}
            class="flex flex-wrap items-center gap-x-3"
            style={box.score.points > 0 ? sideHue(view, box.score.seat) : BOX_HUE}
          >
            <span class="tile grid size-11 flex-none place-items-center rounded-xl text-2xl font-bold">
              <span class="sr-only">Box </span>
              {index + 1}
            </span>
            <div class="min-w-20 flex-1 leading-tight">
              <p class="text-lg leading-tight font-bold">
                {box.contents ? (
                  contentsWords(box.contents)
                ) : (
                  <>
                    <Lock size={16} class="inline align-baseline" /> Sealed
                  </>
                )}
              </p>
              <p class="text-muted">{fateWords(box, view)}</p>
            </div>
            <p class="ml-auto flex-none text-right leading-tight">
              <span class="block text-xl font-bold">{box.score.points} VP</span>
              {box.score.points > 0 && (
                <span class="flex items-center justify-end gap-1 text-sm text-tint">
                  <SeatMark seat={box.score.seat} class="size-2.5" />
                  {roleName(view, box.score.seat)}
                </span>
              )}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
