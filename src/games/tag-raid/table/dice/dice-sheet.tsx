import type { JSX } from 'preact';
import { withFigures } from '../../../../../machines/tag-raid/cards';
import { fightingParties } from '../../../../../machines/tag-raid/dice/parties';
import { commandOf, type RollView } from '../../../../../machines/tag-raid/dice/view';
import { Choice } from '../../../../ui/choice';
import { Sheet } from '../../../../ui/sheet';
import { listed } from '../../../../ui/words';
import { useLibrary, type Library } from '../../library/use-library';
import { dealWords } from '../../wording/dice';
import { withShortNames } from '../../wording/names';
import type { Table } from '../amounts';
import type { CardEditor } from './party-form';
import { Resolver } from './resolver';
import type { Roll } from './use-roll';

const ORDERS = [
  { value: false, label: 'Join the open Order' },
  { value: true, label: 'Start the next' },
];

/** The sheet opens as tall as it will get, so that choosing one opponent doesn't move the others from under the finger. */
const FULL_HEIGHT = 'grid min-h-[calc(92dvh-5rem)] grid-cols-1 content-start gap-3 low:min-h-[calc(100dvh-4rem)]';

/** A figure is changed where it was read: in the record, or in the log once this match has corrected it. */
function editorOf(play: Table['play'], library: Library): CardEditor {
  return {
    setFigures({ card, inMatch }, figures) {
      if (!inMatch?.logged.some((figure) => figure in figures)) {
        library.editCard(card, (saved) => withFigures(saved, figures));
      } else play.submit({ type: 'correct-card', target: inMatch.target, figures });
    },
    setWeapon({ card }, weapon) {
      const hasRecord = card.kind === 'tag' || library.beasts.has(card.id);
      if (hasRecord && !play.sample) library.editCard(card, (saved) => ({ ...saved, weapon }));
    },
    setTrait({ inMatch }, hardToHit) {
      if (typeof inMatch?.target === 'number') play.submit({ type: 'trait', seat: inMatch.target, hardToHit });
    },
  };
}

function OrderChoice({ view: { respawned, newOrder }, roll }: { view: RollView; roll: Roll }): JSX.Element {
  if (respawned.length > 0) {
    const names = listed(respawned.map(({ name }) => name));
    return (
      <p class="leading-tight text-warn">{names} died in the open Order and Respawned, so this is the next Order.</p>
    );
  }
  return (
    <Choice
      label="The Order that these Wounds belong to"
      hideLabel
      options={ORDERS}
      value={newOrder}
      onChange={(chosen) => roll.send({ type: 'choose-order', newOrder: chosen })}
    />
  );
}

/** The dice in a match. All the Wounds of a roll are one entry. */
export function DiceSheet({ play, roll, onClose }: Table & { roll: Roll; onClose: () => void }): JSX.Element | null {
  const library = useLibrary();
  if (!library) return null;
  const table = withShortNames(play.view);
  const { active, beast, order, rulings } = table;
  const parties = fightingParties(table, library, play.sample);

  function deal(view: RollView): void {
    const command = commandOf(view);
    if (command && !play.submit(command).ok) return;
    roll.finish();
    onClose();
  }

  return (
    <Resolver
      roll={roll}
      scene={{
        parties,
        active: parties.find(({ inMatch }) => inMatch?.target === active)?.id ?? null,
        weapons: library.weapons,
        rulings,
      }}
      editor={editorOf(play, library)}
      lead={(view) => order && <OrderChoice view={view} roll={roll} />}
      note={beast && !beast.deployed && `${beast.card.name} can be an opponent once it is deployed.`}
      finish={(view) => ({ label: dealWords(view.strikes), run: () => deal(view) })}
      frame={({ step, title, body, footer }) => (
        <Sheet title={title} onClose={onClose} footer={footer}>
          {step === 'declaring' ? <div class={FULL_HEIGHT}>{body}</div> : body}
        </Sheet>
      )}
    />
  );
}
