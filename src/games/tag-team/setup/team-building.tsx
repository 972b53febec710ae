import { Eye, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import {
  isPlayable,
  SEATS,
  secretOf,
  viewDraft,
  type Board,
  type DraftEvent,
  type DraftState,
  type DraftView,
  type Selection,
} from '../../../../machines/tag-team';
import { Curtain } from '../../../table/curtain';
import { Button } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import type { PlayerNames } from '../../player-names';
import { BoardTile } from '../library/boards';
import { Grid } from '../library/grid';
import { draftTitle } from '../wording/draft';

interface HandProps {
  name: string;
  hand: readonly Board[];
  discards: boolean;
  marked: Selection;
  onMark: (id: string) => void;
}

/** One player's Draft cards, which only they may see. */
export function DraftHand({ name, hand, discards, marked, onMark }: HandProps): JSX.Element {
  const prompt = useRef<HTMLParagraphElement>(null);
  // The focus was on the curtain's button, which has just been removed.
  useEffect(() => prompt.current?.focus(), []);
  const ready = discards ? 'lay them face down.' : 'lay it face down.';
  const task = !marked.pick ? 'pick a Fighter.' : discards && !marked.discard ? 'now discard another.' : ready;
  return (
    <>
      <p ref={prompt} tabIndex={-1} aria-live="polite" class="text-xl font-bold">
        {name}, {task}
      </p>
      <Grid of="tiles">
        {hand.map((board) => {
          const picked = board.id === marked.pick;
          const discarded = board.id === marked.discard;
          return (
            <BoardTile
              key={board.id}
              tall
              board={board}
              note={picked ? 'Your pick' : discarded ? 'Discard' : undefined}
              pressed={picked || discarded}
              class={`${picked ? 'haloed' : discarded ? 'greyed' : ''}`}
              onClick={() => onMark(board.id)}
            />
          );
        })}
      </Grid>
    </>
  );
}

/** On a short screen the sheet is scrolled down to Reveal when the picks appear above it. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function boardsOf(ids: readonly string[], boards: readonly Board[]): Board[] {
  return ids.flatMap((id) => boards.filter((board) => board.id === id));
}

/** The Draft cards that both players may see: the first picks, or the twelve that are about to be dealt. */
export function FaceUp({
  view,
  boards,
  names,
}: Pick<DraftProps, 'boards' | 'names'> & { view: DraftView }): JSX.Element {
  const firstPicks = boardsOf(view.teams.flat(), boards);
  return (
    <>
      {firstPicks.length > 0 && (
        <div ref={bringIntoView} class="border-b border-line pb-3">
          <Grid of="halves">
            {firstPicks.map((board, seat) => (
              <BoardTile key={board.id} board={board} note={`With ${names.shown(seat)}`} />
            ))}
          </Grid>
        </div>
      )}
      {view.step === 'study' && (
        <Grid of="tiles">
          {boardsOf(view.faceUp, boards).map((board) => (
            <BoardTile key={board.id} board={board} class="gap-0! py-2!" />
          ))}
        </Grid>
      )}
    </>
  );
}

function BothPicked({ onReveal }: { onReveal: () => void }): JSX.Element {
  return (
    <div class="grid grid-cols-1 justify-items-center gap-3 rounded-3xl bg-wash p-6 text-center">
      <p class="text-3xl leading-none font-bold">Both have picked</p>
      <p class="text-lg">Look at the phone together.</p>
      <Button look="primary" large onClick={onReveal}>
        <Eye /> Reveal the picks
      </Button>
      {/* These go below the button, so that it isn't where the next curtain's button will appear. */}
      <div class="flex gap-3 pt-1">
        {SEATS.map((seat) => (
          <span key={seat} class="tile grid h-18 w-13 place-items-center rounded-lg">
            <SeatMark seat={seat} class="size-5" />
          </span>
        ))}
      </div>
    </div>
  );
}

interface DraftProps {
  state: DraftState;
  boards: readonly Board[];
  names: PlayerNames;
  send: (event: DraftEvent) => void;
  /** Takes back the last event. */
  undo: () => void;
  onClose: () => void;
}

export function DraftSheet({ state, boards, names, send, undo, onClose }: DraftProps): JSX.Element {
  const view = viewDraft(state);
  const { step, laid } = view;

  function giveUp(): void {
    send({ type: 'give-up' });
    notify('The draft is given up.', { label: 'Undo', run: undo });
  }

  const startOver = <Button onClick={giveUp}>Start over</Button>;
  if (!isPlayable(state, boards)) {
    return (
      <Sheet title="Team Building" footer={startOver} onClose={onClose}>
        <Problem>A Fighter in this draft has been deleted, so it can’t go on.</Problem>
      </Sheet>
    );
  }

  const confirm = (type: 'end-study' | 'lay', label: string): JSX.Element => (
    <Button look="primary" large class="px-1!" onClick={() => send({ type })}>
      {label}
    </Button>
  );
  // No button that shows a secret appears where the confirming button was, so a slow second tap reveals nothing.
  const footer = (
    <div class="grid min-h-14 grid-cols-2 gap-2">
      {laid === 0 ? (
        startOver
      ) : (
        <Button onClick={() => send({ type: 'take-back' })}>
          <Undo2 size={20} />{' '}
          <span class="min-w-0">
            Take back <span class="block truncate text-sm">{names.shown(laid - 1)}’s pick</span>
          </span>
        </Button>
      )}
      {step === 'study' && confirm('end-study', 'Shuffle and deal')}
      {view.canLay && confirm('lay', 'Lay face down')}
    </div>
  );

  function hand(): JSX.Element {
    const secret = secretOf(state);
    return (
      <DraftHand
        name={names.shown(laid)}
        hand={boardsOf(secret.hand, boards)}
        discards={view.discards}
        marked={secret.marked}
        onMark={(id) => send({ type: 'mark', id })}
      />
    );
  }

  return (
    <Sheet title={draftTitle(view)} footer={footer} onClose={onClose}>
      <FaceUp view={view} boards={boards} names={names} />
      {step === 'select' && (
        <Curtain
          key={laid}
          name={names.shown(laid)}
          secret={view.teams.flat().length > 0 ? 'the cards passed to you' : 'your Draft cards'}
        >
          {hand}
        </Curtain>
      )}
      {step === 'reveal' && <BothPicked onReveal={() => send({ type: 'reveal' })} />}
    </Sheet>
  );
}
