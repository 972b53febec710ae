import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  commandOf,
  Figure,
  matchScene,
  withFigures,
  type RollView,
  type Scene,
} from '../../../../../machines/tag-raid';
import { Key } from '../../../../table/keys';
import { Pane } from '../../../../table/pane';
import { notify } from '../../../../ui/notices';
import { Sheet } from '../../../../ui/sheet';
import { listed } from '../../../../ui/words';
import { useLibrary, type Library } from '../../library/use-library';
import { dealWords } from '../../wording/dice';
import { withShortNames } from '../../wording/names';
import { correctTool, isAsked, revise, type Table } from '../amounts';
import { CorrectionResult } from '../correction';
import { Duel } from './duel';
import { SAVED, type CardEditor } from './parties';
import { DICE_PANE, useDealtRoll, type Roll } from './use-roll';

/**
 * Edits cards from a match's dice. A figure goes to its saved card, and is a correction in the match too if the match
 * reads it from its log or has rolled with the old one.
 */
function editorOf(play: Table['play'], library: Library, { tools }: Scene): CardEditor {
  const { sample, view } = play;
  return {
    canEdit: (id) => !sample || library.tools.has(id),
    where: sample ? 'The sample’s numbers are made up, so a change isn’t saved on your own card.' : SAVED,
    result: <CorrectionResult play={play} />,
    setFigures({ id, card, inMatch, figures: old }, figures) {
      const names = Figure.options.filter((name) => name in figures);
      const counts = (name: Figure): boolean =>
        inMatch?.logged.includes(name) || (view.rolledWith.includes(id) && old[name] !== null);
      if (inMatch && names.some(counts)) revise(play, { kind: 'card', target: inMatch.target, figures });
      if (!sample) library.editInPlay(card, view.beast?.card, (saved) => withFigures(saved, figures));
    },
    onToolEdited: (id, card) => correctTool(play, id, card),
    setWeapon({ card }, weapon) {
      if (!sample) library.noteWeapon(card, weapon);
    },
    addAttack(beast, id) {
      if (!sample) library.addAttack(beast, id, view.beast?.card);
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
  const dealtHere = useDealtRoll(play);
  if (!library) return null;
  const scene = matchScene(withShortNames(play.view), library, play.sample);
  // On a tablet the table can still be tapped, so its next entry, Undo or roll clears these dice.
  const dealt = last && (onLeave || play.head <= last.head) && !roll.begun ? last.view : undefined;

  function deal(view: RollView): boolean {
    const { ok } = play.submit(commandOf(view));
    if (ok && play.phones) dealtHere.set(view.entered);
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
      instead={isAsked(play) ? <CorrectionResult play={play} /> : null}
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
