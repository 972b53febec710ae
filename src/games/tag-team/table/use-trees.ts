import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { TreeSpace, type TagTeam } from '../../../../machines/tag-team';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';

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
