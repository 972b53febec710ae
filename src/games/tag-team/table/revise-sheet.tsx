import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { sameJson } from '../../../../machines/kit/json';
import { at } from '../../../../machines/kit/lists';
import {
  Amended,
  hidesOrder,
  isAmendment,
  Listing,
  playsOf,
  Revision,
  SEATS,
  type Command,
  type Revise,
  type Said,
  type TagTeam,
  type Unreplayed,
  type View,
} from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import type { RevisingProps } from '../../game';
import { ownCards } from '../library/records';
import { seated } from '../phones/seats';
import { amendmentWords, changeLabel } from '../wording/corrections';
import { unbroken } from '../wording/explain';
import { refusal } from '../wording/refusals';
import { changedEntries, outcomeWords } from '../wording/revision';
import { RulingSheet, TrackQuestion, TurnQuestion } from './questions';
import { Choices, Mistake, type ChoiceProps } from './revise-choices';
import { TreeKeys, TreeList } from './trees';
import { isQuestion } from './use-turn';

/** The keys of `answers` are the ids of steps. `listing` is an answer about the Trees that isn't finished. */
const Entries = v.object({ mistake: Mistake, answers: Revision.entries.answers, listing: v.optional(Listing) });

const UNSAID: Said = { targets: [], starred: [], afterPartner: [], schemes: [], trees: [] };

/** The command that puts a mistake right, once the player has said enough about it. */
function commandFor({ past, step, shown, own, mistake }: ChoiceProps, said: Revision['answers']): Command | undefined {
  const answers = Object.fromEntries(past.flatMap(({ id }, index) => (said[id] ? [[index, said[id]]] : [])));
  switch (mistake?.kind) {
    case 'card': {
      const boards = shown.now.fighters.map(({ board }) => board);
      const play = playsOf(boards, mistake.seat, own).find(({ card }) => card.id === mistake.card);
      return play && { type: 'change-card', step, play, answers };
    }
    case 'actions':
      return mistake.done ? { type: 'change-entries', step, actions: mistake.actions, answers } : undefined;
    case 'answers':
      return { type: 'change-entries', step, answers: { ...answers, [step]: { ...UNSAID, ...answers[step] } } };
    case 'entries':
      return { type: 'change-entries', step, entries: { [step]: mistake.entries }, answers };
    case 'since': {
      const since = past.findIndex(({ id }) => id === mistake.since);
      return since < 0 ? undefined : { type: 'backdate', step, since, choice: mistake.choice, answers };
    }
    default:
      return undefined;
  }
}

interface AskProps {
  view: View;
  stuck: Unreplayed;
  onAnswer: (said: Said) => void;
}

/** What a Turn needs to hear now that it plays out differently. */
function Ask({ view, stuck: { cause, tracks, answers }, onAnswer }: AskProps): JSX.Element {
  if (cause.code === 'track-needed') {
    const { board } = at(view.fighters, cause.place);
    return <TrackQuestion board={board} faces={tracks} onChoose={(track) => onAnswer({ ...answers, track })} />;
  }
  if (!isQuestion(cause) || cause.code === 'ruling-needed') return <Problem>{refusal(cause, view)}</Problem>;
  return <TurnQuestion view={view} question={cause} answers={answers} onAnswer={onAnswer} />;
}

function Outcome({ view, past, event }: Pick<ChoiceProps, 'past'> & { view: View; event: Revise }): JSX.Element {
  const changed = past[event.step]?.corrected();
  return (
    <section class="grid grid-cols-1 gap-1 rounded-xl bg-wash p-3 text-lg leading-tight">
      <h3 class="eyebrow text-tint">What would change</h3>
      {[...(changed ? changedEntries(changed, event) : []), ...outcomeWords(view, event)].map((line, index) => (
        <p key={index}>{unbroken(line)}</p>
      ))}
    </section>
  );
}

/** Changes an earlier step. It shows what would come of that, and asks what it must, before anything is entered. */
export function ReviseSheet({ play, past, step, title, onClose }: RevisingProps<TagTeam>): JSX.Element | null {
  const { view } = play;
  const own = useByName(ownCards) ?? [];
  const form = useForm(play.key, `revision-${at(past, step).id}`, Entries);
  const { mistake, answers = {} } = form.value ?? {};
  const shown = useMemo(() => at(past, step).corrected(), [view, step]);
  const amended = new Amended(past.map(({ event }) => event));
  const choose = (next: Mistake): void => form.set({ mistake: next, answers: {} });
  const phones = seated(play.phones);
  const seats = SEATS.filter(
    (seat) =>
      !phones?.remoteSeats.includes(seat) || (phones.mayEnterFor(seat) && !hidesOrder(view, seat, phones.remoteSeats)),
  );
  const choices = shown && { past, amended, step, shown, own, seats, mistake, onChange: choose };
  const command = choices && commandFor(choices, answers);
  // A preview plays the Fight again, so it is made only when the command or the match has changed.
  const preview = useMemo(() => command && play.preview(command), [JSON.stringify(command), view]);
  if (!choices) return null;

  const { event, before } = choices.shown;
  const refused = preview?.ok === false ? preview.error : undefined;
  const stuck = refused?.code === 'unreplayed' ? refused : undefined;
  const startOver = (): void =>
    mistake?.kind === 'actions'
      ? choose({ ...mistake, done: false })
      : mistake?.kind === 'card'
        ? choose({ kind: 'card', seat: mistake.seat })
        : form.discard();

  function answer(asked: Unreplayed, said: Said): void {
    const { id } = at(past, asked.step);
    if (mistake) form.set({ mistake, answers: { ...answers, [id]: { ...answers[id], ...said } } });
  }

  function apply(): void {
    if (!command || !play.submit(command).ok) return;
    form.discard();
    onClose();
  }

  if (stuck?.cause.code === 'ruling-needed') {
    const rule = (rulings: View['rulings']): boolean => play.submit({ type: 'ruling', rulings }).ok;
    return <RulingSheet ruling={stuck.cause.ruling} onRule={rule} onClose={startOver} />;
  }
  const heading = event.type === 'correct' ? 'Change a correction' : (changeLabel(event, view) ?? title);
  const when = stuck && `Round ${stuck.at.round}, Turn ${stuck.at.turn}`;
  const buttons = (back: string, onBack: () => void, next: string, onNext: (() => void) | undefined): JSX.Element => (
    <div class="flex w-full flex-wrap gap-2">
      <Button class="flex-auto" onClick={onBack}>
        {back}
      </Button>
      <Button look="primary" large class="flex-[9_auto]" disabled={!onNext} onClick={onNext}>
        {next}
      </Button>
    </div>
  );
  const page = JSON.stringify([command ? answers : mistake?.kind === 'actions']);
  const back = mistake?.kind === 'card' ? 'Another card' : 'Back';

  if (mistake && stuck?.listing && stuck.cause.code === 'trees-needed') {
    const draft = form.value?.listing;
    const listing = draft && sameJson(draft.from, stuck.listing.from) ? draft : stuck.listing;
    const change = (part: Partial<Listing>): void => form.set({ mistake, answers, listing: { ...listing, ...part } });
    const done = (): void => answer(stuck, { trees: [...(stuck.answers.trees ?? []), listing] });
    const footer = (
      <>
        <div class="flex">
          <TreeList listing={listing} onChange={change} />
        </div>
        {buttons(back, startOver, 'Done', done)}
      </>
    );
    return (
      <Sheet title={heading} page={page} footer={footer} onClose={onClose}>
        <p class="-mt-2 text-lg leading-tight">
          {at(view.fighters, stuck.cause.place).name} gains Ancient Knowledge in <b>{when}</b>. What did the Trees give
          after it?
        </p>
        <TreeKeys listing={listing} due onChange={change} />
      </Sheet>
    );
  }

  const footer = command
    ? buttons(back, startOver, 'Change it', preview?.ok ? apply : undefined)
    : mistake?.kind === 'actions' &&
      buttons('Start over', form.discard, 'Preview', () => choose({ ...mistake, done: true }));
  return (
    <Sheet title={heading} page={page} footer={footer} onClose={onClose}>
      <p class="-mt-2 text-muted">{isAmendment(event) ? amendmentWords(event, before) : title}</p>
      {command ? (
        <>
          {command.type === 'change-card' && mistake?.kind === 'card' && (
            <p class="text-lg leading-tight">
              {at(view.players, mistake.seat).name} played <b>{command.play.card.name}</b>, not{' '}
              {amended.plays(step)[mistake.seat]?.card.name}.
            </p>
          )}
          {preview?.ok && preview.value.type === 'revise' && <Outcome view={view} past={past} event={preview.value} />}
          {stuck && <p class="leading-tight text-muted">With this change, {when} needs an answer.</p>}
          {refused?.code === 'mistake-needed' && mistake?.kind === 'since' ? (
            <>
              <p class="text-lg">Which mistake was it?</p>
              {refused.options.map((change, choice) => {
                const changed = at(past, change.step).corrected();
                return (
                  <Button
                    key={choice}
                    look="tinted"
                    class="py-1.5 text-left"
                    onClick={() => form.set({ mistake: { ...mistake, choice }, answers })}
                  >
                    {changed && changedEntries(changed, change).join(' ')}
                  </Button>
                );
              })}
            </>
          ) : stuck ? (
            <Ask view={view} stuck={stuck} onAnswer={(said) => answer(stuck, said)} />
          ) : (
            <Problem>{refused && refusal(refused, view)}</Problem>
          )}
          <p class="leading-tight text-muted">
            The later Turns are played again as you entered them, and your corrections stand. One Undo takes this back.
          </p>
        </>
      ) : (
        <Choices {...choices} />
      )}
    </Sheet>
  );
}
