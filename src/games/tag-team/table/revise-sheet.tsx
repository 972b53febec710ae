import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Name, Whole } from '../../../../machines/kit/events';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import { cardsOf } from '../../../../machines/tag-team/cards/catalogue';
import { playsAt, revise, type Unreplayed } from '../../../../machines/tag-team/corrections/revision';
import { Revision, type Event, type Revise } from '../../../../machines/tag-team/events';
import { Seat, SEATS, teamOf } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { listed } from '../../../ui/words';
import type { Play } from '../../game';
import { Grid } from '../library/grid';
import { ownCards } from '../library/own-cards';
import { differences } from '../wording/corrections';
import { unbroken } from '../wording/explain';
import { refusal } from '../wording/refusals';
import { TrackQuestion } from './questions';
import { RulingSheet } from './ruling-sheet';
import { TurnQuestion } from './turn-question';
import { isQuestion } from './use-turn';

const Entries = v.object({ step: Whole, seat: Seat, card: v.optional(Name), answers: Revision.entries.answers });
type Said = Revision['answers'][string];

/** What applying the change would do to the table. */
function outcomeWords(view: View, { table }: Revise): string[] {
  const { lastTurn, clock, fighters } = table;
  const out = view.fighters.filter(({ place }) => lastTurn?.reports[place]?.out).map(({ name }) => name);
  const wasOver = view.step !== 'fight' && view.step !== 'build';
  const lines = [
    ...differences(view, fighters),
    out.length > 0 && `The Fight ends in Round ${clock.round}, Turn ${clock.turn - 1}, with ${listed(out)} out.`,
    out.length === 0 && wasOver && view.step !== 'depleted' && 'Nobody is Knocked Out, so the Fight goes on.',
    clock.round === view.clock.round &&
      clock.nextTurns !== view.clock.nextTurns &&
      `The next Round has ${clock.nextTurns} Turns.`,
  ].filter((line) => line !== false);
  return lines.length > 0 ? lines : ['No figure changes. The deck’s order is put right.'];
}

interface AskProps {
  view: View;
  stuck: Unreplayed;
  onAnswer: (said: Said) => void;
}

/** What a Turn needs to hear now that it plays out differently. */
function Ask({ view, stuck, onAnswer }: AskProps): JSX.Element {
  const {
    cause,
    tracks,
    answers,
    at: { round, turn },
  } = stuck;
  return (
    <>
      <p class="leading-tight text-muted">
        With this card, Round {round}, Turn {turn} goes differently.
      </p>
      {cause.code === 'track-needed' ? (
        <TrackQuestion
          board={at(view.fighters, cause.place).board}
          faces={tracks}
          onChoose={(track) => onAnswer({ ...answers, track })}
        />
      ) : isQuestion(cause) && cause.code !== 'ruling-needed' ? (
        <TurnQuestion view={view} question={cause} answers={answers} onAnswer={onAnswer} />
      ) : (
        <Problem>{refusal(cause, view)}</Problem>
      )}
    </>
  );
}

interface Props {
  play: Play<TagTeam>;
  past: Event[];
  step: number;
  /** What the log calls that Turn. */
  title: string;
  onClose: () => void;
}

/** Changes one card of an earlier Turn. It shows what would come of that before anything is entered. */
export function ReviseSheet({ play, past, step, title, onClose }: Props): JSX.Element {
  const { view } = play;
  const own = useByName(ownCards) ?? [];
  const form = useForm(play.key, 'revision', Entries);
  const entries = form.value?.step === step ? form.value : { step, seat: 0, answers: {} };
  const { seat, answers } = entries;
  const played = playsAt(past, step);
  const offers = teamOf(seat).flatMap((place) =>
    cardsOf(at(view.fighters, place).board.id, own).map((card) => ({ place, card })),
  );
  const chosen = offers.find(({ card }) => card.id === entries.card);
  const preview = useMemo(
    () => chosen && revise(past, { step, play: chosen, answers }, view.rulings),
    [form.value, chosen?.card, play.head],
  );
  const refused = preview?.ok === false ? preview.error : undefined;
  const stuck = refused?.code === 'unreplayed' ? refused : undefined;

  function apply(): void {
    if (!preview?.ok || !play.submit(preview.value).ok) return;
    form.discard();
    onClose();
  }

  if (stuck?.cause.code === 'ruling-needed') {
    const rule = (rulings: View['rulings']): boolean => play.submit({ type: 'ruling', rulings }).ok;
    return (
      <RulingSheet ruling={stuck.cause.ruling} onRule={rule} onClose={() => form.set({ step, seat, answers: {} })} />
    );
  }
  const footer = chosen && (
    <div class="grid grid-cols-[auto_1fr] gap-2">
      <Button onClick={() => form.set({ step, seat, answers: {} })}>Another card</Button>
      <Button look="primary" large disabled={!preview?.ok} onClick={apply}>
        Change it
      </Button>
    </div>
  );
  return (
    <Sheet title="Change a card" footer={footer} onClose={onClose}>
      <p class="-mt-2 text-muted">{title}</p>
      {chosen ? (
        <>
          <p class="text-lg leading-tight">
            {at(view.players, seat).name} played <b>{chosen.card.name}</b>, not {played[seat]?.card.name}.
          </p>
          {preview?.ok && (
            <section class="grid grid-cols-1 gap-1 rounded-xl bg-wash p-3 text-lg leading-tight">
              <h3 class="eyebrow text-tint">What would change</h3>
              {outcomeWords(view, preview.value).map((line) => (
                <p key={line}>{unbroken(line)}</p>
              ))}
            </section>
          )}
          {stuck ? (
            <Ask
              view={view}
              stuck={stuck}
              onAnswer={(said) =>
                form.set({ ...entries, answers: { ...answers, [stuck.step]: { ...answers[stuck.step], ...said } } })
              }
            />
          ) : (
            <Problem>{refused && refused.code !== 'unreplayed' && refusal(refused, view)}</Problem>
          )}
          <p class="leading-tight text-muted">
            The later Turns are played again as you entered them, and your corrections stand. One Undo takes this back.
          </p>
        </>
      ) : (
        <>
          <Choice
            label="Which card was wrong?"
            stacked
            options={SEATS.map((value) => ({
              value,
              label: `${at(view.players, value).name}: ${played[value]?.card.name}`,
            }))}
            value={seat}
            onChange={(value) => form.set({ step, seat: value, answers: {} })}
          />
          <p class="text-lg">What was it really?</p>
          <Grid of="halves">
            {offers
              .filter(({ card }) => card.id !== played[seat]?.card.id)
              .map(({ place, card }) => (
                <Button
                  key={card.id}
                  look="tinted"
                  class="py-1"
                  style={hue(at(view.fighters, place).board.hue)}
                  onClick={() => form.set({ step, seat, card: card.id, answers: {} })}
                >
                  {card.name}
                </Button>
              ))}
          </Grid>
        </>
      )}
    </Sheet>
  );
}
