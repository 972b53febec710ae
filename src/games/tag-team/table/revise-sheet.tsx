import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Name } from '../../../../machines/kit/events';
import { at } from '../../../../machines/kit/lists';
import {
  playsAt,
  playsOf,
  Revision,
  Seat,
  SEATS,
  type Revise,
  type TagTeam,
  type Unreplayed,
  type View,
} from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { listed } from '../../../ui/words';
import type { RevisingProps } from '../../game';
import { Grid } from '../library/grid';
import { ownCards } from '../library/records';
import { differences } from '../wording/corrections';
import { unbroken } from '../wording/explain';
import { refusal } from '../wording/refusals';
import { RulingSheet, TrackQuestion, TurnQuestion } from './questions';
import { isQuestion } from './use-turn';

/** `turn` and the keys of `answers` are the ids of steps. */
const Entries = v.object({ turn: Name, seat: Seat, card: v.optional(Name), answers: Revision.entries.answers });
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
  const { cause, tracks, answers, at: clock } = stuck;
  return (
    <>
      <p class="leading-tight text-muted">
        With this card, Round {clock.round}, Turn {clock.turn} goes differently.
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

/** Changes one card of an earlier Turn. It shows what would come of that before anything is entered. */
export function ReviseSheet({ play, past, step, title, onClose }: RevisingProps<TagTeam>): JSX.Element {
  const { view } = play;
  const own = useByName(ownCards) ?? [];
  const form = useForm(play.key, 'revision', Entries);
  const turn = at(past, step).id;
  const entries = form.value?.turn === turn ? form.value : { turn, seat: 0, answers: {} };
  const { seat, answers } = entries;
  const played = playsAt(
    past.map(({ event }) => event),
    step,
  );
  const boards = view.fighters.map(({ board }) => board);
  const offers = playsOf(boards, seat, own);
  const chosen = offers.find(({ card }) => card.id === entries.card);
  // A preview plays the Fight again, so it is made only when the choice or the match has changed.
  const { command, preview } = useMemo(() => {
    if (!chosen) return {};
    const byStep = Object.fromEntries(past.flatMap(({ id }, index) => (answers[id] ? [[index, answers[id]]] : [])));
    const change = { type: 'change-card', step, play: chosen, answers: byStep } as const;
    return { command: change, preview: play.preview(change) };
  }, [form.value, chosen?.card, view]);
  const refused = preview?.ok === false ? preview.error : undefined;
  const stuck = refused?.code === 'unreplayed' ? refused : undefined;

  function answer(asked: Unreplayed, said: Said): void {
    const { id } = at(past, asked.step);
    form.set({ ...entries, answers: { ...answers, [id]: { ...answers[id], ...said } } });
  }

  function apply(): void {
    if (!command || !play.submit(command).ok) return;
    form.discard();
    onClose();
  }

  if (stuck?.cause.code === 'ruling-needed') {
    const rule = (rulings: View['rulings']): boolean => play.submit({ type: 'ruling', rulings }).ok;
    return (
      <RulingSheet ruling={stuck.cause.ruling} onRule={rule} onClose={() => form.set({ turn, seat, answers: {} })} />
    );
  }
  const footer = chosen && (
    <div class="grid grid-cols-[auto_1fr] gap-2">
      <Button onClick={() => form.set({ turn, seat, answers: {} })}>Another card</Button>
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
          {preview?.ok && preview.value.type === 'revise' && (
            <section class="grid grid-cols-1 gap-1 rounded-xl bg-wash p-3 text-lg leading-tight">
              <h3 class="eyebrow text-tint">What would change</h3>
              {outcomeWords(view, preview.value).map((line) => (
                <p key={line}>{unbroken(line)}</p>
              ))}
            </section>
          )}
          {stuck ? (
            <Ask view={view} stuck={stuck} onAnswer={(said) => answer(stuck, said)} />
          ) : (
            <Problem>{refused && refusal(refused, view)}</Problem>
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
            onChange={(value) => form.set({ turn, seat: value, answers: {} })}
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
                  style={hue(at(boards, place).hue)}
                  onClick={() => form.set({ turn, seat, card: card.id, answers: {} })}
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
