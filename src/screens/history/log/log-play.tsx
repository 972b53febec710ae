// The one form that logs a past play and corrects one.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sameName } from '../../../../machines/kit/names';
import { PAST_LIMITS, type PastGame } from '../../../../machines/kit/past-play';
import type { PastState } from '../../../../machines/kit/past-rules';
import type { Listed } from '../../../games/game';
import { findGame, openGame } from '../../../games/registry';
import type { LiveMatch } from '../../../match/live-match';
import { seated, type Players } from '../../../players/people';
import { recordRevision, revision } from '../../../storage/revisions';
import { APP } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { useLoaded } from '../../../ui/loading';
import { leaveFor, recordRoute } from '../../../ui/navigation';
import { notify } from '../../../ui/notices';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { useForm } from '../../../ui/use-form';
import { loadMatch } from '../../match/loaded-match';
import { Unopened } from '../../match/unopened';
import { Message } from '../../message';
import { useDeleted } from '../deleted';
import { dayOf, DETAILS_REFUSALS, fieldsOf, type Typed } from '../details-draft';
import { DateFields, PlaceAndNoteFields } from '../details-fields';
import { useMatches, type Matches } from '../use-matches';
import { GameCard, idOf, type Usual } from './game-card';
import { LATEST, PlayersCard } from './players-card';
import { ResultCard, sideWords } from './result-card';
import { blankFields, correctPlay, Draft, logPlay, type Refusal } from './save';
import { EMPTY_TABLE, tableOf, type Table } from './table';

const REFUSALS = {
  ...DETAILS_REFUSALS,
  'no-game': 'Choose the game.',
  'no-players': 'Choose who played.',
  'too-many': `A play can have up to ${PAST_LIMITS.seats} players.`,
  'no-winner': 'Say who won: type the scores or places, or tap the winner’s trophy.',
  'no-verdict': 'Say whether it was won or lost, or just played for a score.',
};

function refusalWords(refusal: Refusal, table: Table): string {
  if (!('side' in refusal)) return REFUSALS[refusal.code];
  const wanted = refusal.code === 'score' ? 'a number' : 'a whole number, such as 2 for second';
  return `The ${refusal.code} of ${sideWords(table, refusal.side)} must be ${wanted}.`;
}

/** Players may have been added, renamed or merged since the form was begun. */
function withPresentNames(table: Table, { byId, people }: Players): Table {
  const seats = table.seats.map((seat) => {
    const person = seat.id ? byId.get(seat.id) : people.find(({ name }) => sameName(name, seat.name));
    return person ? { ...seat, id: person.id, name: person.name } : seat;
  });
  return { ...table, seats };
}

function lastDays(): { value: string; label: string }[] {
  const now = new Date();
  return ['Today', 'Yesterday'].map((label, ago) => ({
    value: dayOf(new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago, 12).getTime()),
    label,
  }));
}

interface FormProps {
  all: Matches;
  /** The shelf and the player's own games. */
  listed: readonly Listed[];
  /** The play that is being corrected. */
  live?: LiveMatch;
}

function PlayForm({ all: { matches: all, players }, listed, live }: FormProps): JSX.Element {
  const form = useForm(live?.match.key ?? APP, 'past play', Draft);
  const [refusal, setRefusal] = useState<Refusal>();
  const [isTried, setTried] = useState(false);
  const isSaved = useRef(false);
  const matches = useMemo(() => all.filter(({ sample, deleted }) => !sample && !deleted), [all]);
  const before = live && (live.match.timeline.value.last.state as PastState).play;
  const shown = live && seated(live.snapshot().summary, players);
  const draft = form.value ?? {};
  const game = draft.game ?? before?.game;
  const table = withPresentNames(
    draft.table ?? (before && shown ? tableOf(before, shown.seats) : EMPTY_TABLE),
    players,
  );
  const fields = { ...(shown ? fieldsOf(shown) : blankFields(Date.now())), ...draft.details };
  // A typed game arrives later, by when the form may have changed.
  const latest = useRef({ draft, table });
  latest.current = { draft, table };

  function change(parts: Draft): void {
    setRefusal(undefined);
    // A new play keeps the day on which its form was begun, even if it is saved on another.
    form.set({ ...(!live && { details: { day: fields.day } }), ...latest.current.draft, ...parts });
  }

  /** A result that has been begun stays co-operative or in teams, whatever its new game usually is. */
  function pick(picked: PastGame, usual: Usual = { scoring: 'highest', hasTeams: false }): void {
    const now = latest.current.table;
    const isBegun = live || Object.keys(now.figures).length > 0 || now.first || now.verdict;
    const turns = picked.best && (now.scoring === 'highest' || now.scoring === 'lowest') && picked.best !== now.scoring;
    if (!isBegun) change({ game: picked, table: { ...now, ...usual } });
    else if (turns && picked.best) change({ game: picked, table: { ...now, scoring: picked.best } });
    else change({ game: before ? { ...picked, best: before.game.best } : picked });
  }

  function discard(): void {
    form.discard();
    setRefusal(undefined);
    notify('The form is cleared.', { label: 'Undo', run: () => form.set(draft) });
  }

  function refuse(why: Refusal): void {
    setRefusal(why);
    setTried(true);
  }

  function finish(id: string): void {
    isSaved.current = true;
    form.discard();
    leaveFor(recordRoute(id));
  }

  function save(): void {
    if (isSaved.current) return;
    const present = { ...draft, ...(draft.table && { table }) };
    if (!live) {
      const logged = logPlay(present, players, Date.now());
      if (!logged.ok) return refuse(logged.error);
      finish(logged.value);
      return notify('The play is saved.');
    }
    const undo = correctPlay(live, present, players, Date.now());
    if (!undo.ok) return refuse(undo.error);
    finish(live.id.peek());
    if (undo.value) notify('The play is corrected.', { label: 'Undo', run: undo.value });
  }

  const type = (typed: Typed): void =>
    change({ details: { ...(!live && { day: fields.day }), ...draft.details, ...typed } });
  const setTable = (next: Table): void => change({ table: next });
  const footer = (
    <>
      <Problem>{refusal && refusalWords(refusal, table)}</Problem>
      <Button look="primary" large onClick={save}>
        {live ? 'Save the correction' : 'Save the play'}
      </Button>
    </>
  );
  return (
    <Page
      title={live ? 'Correct a play' : 'Log a past play'}
      back={live ? recordRoute(live.id.value) : '#/history'}
      style={hue((findGame(game?.id ?? '') ?? openGame).hue)}
      wide
      actions={form.value && <Button onClick={discard}>Discard</Button>}
      footer={footer}
    >
      <div class="split">
        <div class="stack">
          <GameCard matches={matches} listed={listed} game={game} onPick={pick} />
          <Card title="When">
            <Choice label="Day" hideLabel options={lastDays()} value={fields.day} onChange={(day) => type({ day })} />
            <DateFields fields={fields} onChange={type} />
          </Card>
          <PlayersCard
            matches={matches}
            players={players}
            game={game && idOf(game)}
            table={table}
            onChange={setTable}
          />
        </div>
        <div class="stack">
          <ResultCard table={table} players={players} before={before} isTried={isTried} onChange={setTable} />
          <Card title="If you like">
            <PlaceAndNoteFields fields={fields} onChange={type} />
          </Card>
        </div>
      </div>
    </Page>
  );
}

function Correction({ all, listed, live }: Required<FormProps>): JSX.Element {
  useEffect(() => revision.subscribe(() => void live.catchUp()), [live]);
  // Any entry would bring the play back to History.
  if (!useDeleted(live.id.value)) return <PlayForm all={all} listed={listed} live={live} />;
  return (
    <Message title="This play is deleted" back={recordRoute(live.id.value)}>
      Restore it before correcting it.
    </Message>
  );
}

/** With the id of a past play, it corrects that one. */
export function LogPlay({ id }: { id: string }): JSX.Element | null {
  const all = useMatches(LATEST);
  const opened = useLoaded(async () => (id ? loadMatch(id) : undefined), [id]);
  const listed = useLoaded(async () => (await openGame.variants.catalogue()).list(), [recordRevision.value]);
  if (!all || !listed) return null;
  if (!id) return <PlayForm all={all} listed={listed} />;
  if (!opened) return null;
  if (opened.ok) {
    return (
      <Message title="This match has a table" back={recordRoute(id)}>
        It was scored here, so open the match to correct it.
      </Message>
    );
  }
  const { error } = opened;
  return error.code === 'past' ? (
    <Correction all={all} listed={listed} live={error.live} />
  ) : (
    <Unopened failure={error} back="#/history" />
  );
}
