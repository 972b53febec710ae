// Who is at the table: their roles, leaving early and joining late.
import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { cleanName, sameName } from '../../../../machines/kit/names';
import { fairStart, LIMITS, type Own, type View } from '../../../../machines/own';
import { knownPlayers } from '../../../players/people';
import { defaultName } from '../../../players/profiles';
import { latePlayer } from '../../../players/seating';
import { Button, SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { useLoaded } from '../../../ui/loading';
import { Problem } from '../../../ui/problem';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { SeatField } from '../../player-names';
import { rolesPlayed } from '../roles';
import { seatNote, sideWords } from '../wording/questions';
import { figure } from '../wording/table';
import { seatHue, sideHue } from './seating';

/** A player gets a key for this many of their latest roles. */
const KEYS = 3;

interface PlayerProps {
  play: Play<Own>;
  seat: number;
  played: Awaited<ReturnType<typeof rolesPlayed>>;
}

/** A typed role counts when its field is left, so that it is one entry. */
function RoleField({ play, seat, played }: PlayerProps): JSX.Element {
  const { name, role } = at(play.view.seats, seat);
  const label = play.view.definition.role ?? 'Role';
  const [typed, setTyped] = useState<string>();
  const all = [...new Set(played.map((each) => each.role))];
  const own = new Set(played.filter((each) => sameName(each.name, name)).map((each) => each.role));

  function record(text: string): void {
    // Statistics count by the role's name, so one that differs only in its capitals takes the earlier spelling.
    const next = all.find((each) => each !== role && sameName(each, cleanName(text))) ?? (cleanName(text) || null);
    if (next === role || play.submit({ type: 'role', seat, role: next }).ok) setTyped(undefined);
  }

  function leave(): void {
    if (typed !== undefined) record(typed);
  }

  return (
    <>
      <div class="flex" onFocusOut={leave} onKeyDown={({ key }) => key === 'Enter' && leave()}>
        <TextField
          label={`${name}: ${label}`}
          hideLabel
          placeholder={play.view.definition.role ?? 'Role, such as a deck or faction'}
          suggestions={all}
          value={typed ?? role ?? ''}
          onInput={setTyped}
        />
      </div>
      {own.size > 0 && (
        <div class="flex flex-wrap gap-1.5">
          {[...own].slice(0, KEYS).map((each) => (
            <Button
              key={each}
              look={each === role ? 'primary' : 'plain'}
              aria-pressed={each === role}
              class="max-w-full"
              aria-label={`${name}: ${each}`}
              onClick={() => record(each)}
            >
              <span class="truncate">{each}</span>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function Player(props: PlayerProps): JSX.Element {
  const { play, seat } = props;
  const { view } = play;
  const { name, left } = at(view.seats, seat);
  const [leaves, hasLeft] =
    view.definition.wins === 'last-standing' ? ['Concede', 'Mark as conceded'] : ['Leave', 'Mark as left'];
  const action = left !== null ? 'Bring back' : view.step === 'finished' ? hasLeft : leaves;
  return (
    <li class="snug grid grid-cols-1 gap-1.5 rounded-2xl bg-wash p-2" style={sideHue(view, seat)}>
      <div class="flex flex-wrap items-center justify-end gap-x-2 pl-1">
        <SeatMark seat={seat} class="size-4 text-tint" />
        <p class="min-w-0 flex-1 basis-[6rem] text-sm leading-tight">
          <b class="block text-xl leading-tight">{name}</b> {seatNote(view, seat)}
        </p>
        {view.seats.length > 1 && (
          <Button
            aria-label={`${name}: ${action}`}
            onClick={() => play.submit({ type: 'leave', seat, left: left === null })}
          >
            {action}
          </Button>
        )}
      </div>
      <RoleField {...props} />
    </li>
  );
}

const Newcomer = v.object({ name: v.string(), total: v.number(), partner: v.optional(v.number()) });

/** What the others are on, which helps to agree a newcomer's total. */
function totalsHint({ seats, hidden }: View): string | undefined {
  const totals = seats.filter(({ isScored, left }) => isScored && left === null).map(({ total }) => total);
  if (hidden || totals.length === 0) return undefined;
  const [least, most] = [figure(Math.min(...totals)), figure(Math.max(...totals))];
  return least === most ? `The others have ${least}.` : `The others have ${least} to ${most}.`;
}

function Join({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const { seats, sides, definition } = view;
  const form = useForm(play.key, 'newcomer', Newcomer);
  const known = useLoaded(knownPlayers, []) ?? [];
  const [problem, setProblem] = useState<string>();
  const newcomer = form.value;
  const section = useRef<HTMLElement>(null);
  const [openings, setOpenings] = useState(0);
  // The form takes the place of the button that had the focus, under a list that may fill the screen.
  useLayoutEffect(() => {
    if (openings === 0) return;
    section.current?.querySelector('input')?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: 'nearest' });
  }, [openings]);

  function open(): void {
    form.set({ name: '', total: fairStart(view) });
    setOpenings(openings + 1);
  }

  if (!newcomer) {
    return (
      <Button look="tinted" onClick={open}>
        <UserPlus size={20} /> Add a player
      </Button>
    );
  }
  const seat = seats.length;
  const teams = sides.length > 1 && sides.length < seat ? sides.map((side) => at(side, 0)) : [];
  const partner = teams.find((each) => each === newcomer.partner);
  const hasTotal =
    definition.scores.length > 0 && ['highest', 'lowest'].includes(definition.wins) && partner === undefined;
  const setName = (name: string): void => {
    setProblem(undefined);
    form.set({ ...newcomer, name });
  };

  const join = async (): Promise<void> => {
    const player = await latePlayer(seats, newcomer.name);
    setProblem(player.ok ? undefined : player.error);
    const total = hasTotal ? Math.trunc(newcomer.total - view.opening()) : 0;
    if (player.ok && play.submit({ type: 'join', player: player.value, total, partner }).ok) form.discard();
  };

  return (
    <section
      ref={section}
      aria-label="A new player"
      class="grid scroll-mb-3 grid-cols-1 gap-3 rounded-2xl bg-wash p-2"
      style={seatHue(seat)}
    >
      <SeatField
        seat={seat}
        who={defaultName(seat)}
        label="The new player’s name"
        placeholder={defaultName(seat)}
        known={known.map(({ name }) => name).filter((name) => !seats.some((each) => sameName(each.name, name)))}
        value={newcomer.name}
        onInput={setName}
        onPick={setName}
      />
      {teams.length > 0 && (
        <Choice
          label="Plays with"
          options={[
            ...teams.map((value) => ({ value, label: sideWords(view, value) })),
            { value: undefined, label: 'Nobody' },
          ]}
          value={partner}
          onChange={(value) => form.set({ ...newcomer, partner: value })}
        />
      )}
      {hasTotal && (
        <Stepper
          label="Starts on"
          hint={totalsHint(view)}
          min={-999_999}
          max={999_999}
          value={newcomer.total}
          onChange={(total) => form.set({ ...newcomer, total })}
        />
      )}
      <Problem>{problem}</Problem>
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button onClick={form.discard}>Cancel</Button>
        <SubmitButton onClick={() => void join()}>Join the match</SubmitButton>
      </div>
    </section>
  );
}

export function PlayersSheet({ play, onClose }: { play: Play<Own>; onClose: () => void }): JSX.Element {
  const { seats, step, definition, definitionId } = play.view;
  const played = useLoaded(() => rolesPlayed(definitionId), [definitionId]) ?? [];
  const present = seats.filter(({ left }) => left === null).length;
  const hasRoom = present < definition.players[1] && seats.length < LIMITS.players;
  return (
    <Sheet title="Players" onClose={onClose}>
      <ul class="grid grid-cols-1 gap-2">
        {seats.map((_, seat) => (
          <Player key={seat} play={play} seat={seat} played={played} />
        ))}
      </ul>
      {step !== 'finished' &&
        (hasRoom ? <Join play={play} /> : <p class="text-muted">This game has no room for another player.</p>)}
    </Sheet>
  );
}
