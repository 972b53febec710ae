// The part of a setup that every game has: who plays, on which team and as what.
import { History } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { at, clamp, range } from '../../../../machines/kit/lists';
import { cleanName, sameName } from '../../../../machines/kit/names';
import { GAME_ID, usualTeams, type Definition } from '../../../../machines/own';
import { defaultName } from '../../../players/profiles';
import { lastSeating } from '../../../players/seating';
import { Button, SubmitButton } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { useLoaded } from '../../../ui/loading';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import { useSheets } from '../../../ui/use-sheets';
import { GivenEntrants } from '../../entrants';
import { PlayerField, PlayerPicker, usePlayerNames } from '../../player-names';
import { SeriesChoice } from '../../series-choice';
import { TablePreview } from '../library/preview';
import { rolesPlayed } from '../roles';
import { seatHue } from '../table/seating';
import { countWords } from '../wording/table';
import type { SetupForm } from './form';
import type { Seating } from './start';

const ROLE = 'Role';

const letterOf = (team: number): string => String.fromCodePoint(65 + team);

interface RoleProps {
  seat: number;
  /** What the game calls a role. */
  word: string;
  value: string;
  known: readonly string[];
  onChange: (role: string) => void;
}

function RoleField({ seat, word, value, known, onChange }: RoleProps): JSX.Element {
  const label = `${word} of ${defaultName(seat)}`;
  const sheets = useSheets({
    known: (onClose) => (
      <Sheet title="Played before" onClose={onClose}>
        <PlayerPicker
          names={known}
          chosen={value}
          onPick={(role) => {
            onChange(role);
            onClose();
          }}
        />
      </Sheet>
    ),
  });
  return (
    <div class="flex items-center gap-2.5 pl-7.5">
      <TextField
        label={label}
        hideLabel
        placeholder={word === ROLE ? 'Deck, faction or other role' : word}
        value={value}
        suggestions={known}
        onInput={onChange}
      />
      {known.length > 0 && (
        <Button aria-label={`Pick: ${label}`} class="px-0!" onClick={() => sheets.open('known')}>
          <History size={22} />
        </Button>
      )}
      {sheets.element}
    </div>
  );
}

interface TeamProps {
  seat: number;
  teams: readonly number[];
  onChange: (teams: number[]) => void;
}

/** It offers the teams so far, and one more while there are players enough. */
function TeamChoice({ seat, teams, onChange }: TeamProps): JSX.Element {
  const last = Math.max(...teams);
  return (
    <div class="flex items-center gap-2.5 pl-7.5 *:last:flex-1">
      <span aria-hidden="true">Team</span>
      <Choice
        label={`Team of ${defaultName(seat)}`}
        hideLabel
        options={range(0, Math.max(last, Math.min(last + 1, teams.length - 2))).map((value) => ({
          value,
          label: letterOf(value),
        }))}
        value={at(teams, seat)}
        onChange={(team) => onChange(teams.with(seat, team))}
      />
    </div>
  );
}

interface Props {
  title: string;
  action: ComponentChildren;
  /** The id of the game's matches, unless it has had none. */
  id: string | undefined;
  definition: Definition;
  form: SetupForm;
  /** The teams that are offered again, if as many play. */
  lastTeams?: readonly number[] | undefined;
  /** What stands above the first card, and in it under the number of players. */
  top?: ComponentChildren;
  children: (count: number) => ComponentChildren;
  /** Begins the match, or returns the refusal's words. */
  onStart: (seating: Seating) => Promise<string | undefined>;
}

export function SetupPage({
  title,
  action,
  id,
  definition,
  form,
  lastTeams,
  top,
  children,
  onStart,
}: Props): JSX.Element {
  const { edits, change } = form;
  const { hasRoles = false } = edits;
  const names = usePlayerNames(GAME_ID);
  const lastCount = useLoaded(async () => (await lastSeating(GAME_ID)).length || 2, []);
  const played = useLoaded(async () => (hasRoles && id ? rolesPlayed(id) : []), [id, hasRoles]) ?? [];
  const [problem, setProblem] = useState<string>();
  const entrants = useContext(GivenEntrants);
  const isStarting = useRef(false);
  if (!names.ready || lastCount === undefined) return <></>;

  const [fewest, most] = definition.players;
  const seated = entrants?.players.length;
  if (seated !== undefined && clamp(seated, fewest, most) !== seated) {
    return (
      <Page back={entrants?.back} title={title}>
        <Problem>{countWords(definition, seated)}</Problem>
      </Page>
    );
  }
  const count = seated ?? clamp(edits.count ?? lastCount, fewest, most);
  // An evening has made its teams already. In a lobby the seats are given, so a game's own teams can be changed too.
  const isLobby = entrants?.phones !== undefined;
  const choosesTeams = !entrants || isLobby;
  const seats = range(0, count - 1);
  const ownTeams = definition.teams !== null && definition.wins !== 'together' && usualTeams(definition, count);
  const fixedTeams = !isLobby && ownTeams;
  const canArrange = !ownTeams && definition.wins !== 'together' && count > 2;
  const offered = lastTeams?.length === count ? lastTeams : undefined;
  const hasTeams = ownTeams ? isLobby : canArrange && (edits.hasTeams ?? offered !== undefined);
  const teams = seats.map((seat) => (edits.teams ?? (ownTeams || offered))?.[seat] ?? seat % 2);
  const hasTwoSides = new Set(hasTeams ? teams : usualTeams(definition, count)).size === 2;

  /** A player's own come first. */
  function knownRoles(seat: number): string[] {
    const own = played.filter(({ name }) => sameName(name, names.shown(seat)));
    return [...new Set([...own, ...played].map(({ role }) => role))];
  }

  /** Roles that differ only in their capitals are spelled alike, so that statistics count them as one. */
  function roles(): (string | null)[] {
    const typed = seats.map((seat) => cleanName(edits.roles?.[seat] ?? ''));
    const known = [...played.map(({ role }) => role), ...typed];
    return typed.map((role) => known.find((each) => sameName(each, role)) || null);
  }

  async function start(): Promise<void> {
    if (isStarting.current) return;
    isStarting.current = true;
    const players = await names.seat(count);
    const refusal = players.ok
      ? await onStart({ players: players.value, ...(hasTeams && { teams }), ...(hasRoles && { roles: roles() }) })
      : players.error;
    setProblem(refusal);
    if (refusal) isStarting.current = false;
    else form.discard();
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <SubmitButton large onClick={() => void start()}>
        Start the match
      </SubmitButton>
    </>
  );
  return (
    <Page back={entrants?.back} title={title} wide footer={footer} actions={action}>
      {top}
      <div class="split">
        <div class="stack">
          <Card>
            {fewest < most && !entrants && (
              <div class="[&_label]:basis-[14%]">
                <Choice
                  label="Players"
                  options={range(fewest, most).map((value) => ({ value, label: value }))}
                  value={count}
                  onChange={(value) => change({ count: value })}
                />
              </div>
            )}
            {children(count)}
          </Card>
          <div class="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
            <h2 class="eyebrow text-tint">Names, clockwise</h2>
            <div class="chips">
              {canArrange && choosesTeams && (
                <Chip label="Teams" checked={hasTeams} onChange={(on) => change({ hasTeams: on })} />
              )}
              <Chip label={definition.role ?? 'Roles'} checked={hasRoles} onChange={(on) => change({ hasRoles: on })} />
            </div>
          </div>
          <div class="stack gap-1.5">
            {seats.map((seat) => (
              <div key={seat} class="plate gap-1.5 rounded-2xl p-1.5 pl-3" style={seatHue(seat)}>
                <PlayerField names={names} seat={seat} />
                {fixedTeams && <p class="-my-1 pl-7.5 font-bold">Team {letterOf(at(fixedTeams, seat))}</p>}
                {hasTeams && choosesTeams && (
                  <TeamChoice seat={seat} teams={teams} onChange={(next) => change({ teams: next })} />
                )}
                {hasRoles && (
                  <RoleField
                    seat={seat}
                    word={definition.role ?? ROLE}
                    value={edits.roles?.[seat] ?? ''}
                    known={knownRoles(seat)}
                    onChange={(role) => change({ roles: { ...edits.roles, [seat]: role } })}
                  />
                )}
              </div>
            ))}
          </div>
          {hasTwoSides && <SeriesChoice game={GAME_ID} />}
          {hasTeams && new Set(teams).size === 1 && (
            <p role="status" class="leading-tight">
              Everyone is on one team, so you win or lose together.
            </p>
          )}
        </div>
        <TablePreview
          definition={definition}
          names={seats.map((seat) => names.shown(seat))}
          teams={hasTeams ? teams : undefined}
          class="pinned min-h-64 rounded-3xl border-4 border-line p-1.5 tablet:min-h-[50dvh]"
        />
      </div>
    </Page>
  );
}
