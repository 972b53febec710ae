import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { TREE_ACTIONS, type TagTeam, type TreeSpace } from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { notify } from '../../../ui/notices';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import type { Play } from '../../game';
import { Grid } from '../library/grid';
import { cardActionWords } from '../wording/card-actions';
import { CardSigns } from './signs';
import { useTrees } from './use-trees';

interface Props {
  play: Play<TagTeam>;
  place: number;
  onClose: () => void;
}

const words = ({ actions }: TreeSpace): string => actions.map((action) => cardActionWords(action)).join(', ');

/** The Trees stay on the cardboard; this is the list of what they give. Two of them may give the same Action. */
export function TreesSheet({ play, place, onClose }: Props): JSX.Element {
  const { name, board } = at(play.view.fighters, place);
  const trees = useTrees(play, place);
  const { spaces, power, owed, changed, change } = trees;
  const due = owed > 0;

  function save(): void {
    if ((due || changed) && !trees.save()) return;
    // While another Ancient Knowledge is waiting, the sheet asks again.
    if (owed <= 1) onClose();
  }

  function close(): void {
    onClose();
    if (changed) notify('The Trees haven’t changed yet. Open them again and tap Done.');
  }

  return (
    <Sheet
      title={due ? `${name}: Ancient Knowledge` : `${name}’s Trees`}
      onClose={close}
      footer={
        <div class="flex flex-wrap items-end gap-2" style={hue(board.hue)}>
          <div class="flex max-h-[20dvh] min-h-14 flex-[9_1_12rem] flex-wrap items-center gap-1.5 overflow-y-auto">
            {spaces.length === 0 && <p class="text-lg text-muted">The Trees give nothing yet.</p>}
            {spaces.map((space, index) => (
              <Button
                key={index}
                look="tinted"
                aria-label={`Remove ${words(space)}`}
                onClick={() => change({ spaces: spaces.toSpliced(index, 1) })}
              >
                {words(space)} <X size={16} />
              </Button>
            ))}
          </div>
          <Button large look="primary" class="flex-auto" onClick={save}>
            Done
          </Button>
        </div>
      }
    >
      <p class="leading-tight text-muted">
        {due && 'Move a marker on your board. '}List every Action that the Trees give now.
      </p>
      {due && <Toggle label="+1 Power" checked={power} onChange={(on) => change({ power: on })} />}
      <Grid of="thirds">
        {TREE_ACTIONS.map((space) => (
          <Button
            key={space.id}
            class="justify-start! gap-1! px-1.5! text-left text-sm! leading-none!"
            aria-label={`Add ${words(space)}`}
            onClick={() => change({ spaces: [...spaces, space] })}
          >
            <CardSigns actions={space.actions} /> {words(space).replace('Direct ', '')}
          </Button>
        ))}
      </Grid>
    </Sheet>
  );
}
