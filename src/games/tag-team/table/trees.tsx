import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { TREE_ACTIONS, TreeSpace, type TagTeam } from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { notify } from '../../../ui/notices';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { Grid } from '../library/grid';
import { cardActionWords } from '../wording/card-actions';
import { CardSigns } from './signs';

/** The list so far. `asked` is how the Trees stood when it was begun, so an Undo that changes them voids it. */
const Answer = v.object({ asked: v.string(), spaces: v.array(TreeSpace), power: v.boolean() });

type Listing = Omit<v.InferOutput<typeof Answer>, 'asked'>;

/** A player's unsaved answer about their Trees. */
interface Trees extends Listing {
  /** How many Ancient Knowledges wait for an answer. */
  readonly owed: number;
  readonly changed: boolean;
  change(this: void, part: Partial<Listing>): void;
  /** Enters the list so far. False if it was refused. */
  save(this: void): boolean;
  /** Answers that nothing has changed, whatever had been listed. */
  leaveAsTheyAre(this: void): void;
}

export function useTrees(play: Play<TagTeam>, place: number): Trees {
  const form = useForm(play.key, `trees-${place}`, Answer);
  const logged = { spaces: [...at(play.view.trees, place)], power: false };
  const owed = play.view.treesDue.filter((each) => each === place).length;
  const asked = [owed, ...logged.spaces.map(({ id }) => id)].join();
  const answer = form.value?.asked === asked ? form.value : undefined;
  const { spaces, power } = answer ?? logged;

  function enter(listing: Listing): boolean {
    const taken = play.submit({ type: 'trees', place, ...listing }).ok;
    if (taken) form.discard();
    return taken;
  }

  return {
    spaces,
    power,
    owed,
    changed: answer !== undefined,
    change: (part) => form.set({ asked, spaces, power, ...part }),
    save: () => enter({ spaces, power }),
    leaveAsTheyAre: () => void enter(logged),
  };
}

interface Props {
  play: Play<TagTeam>;
  place: number;
  onClose: () => void;
}

const words = ({ actions }: TreeSpace): string => actions.map((action) => cardActionWords(action)).join(', ');

interface ListProps {
  listing: Listing;
  onChange: (part: Partial<Listing>) => void;
}

/** What the Trees give, each with a key that takes it off the list. */
export function TreeList({ listing: { spaces }, onChange }: ListProps): JSX.Element {
  return (
    <div class="flex max-h-[20dvh] min-h-14 flex-[9_1_12rem] flex-wrap items-center gap-1.5 overflow-y-auto">
      {spaces.length === 0 && <p class="text-lg text-muted">The Trees give nothing yet.</p>}
      {spaces.map((space, index) => (
        <Button
          key={index}
          look="tinted"
          aria-label={`Remove ${words(space)}`}
          onClick={() => onChange({ spaces: spaces.toSpliced(index, 1) })}
        >
          {words(space)} <X size={16} />
        </Button>
      ))}
    </div>
  );
}

/** The keys that add to the list. `due` offers the Power that an Ancient Knowledge can give. */
export function TreeKeys({ listing: { spaces, power }, due, onChange }: ListProps & { due: boolean }): JSX.Element {
  return (
    <>
      {due && <Toggle label="+1 Power" checked={power} onChange={(on) => onChange({ power: on })} />}
      <Grid of="thirds">
        {TREE_ACTIONS.map((space) => (
          <Button
            key={space.id}
            class="justify-start! gap-1! px-1.5! text-left text-sm! leading-none!"
            aria-label={`Add ${words(space)}`}
            onClick={() => onChange({ spaces: [...spaces, space] })}
          >
            <CardSigns actions={space.actions} /> {words(space).replace('Direct ', '')}
          </Button>
        ))}
      </Grid>
    </>
  );
}

/** The Trees stay on the cardboard; this is the list of what they give. Two of them may give the same Action. */
export function TreesSheet({ play, place, onClose }: Props): JSX.Element {
  const { name, board } = at(play.view.fighters, place);
  const trees = useTrees(play, place);
  const { owed, changed, change } = trees;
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
          <TreeList listing={trees} onChange={change} />
          <Button large look="primary" class="flex-auto" onClick={save}>
            Done
          </Button>
        </div>
      }
    >
      <p class="leading-tight text-muted">
        {due && 'Move a marker on your board. '}List every Action that the Trees give now.
      </p>
      <TreeKeys listing={trees} due={due} onChange={change} />
    </Sheet>
  );
}
