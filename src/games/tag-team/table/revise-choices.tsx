// The first page of the sheet that changes an earlier step: what was wrong with it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { Name, Whole } from '../../../../machines/kit/events';
import { at } from '../../../../machines/kit/lists';
import {
  Action,
  Amendment,
  combine,
  instantsFor,
  playsOf,
  possibleCauses,
  Seat,
  type Amended,
  type Card,
  type TagTeam,
  type View,
} from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import type { LogStep, PastStep } from '../../game';
import { Grid } from '../library/grid';
import { actionWords } from '../wording/actions';
import { amendmentWords, correctionWords } from '../wording/corrections';
import { explain, unbroken } from '../wording/explain';
import { EntryList } from './entry-list';
import { MoreActions } from './hand-pad';
import { TrackQuestion } from './questions';

/** What the player has said was wrong. A step goes by its id. */
export const Mistake = v.variant('kind', [
  /** Until `card` is chosen, the sheet offers the cards of `seat`. */
  v.object({ kind: v.literal('card'), seat: Seat, card: v.optional(Name) }),
  /** `taps` is how many taps the last Action adds up. Until it is `done`, the sheet offers more Actions. */
  v.object({ kind: v.literal('actions'), actions: v.array(Action), taps: Whole, done: v.boolean() }),
  v.object({ kind: v.literal('answers') }),
  v.object({ kind: v.literal('entries'), entries: v.array(Amendment) }),
  v.object({ kind: v.literal('since'), since: Name, choice: v.optional(Whole) }),
]);
export type Mistake = v.InferOutput<typeof Mistake>;

export interface ChoiceProps {
  past: readonly PastStep<TagTeam>[];
  amended: Amended;
  step: number;
  /** That step as it stands. */
  shown: LogStep<TagTeam>;
  own: readonly Card[];
  /** The seats whose cards this phone may see and change. */
  seats: readonly number[];
  mistake: Mistake | undefined;
  onChange: (mistake: Mistake) => void;
}

/** The entries that earlier changes have put in before a Turn or a Round. */
function PutIn({ amended, step, shown, onChange }: ChoiceProps): JSX.Element {
  const entries = amended.entries(step);
  return (
    <EntryList
      entries={entries.map((entry) => amendmentWords(entry, shown.before))}
      onRemove={(index) => onChange({ kind: 'entries', entries: entries.toSpliced(index, 1) })}
    />
  );
}

function Cards(props: ChoiceProps): JSX.Element {
  const { amended, step, shown, own, seats, mistake, onChange } = props;
  const { fighters, players, pending } = shown.before;
  const seat = mistake?.kind === 'card' ? mistake.seat : at(seats, 0);
  const played = amended.plays(step);
  const boards = fighters.map(({ board }) => board);
  const cards = shown.after.lastTurn?.cards;
  const answers = [cards?.knowledge, ...Object.values(cards?.answers ?? {})].flat();
  return (
    <>
      <Choice
        label="Which card was wrong?"
        stacked
        options={seats.map((value) => ({ value, label: `${at(players, value).name}: ${played[value]?.card.name}` }))}
        value={seat}
        onChange={(value) => onChange({ kind: 'card', seat: value })}
      />
      <p class="text-lg">What was it really?</p>
      <Grid of="halves">
        {playsOf(boards, seat, own)
          .filter(({ card }) => card.id !== played[seat]?.card.id)
          .map(({ place, card }) => (
            <Button
              key={card.id}
              look="tinted"
              class="py-1"
              style={hue(at(boards, place).hue)}
              onClick={() => onChange({ kind: 'card', seat, card: card.id })}
            >
              {card.name}
            </Button>
          ))}
      </Grid>
      <p class="text-lg">Or were both cards right?</p>
      {answers.some((answer) => answer !== undefined && answer !== null) && (
        <Button onClick={() => onChange({ kind: 'answers' })}>Answer its questions again</Button>
      )}
      <Button onClick={() => onChange({ kind: 'actions', actions: [...pending], taps: 0, done: false })}>
        Adjust this Turn
      </Button>
      <PutIn {...props} />
    </>
  );
}

function Actions(props: ChoiceProps): JSX.Element {
  const { shown, mistake, onChange } = props;
  const view = shown.before;
  const { actions, taps } = mistake?.kind === 'actions' ? mistake : { actions: view.pending, taps: 0 };
  const [place, select] = useState(actions[0]?.target ?? 0);
  const set = (next: Action[], count = 0): void =>
    onChange({ kind: 'actions', actions: next, taps: count, done: false });

  function enter(action: Action): void {
    const last = actions.at(-1);
    const both = last && combine(last, taps, action);
    if (both) set(actions.with(-1, both), taps + 1);
    else set([...actions, action], 1);
  }

  return (
    <>
      {/* The fixed height keeps the keys still as the list grows. */}
      <div
        role="group"
        aria-label="This Turn’s Actions"
        tabIndex={0}
        class="h-36 overflow-y-auto rounded-xl bg-wash p-2"
      >
        {actions.length === 0 && <p class="text-muted">No Action was entered.</p>}
        <EntryList
          entries={actions.map((action) => actionWords(action, view))}
          onRemove={(index) => set(actions.toSpliced(index, 1))}
        />
      </div>
      <Choice
        label="Add what happened to"
        options={view.fighters.map(({ place: value, name }) => ({ value, label: name }))}
        value={place}
        onChange={select}
      />
      <MoreActions view={view} fighter={at(view.fighters, place)} startsLate={false} withPad onEnter={enter} />
      <PutIn {...props} />
    </>
  );
}

/** Names a step at which a figure of the Fighter at `place` may have gone wrong, and says what it did to them. */
function causeWords({ event, before, after }: LogStep<TagTeam>, place: number): [string, string] {
  if (event.type === 'start') return ['From the start', 'It was wrong at setup.'];
  const when = `Round ${before.clock.round}, Turn ${before.clock.turn}`;
  const untouched = `Nothing happened to ${at(after.fighters, place).name}.`;
  if (event.type === 'turn') return [when, explain(after, after.lastTurn, [place])[0] ?? untouched];
  const words = event.type === 'correct' || event.type === 'track' ? amendmentWords(event, before) : '';
  return [before.step === 'build' ? `Round ${before.clock.round}, Build step` : `Before ${when}`, `${words}.`];
}

function Causes({ past, amended, step, place, onChange }: ChoiceProps & { place: number }): JSX.Element {
  const causes = possibleCauses(amended.past, step).flatMap((since) => {
    const cause = at(past, since).corrected();
    return cause ? { id: at(past, since).id, words: causeWords(cause, place) } : [];
  });
  return (
    <>
      {causes.length > 0 && <p class="text-lg">When did it go wrong?</p>}
      {causes.map(({ id, words: [when, what] }) => (
        <Button
          key={id}
          class="flex-col items-start! gap-0! py-1.5 text-left"
          onClick={() => onChange({ kind: 'since', since: id })}
        >
          {when}
          <span class="text-base leading-tight font-normal text-muted">{unbroken(what)}</span>
        </Button>
      ))}
    </>
  );
}

function Instants(props: ChoiceProps): JSX.Element {
  const { amended, step, shown, own, seats, onChange } = props;
  // An Instant bonus can't be announced more often than its card has copies, counting those announced since.
  const view: View = { ...shown.before, instants: shown.now.instants };
  const offers = seats.flatMap((seat) => instantsFor(view, seat, own));
  return (
    <>
      <p class="text-lg">
        {offers.length > 0 ? 'Which card was added in this Build step?' : 'No Instant bonus is left to add here.'}
      </p>
      {offers.map((play) => (
        <Button
          key={play.card.id}
          look="tinted"
          style={hue(at(view.fighters, play.place).board.hue)}
          onClick={() => onChange({ kind: 'entries', entries: [...amended.entries(step), { type: 'instant', play }] })}
        >
          {play.card.name}
        </Button>
      ))}
      <PutIn {...props} />
    </>
  );
}

export function Choices(props: ChoiceProps): JSX.Element {
  const { event, before } = props.shown;
  const instead = (...entries: Amendment[]): void => props.onChange({ kind: 'entries', entries });
  if (event.type === 'turn')
    return event.cards && props.seats.length > 0 && props.mistake?.kind !== 'actions' ? (
      <Cards {...props} />
    ) : (
      <Actions {...props} />
    );
  if (event.type === 'next-round') return <Instants {...props} />;
  if (event.type === 'track') {
    const { place } = event;
    const { board, facesOnOffer } = at(before.fighters, place);
    return (
      <TrackQuestion board={board} faces={facesOnOffer} onChoose={(face) => instead({ type: 'track', place, face })} />
    );
  }
  const takeBack = (
    <Button onClick={() => instead()}>
      {event.type === 'trees' && before.treesDue.includes(event.place) ? 'Answer it again' : 'Take it back'}
    </Button>
  );
  if (event.type !== 'correct') return takeBack;

  const { correction } = event;
  if (
    correction.field === 'side' &&
    before.owed.some(({ code, place }) => code === 'side-needed' && place === correction.target)
  ) {
    const other = { ...correction, turned: !correction.turned };
    return (
      <Button onClick={() => instead({ type: 'correct', correction: other })}>
        It was {correctionWords(other, before)}
      </Button>
    );
  }
  return (
    <>
      <Causes {...props} place={correction.target} />
      {takeBack}
    </>
  );
}
