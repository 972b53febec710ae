import { signal } from '@preact/signals';
import { Dices, ListChecks } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, update } from '../../../../machines/kit/lists';
import type { Command } from '../../../../machines/the-raid/events';
import { SEATS } from '../../../../machines/the-raid/fighters';
import { FIGHTER_LIMIT, GAME_ID, type Gang, type Roster } from '../../../../machines/the-raid/gang';
import { knownPlayers, lastSeating, seatPlayers } from '../../../match/players';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { SeatMark } from '../../../ui/seat-mark';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { useByName } from '../../../ui/use-records';
import { useLoaded } from '../../../ui/loading';
import { savedGangs } from '../stored';
import { GangPicker } from './gang-picker';
import { oneOffGang, rolledSetup, startCommand } from './start';

const WHICH = ['first', 'second'];
const DEFAULT_NAMES = ['Rust Gang', 'Sump Gang'];
const KINDS = [
  { value: false, label: 'One-off battle' },
  { value: true, label: 'Campaign battle' },
];

interface Side {
  readonly name: string;
  readonly size: number;
  /** Undefined until it is typed, when the name from last time stands. */
  readonly player?: string;
  readonly gangId?: string | undefined;
}

// These outlive the screen, so that a visit to the Gangs page loses nothing.
const isCampaign = signal(false);
const sides = signal<readonly Side[]>(SEATS.map(() => ({ name: '', size: 8 })));

function change(seat: number, part: Partial<Side>): void {
  sides.value = update(sides.value, seat, (side) => ({ ...side, ...part }));
}

/** Each seat's saved gang: the one picked, or else the first that is free. */
function lineUp(gangs: readonly Gang[]): (Gang | undefined)[] {
  const ids = sides.value.map(({ gangId }) => gangId);
  const free = gangs.filter(({ id }) => !ids.includes(id));
  return ids.map((id) => gangs.find((gang) => gang.id === id) ?? free.shift());
}

export function Setup({
  begin,
}: {
  begin: (commands: readonly Command[]) => Promise<string | undefined>;
}): JSX.Element {
  const gangs = useByName(savedGangs);
  const known = useLoaded(knownPlayers, []);
  const remembered = useLoaded(() => lastSeating(GAME_ID), []);
  const [problem, setProblem] = useState<string>();
  if (!gangs || !known || !remembered) return <></>;

  const campaign = isCampaign.value;
  const typed = sides.value.map(({ player }, seat) => player ?? remembered[seat] ?? '');
  const saved = lineUp(gangs);
  const names = sides.value.map(({ name }, seat) => name.trim() || at(DEFAULT_NAMES, seat));
  const rosters: (Roster | undefined)[] = campaign
    ? saved
    : sides.value.map(({ size }, seat) => oneOffGang(seat, at(names, seat), size, at(names, 1 - seat)));

  /** Picking the other seat's gang swaps the two. */
  function pick(seat: number, gangId: string): void {
    const [own, other] = [saved[seat]?.id, saved[1 - seat]?.id];
    change(1 - seat, { gangId: other === gangId ? own : other });
    change(seat, { gangId });
    setProblem(undefined);
  }

  async function start(rolled: boolean): Promise<void> {
    const [first, second] = rosters;
    if (!first || !second) return setProblem('A campaign battle needs two saved gangs. Paste, import or make them.');
    const empty = [first, second].find(({ fighters }) => fighters.every(({ dead, captured }) => dead || captured));
    if (empty) return setProblem(`${empty.name} has nobody who can fight. Add a fighter to the gang first.`);
    const players = await seatPlayers(GAME_ID, typed, (seat) => at([first, second], seat).name);
    if (!players.ok) return setProblem(players.error);
    const command = await startCommand(players.value, [first, second], campaign);
    setProblem(await begin(rolled ? rolledSetup(command) : [command]));
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <div class="grid grid-cols-1 gap-2 low:grid-cols-2">
        <Button look="tinted" onClick={() => void start(true)}>
          <Dices size={20} /> Roll the setup and go to round 1
        </Button>
        <Button look="primary" large onClick={() => void start(false)}>
          <ListChecks /> Set up step by step
        </Button>
      </div>
    </>
  );

  return (
    <Page title="The Raid" footer={footer}>
      <Choice
        label="Kind of battle"
        hideLabel
        options={KINDS}
        value={campaign}
        onChange={(kind) => {
          isCampaign.value = kind;
          setProblem(undefined);
        }}
      />
      <p class="px-1 text-muted">
        {campaign ? 'Saved gangs keep their loot, XP and injuries.' : 'No rosters: name fighters as you play.'}
      </p>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {sides.value.map(({ name, size }, seat) => {
          const which = at(WHICH, seat);
          return (
            <Card key={seat} title={`${which} gang`}>
              {campaign ? (
                <GangPicker which={which} gangs={gangs} chosen={saved[seat]} onPick={(id) => pick(seat, id)} />
              ) : (
                <>
                  <TextField
                    label={`Name of the ${which} gang`}
                    hideLabel
                    placeholder={at(DEFAULT_NAMES, seat)}
                    value={name}
                    onInput={(text) => change(seat, { name: text })}
                  />
                  <Stepper
                    label="Fighters"
                    owner={at(names, seat)}
                    value={size}
                    min={1}
                    max={FIGHTER_LIMIT}
                    onChange={(number) => change(seat, { size: number })}
                  />
                </>
              )}
              <div class="flex items-center gap-2.5">
                <SeatMark seat={seat} class="size-5 text-tint" />
                <TextField
                  label={`Player of the ${which} gang`}
                  hideLabel
                  placeholder="Player’s name (optional)"
                  suggestions={known.map((each) => each.name)}
                  value={at(typed, seat)}
                  onInput={(text) => change(seat, { player: text })}
                />
              </div>
            </Card>
          );
        })}
      </div>
    </Page>
  );
}
