import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commandOf, matchScene, type RollView, type Scene } from '../../../../../machines/tag-raid';
import { Key } from '../../../../table/keys';
import { Pane } from '../../../../table/pane';
import { notify } from '../../../../ui/notices';
import { Sheet } from '../../../../ui/sheet';
import { listed } from '../../../../ui/words';
import { useLibrary, type Library } from '../../library/use-library';
import { dealWords } from '../../wording/dice';
import { withShortNames } from '../../wording/names';
import type { Table } from '../amounts';
import { Duel } from './duel';
import type { CardEditor } from './parties';
import { DICE_PANE, type Roll } from './use-roll';

/** Edits cards from a match's dice. A figure that the match reads from its log is corrected there, not in the record. */
function editorOf(play: Table['play'], library: Library, { tools }: Scene): CardEditor {
  return {
    canEdit: (id) => !play.sample || library.tools.has(id),
    setFigures({ card, inMatch }, figures) {
      if (!inMatch?.logged.some((figure) => figure in figures)) {
        library.setFigures(card, figures);
      } else play.submit({ type: 'correct-card', target: inMatch.target, figures });
      // Tool Slots are read from the log, so they are also saved to the record for later matches.
      if ('slots' in figures && !play.sample) library.setFigures(card, figures);
    },
    setWeapon({ card }, weapon) {
      if (!play.sample) library.noteWeapon(card, weapon);
    },
    addAttack(beast, id) {
      if (library.beasts.has(beast) && !play.sample) library.addAttack(beast, id);
    },
    setTool: (id, change) => library.editTool(id, change, tools.get(id)),
    setTrait({ inMatch }, hardToHit) {
      if (typeof inMatch?.target === 'number') play.submit({ type: 'trait', seat: inMatch.target, hardToHit });
    },
  };
}

/** Says which Order the roll belongs to while one is open, and switches it. */
function OrderKey({ view: { respawned, newOrder }, roll }: { view: RollView; roll: Roll }): JSX.Element {
  function toggle(): void {
    const names = listed(respawned.map(({ name }) => name));
    if (names) notify(`${names} died in the open Order and Respawned, so this is the next Order.`);
    else roll.send({ type: 'choose-order', newOrder: !newOrder });
  }
  return (
    <Key
      class="w-18 flex-none! rounded-2xl! text-[0.8rem]"
      caption={newOrder ? 'Starts the next Order' : 'Joins the open Order'}
      onClick={toggle}
    />
  );
}

interface Props extends Table {
  roll: Roll;
}

interface FramedProps extends Props, Pick<Parameters<typeof Duel>[0], 'frame'> {
  /** What the large button says under a roll that has been dealt. */
  leave: string;
  onLeave?: () => void;
}

/** The dice in a match. A whole roll is one entry. */
function MatchDice({ play, roll, frame, leave, onLeave }: FramedProps): JSX.Element | null {
  const library = useLibrary();
  // The phone's roll is entered at once, and kept here only to be read. It is in the log, so a reload loses nothing.
  const [last, setLast] = useState<{ view: RollView; head: number }>();
  if (!library) return null;
  const scene = matchScene(withShortNames(play.view), library, play.sample);
  // On a tablet the table can still be tapped, so its next entry, Undo or roll clears these dice.
  const dealt = last && (onLeave || play.head <= last.head) && !roll.begun ? last.view : undefined;

  function deal(view: RollView): boolean {
    const { ok } = play.submit(commandOf(view));
    if (ok) roll.finish();
    return ok;
  }

  function putAway(): void {
    setLast(undefined);
    onLeave?.();
  }

  return (
    <Duel
      roll={roll}
      library={library}
      scene={scene}
      editor={editorOf(play, library, scene)}
      dealt={dealt}
      aside={(view) => play.view.order && <OrderKey view={view} roll={roll} />}
      rolling={{ label: 'Roll and deal', onRolled: (view) => deal(view) && setLast({ view, head: play.head + 1 }) }}
      finish={(view) =>
        dealt ? { label: leave, run: putAway } : { label: dealWords(view), run: () => deal(view) && putAway() }
      }
      frame={frame}
    />
  );
}

export function DiceSheet({ onClose, ...dice }: Props & { onClose: () => void }): JSX.Element {
  return (
    <MatchDice
      {...dice}
      leave="Back to the table"
      onLeave={onClose}
      frame={(toolbar, body) => (
        <Sheet title="Dice and odds" toolbar={toolbar} onClose={onClose}>
          {body}
        </Sheet>
      )}
    />
  );
}

export function DicePane(dice: Props): JSX.Element {
  return (
    <MatchDice
      {...dice}
      leave="Next roll"
      frame={(toolbar, body) => (
        <Pane id={DICE_PANE} title="Dice and odds" toolbar={toolbar} class="text-base [grid-area:dice]">
          {body}
        </Pane>
      )}
    />
  );
}
