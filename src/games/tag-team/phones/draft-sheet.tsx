import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { isPlayable, isWhole, secretOf, viewDraft, type Board } from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import type { Phones } from '../../phones';
import type { PlayerNames } from '../../player-names';
import { boardsOf, DraftHand, FaceUp } from '../setup/team-building';
import { draftTitle } from '../wording/draft';
import type { SharedDraft } from './use-draft';

interface Props {
  phones: Phones;
  draft: SharedDraft;
  boards: readonly Board[];
  names: PlayerNames;
  onClose: () => void;
}

/** The draft on one player's own phone, which needs no curtain. */
export function SharedDraftSheet({ phones, draft, boards, names, onClose }: Props): JSX.Element {
  const { state, choice, marked } = draft;
  const seat = phones.seat ?? undefined;
  const startOver = phones.isHost && (
    <Button onClick={() => notify('The draft is given up.', { label: 'Undo', run: draft.giveUp() })}>Start over</Button>
  );
  const isStuck = !state || !isPlayable(state, boards);
  if (isStuck || seat === undefined) {
    return (
      <Sheet title="Team Building" footer={startOver} onClose={onClose}>
        {isStuck ? (
          <Problem>The phones disagree about this draft, so it can’t go on. The host can start over.</Problem>
        ) : (
          <p class="text-xl">The players are drafting on their phones.</p>
        )}
      </Sheet>
    );
  }

  const view = viewDraft(state);
  const other = names.shown(1 - seat);
  const selection = choice.own?.value;
  const confirm = (label: string, onClick: () => void): JSX.Element => (
    <Button look="primary" large class="col-start-2 px-1!" onClick={onClick}>
      {label}
    </Button>
  );
  const footer = (
    <div class="grid min-h-14 grid-cols-2 gap-2">
      {startOver}
      {view.step === 'study' && confirm('See my hand', draft.endStudy)}
      {!selection && isWhole(marked, view.discards) && confirm('Lay face down', () => choice.choose(marked))}
    </div>
  );

  return (
    <Sheet title={draftTitle(view)} footer={footer} onClose={onClose}>
      <FaceUp view={view} boards={boards} names={names} />
      {selection ? (
        <div class="grid grid-cols-1 justify-items-center gap-3 rounded-3xl bg-wash p-6 text-center">
          <p role="status" class="max-w-full text-3xl leading-none font-bold">
            Waiting for {other}
          </p>
          <p class="text-lg">
            {boards.find(({ id }) => id === selection.pick)?.name} lies face down until you have both picked.
            {!phones.isPresent(1 - seat) && ` ${other}’s phone is out of reach.`}
          </p>
          <Button disabled={choice.isLocked} onClick={choice.withdraw}>
            <Undo2 size={20} /> Take back
          </Button>
        </div>
      ) : (
        view.step === 'select' && (
          <>
            <DraftHand
              name={names.shown(seat)}
              hand={boardsOf(secretOf(state, seat).hand, boards)}
              discards={view.discards}
              marked={marked}
              onMark={draft.mark}
            />
            {choice.hasChosen(1 - seat) && <p class="text-muted">{other} has picked.</p>}
          </>
        )
      )}
    </Sheet>
  );
}
