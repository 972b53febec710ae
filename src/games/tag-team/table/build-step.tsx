import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Play } from '../../../../machines/tag-team';
import { Key, KeyRow } from '../../../table/keys';
import type { SeatProps } from './half-frame';
import { CardSigns, KeyIcon } from './signs';

const STEPS = ['Draw 3 Build cards', 'Slip 1 in, without reordering', 'Put 2 under the Build Deck'];

/** The Build step's three parts, or the Fight Deck's order. */
function Steps({ order }: Pick<Props, 'order'>): JSX.Element {
  const look = order
    ? 'flex max-h-[7.6em] flex-wrap gap-x-2 gap-y-0.5 overflow-y-auto text-[0.8em]'
    : 'grid gap-[0.15em] text-[0.9em] in-data-cramped:hidden';
  return (
    <ol
      aria-label={order && 'Deck order'}
      tabIndex={order && 0}
      class={`min-w-40 flex-[3.6] rounded-xl bg-surface px-2 py-1 leading-[1.1] ${look}`}
    >
      {(order ?? STEPS).map((step, index) => (
        <li key={index} class="flex items-center gap-[0.4em]">
          <span class="grid size-[1.3em] flex-none place-items-center rounded-full bg-wash font-bold text-tint">
            {index + 1}
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}

interface Props extends SeatProps {
  /** The Fight Deck, when the players have agreed to see it. */
  order: readonly string[] | undefined;
  /** The cards whose Instant bonus can be announced. Nothing needs a tap unless one was added. */
  instants: readonly Play[];
}

/** Takes the pad's place between Fight steps. */
export function BuildStep({ play, seat, turn, order, instants }: Props): JSX.Element {
  const player = at(play.view.players, seat).name;
  const { secret, takeBack } = turn.named;
  const isNamed = ({ card }: Play): boolean => card.id === secret?.card.id;
  return (
    <KeyRow class="min-h-[3.9em]">
      {(order || instants.length === 0) && <Steps order={order} />}
      {instants.map((added) => (
        <Key
          key={added.card.id}
          look={isNamed(added) ? 'primary' : 'tinted'}
          aria-pressed={play.phones && isNamed(added)}
          class="flex-[1.5]! px-1"
          caption={`I added ${added.card.name}`}
          onClick={() => (isNamed(added) ? takeBack() : turn.name(added))}
        >
          <span class="text-[0.75em]">Instant</span>
          <CardSigns actions={added.card.actions.filter(({ instant }) => instant)} />
        </Key>
      ))}
      {/* Shortcuts that also start the Round: on this player's grid, or by resolving the top cards of the last one. */}
      {play.view.entry === 'cards' && !play.phones && (
        <>
          <Key
            caption="New card first"
            aria-label={`${player}: new card first`}
            onClick={() => turn.startWithGrid(seat)}
          >
            <KeyIcon name="cards" />
          </Key>
          <Key caption="Resolve Turn 1" aria-label={`${player}: resolve Turn 1`} onClick={turn.startAndResolve}>
            <KeyIcon name="attack" />
          </Key>
        </>
      )}
    </KeyRow>
  );
}
