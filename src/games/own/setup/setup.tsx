import { HeartPulse, ListChecks, Pencil, Sigma, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Player } from '../../../../machines/kit/events';
import { clamp, range } from '../../../../machines/kit/lists';
import { GAME_ID, RULES_VERSION, Start, type Command, type Definition, type Own } from '../../../../machines/own';
import { LinkButton, SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { useLoaded } from '../../../ui/loading';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { useRecords } from '../../../ui/use-records';
import type { SetupProps, SetupScreens } from '../../game';
import { PlayerField, usePlayerNames } from '../../player-names';
import { definitionOf, gameAt, GAMES_PAGE, READY, savedDefinitions } from '../library/definitions';
import { TablePreview } from '../library/preview';
import { seatHue } from '../table/seating';
import { outline } from '../wording/definition';
import { useSetupForm } from './form';

const PICTURES: Record<string, JSX.Element> = {
  'ready-points': <Sigma />,
  'ready-life': <HeartPulse />,
  'ready-sheet': <ListChecks />,
  'ready-result': <Trophy />,
};

function startCommand(players: Player[], definitionId: string, definition: Definition): Command {
  return { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION, players, definitionId, definition };
}

/** A ready kind, as the players have adapted it. */
function adapted(ready: Definition, life: number | undefined, lowest: boolean): Definition {
  const tracks = ready.tracks.map((track) => ({ ...track, start: life ?? track.start }));
  return { ...ready, tracks, wins: lowest && ready.fields.length > 0 ? 'lowest' : ready.wins };
}

function Setup({ begin, variant }: SetupProps<Own>): JSX.Element {
  const { id: picked, count: wanted = 2, life, lowest = false, change } = useSetupForm();
  const saved = useRecords(savedDefinitions);
  const names = usePlayerNames(GAME_ID);
  const [problem, setProblem] = useState<string>();
  const all = [...READY, ...(saved ?? [])];
  const named = useLoaded(async () => (variant && (await gameAt(variant))) || null, [variant]);
  if (named === undefined) return <></>;
  if (variant && !named) {
    return (
      <Page title="No such game">
        <Problem>This address names no game on the shelf or on this phone.</Problem>
      </Page>
    );
  }
  const [id, chosen] = named ? [named.id, named.definition] : (all.find(([each]) => each === picked) ?? all[0] ?? []);
  if (!saved || !names.ready || !id || !chosen) return <></>;
  const isReady = READY.has(id);
  const definition = isReady ? adapted(chosen, life, lowest) : chosen;
  const count = clamp(wanted, ...definition.players);
  const seats = range(0, count - 1);
  const [track] = definition.tracks;

  const start = async (): Promise<void> => {
    const players = await names.seat(count);
    setProblem(players.ok ? await begin([startCommand(players.value, id, definition)]) : players.error);
  };

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <SubmitButton large onClick={() => void start()}>
        Start the match
      </SubmitButton>
    </>
  );
  const own = (
    <LinkButton href={GAMES_PAGE}>
      <Pencil size={18} /> Your games
    </LinkButton>
  );
  return (
    <Page title={named ? chosen.name : 'Any game'} wide footer={footer} actions={own}>
      <div class="picks" hidden={named !== null}>
        <Choice
          label="Game"
          hideLabel
          options={all.map(([value, { name }]) => ({
            value,
            label: (
              <>
                {PICTURES[value] ?? <Pencil />} {name}
              </>
            ),
          }))}
          value={id}
          onChange={(value) => change({ id: value })}
        />
      </div>
      <div class="split">
        <div class="stack">
          <Card>
            <div class="[&_label]:basis-[14%]">
              <Choice
                label="Players"
                options={range(...definition.players).map((value) => ({ value, label: value }))}
                value={count}
                onChange={(value) => change({ count: value })}
              />
            </div>
            {isReady && track && (
              <Stepper
                label="Starting life"
                min={1}
                max={99_999}
                value={track.start}
                onChange={(value) => change({ life: value })}
              />
            )}
            {isReady && definition.fields.length > 0 && (
              <Toggle label="The lowest total wins" checked={lowest} onChange={(on) => change({ lowest: on })} />
            )}
            {!isReady && <p class="leading-tight text-muted">{outline(definition)}</p>}
          </Card>
          <h2 class="eyebrow text-tint">Names, clockwise</h2>
          <div class="stack gap-1.5">
            {seats.map((seat) => (
              <div key={seat} class="plate rounded-2xl p-1.5 pl-3" style={seatHue(seat)}>
                <PlayerField names={names} seat={seat} />
              </div>
            ))}
          </div>
        </div>
        <TablePreview
          definition={definition}
          names={seats.map((seat) => names.shown(seat))}
          class="pinned min-h-64 rounded-3xl border-4 border-line p-1.5 tablet:min-h-[50dvh]"
        />
      </div>
    </Page>
  );
}

/** A saved game comes as it is now. If it has been deleted or no longer takes these players, they go through setup. */
async function rematch(start: unknown): Promise<Command[] | undefined> {
  const { players, definitionId, definition: played, teams, roles } = v.parse(Start, start);
  const definition = READY.has(definitionId) ? played : await definitionOf(definitionId);
  const fits = definition && clamp(players.length, ...definition.players) === players.length;
  const kept = teams?.length === players.length ? { teams, roles } : { roles };
  return fits ? [{ ...startCommand(players, definitionId, definition), ...kept }] : undefined;
}

export const screens: SetupScreens<Own> = { Setup, rematch, rulings: [] };
