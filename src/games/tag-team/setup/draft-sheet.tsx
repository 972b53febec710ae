import { Eye, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  endStudy,
  reveal,
  select,
  stepOf,
  takeBack,
  type Selection,
  type TeamDraft,
} from '../../../../machines/tag-team/team-building/methods';
import { SEATS } from '../../../../machines/tag-team/teams';
import { Button } from '../../../ui/button';
import { Curtain } from '../../../table/curtain';
import { announce, notify } from '../../../ui/notices';
import type { PlayerNames } from '../../player-names';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { PAIR, TILES } from '../library/grid';
import { BoardTile } from '../library/board-tile';
import { DraftHand } from './draft-hand';

/** On a short screen the sheet is scrolled down to Reveal when the picks appear above it. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface Props {
  draft: TeamDraft;
  names: PlayerNames;
  /** Undefined gives the draft up. */
  onChange: (draft?: TeamDraft) => void;
  onClose: () => void;
}

export function DraftSheet({ draft, names, onChange, onClose }: Props): JSX.Element {
  const [marked, setMarked] = useState<Selection>({});
  const step = stepOf(draft);
  const selected = select(draft, marked);
  const firstPicks = draft.teams.flat();
  const laid = draft.faceDown.length;

  function go(next?: TeamDraft): void {
    setMarked({});
    const coming = next && stepOf(next);
    if (coming?.kind === 'reveal') announce('Both have picked.');
    if (next && coming?.kind === 'select') {
      const picks = next.teams.flat().map(({ name }, seat) => `${names.shown(seat)} has ${name}. `);
      announce(`${picks.join('')}Hand the phone to ${names.shown(coming.seat)}.`);
    }
    onChange(next);
  }

  // Nothing that shows a secret takes the confirming button's place, so a double tap gives nothing away.
  const footer = (
    <div class="grid min-h-14 grid-cols-2 gap-2">
      {laid > 0 ? (
        <Button onClick={() => go(takeBack(draft))}>
          <Undo2 size={20} />{' '}
          <span class="min-w-0">
            Take back <span class="block truncate text-sm">{names.shown(laid - 1)}’s pick</span>
          </span>
        </Button>
      ) : (
        <Button
          onClick={() => {
            go();
            notify('The draft is given up.', { label: 'Undo', run: () => onChange(draft) });
          }}
        >
          Start over
        </Button>
      )}
      {step.kind === 'study' && (
        <Button look="primary" large class="px-1!" onClick={() => go(endStudy(draft))}>
          Shuffle and deal
        </Button>
      )}
      {selected.ok && (
        <Button look="primary" large class="px-1!" onClick={() => go(selected.value)}>
          Lay face down
        </Button>
      )}
    </div>
  );

  const title =
    step.kind === 'study'
      ? `The ${draft.faceUp.length} in this draft`
      : firstPicks.length > 0
        ? 'Second pick'
        : 'First pick';

  return (
    <Sheet title={title} footer={footer} onClose={onClose}>
      {firstPicks.length > 0 && (
        <div ref={bringIntoView} class={`${PAIR} border-b border-line pb-3`}>
          {firstPicks.map((board, seat) => (
            <BoardTile key={board.id} board={board} note={`With ${names.shown(seat)}`} />
          ))}
        </div>
      )}
      {step.kind === 'study' && (
        <div class={TILES}>
          {draft.faceUp.map((board) => (
            <BoardTile key={board.id} board={board} class="gap-0! py-2!" />
          ))}
        </div>
      )}
      {step.kind === 'select' && (
        <Curtain
          key={step.seat}
          name={names.shown(step.seat)}
          secret={firstPicks.length > 0 ? 'the cards passed to you' : 'your Draft cards'}
        >
          {() => (
            <DraftHand
              name={names.shown(step.seat)}
              hand={at(draft.hands, step.seat)}
              discards={step.discards}
              marked={marked}
              onMark={setMarked}
            />
          )}
        </Curtain>
      )}
      {step.kind === 'reveal' && (
        <div class="grid grid-cols-1 justify-items-center gap-3 rounded-3xl bg-wash p-6 text-center">
          <p class="text-3xl leading-none font-bold">Both have picked</p>
          <p class="text-lg">Look at the phone together.</p>
          <Button look="primary" large onClick={() => go(reveal(draft))}>
            <Eye /> Reveal the picks
          </Button>
          {/* Under the button, these keep it clear of where the next curtain's will be. */}
          <div class="flex gap-3 pt-1">
            {SEATS.map((seat) => (
              <span key={seat} class="tile grid h-18 w-13 place-items-center rounded-lg">
                <SeatMark seat={seat} class="size-5" />
              </span>
            ))}
          </div>
        </div>
      )}
    </Sheet>
  );
}
