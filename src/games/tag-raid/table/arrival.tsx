// The rolls that put a TAG on the table: at deployment, and when it Respawns.
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { CORPORATIONS, D20_FACES, type Arrival, type View } from '../../../../machines/tag-raid';
import { PhaseBar } from '../../../table/phase-bar';
import { useReady } from '../../../table/ready';
import { Tile } from '../../../table/tile';
import { WithLog } from '../../../table/with-log';
import { Button } from '../../../ui/button';
import { shuffled } from '../../../ui/chance';
import { Die } from '../../../ui/die';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { nameOf, namesOf, placeName } from '../wording/names';
import { choosesFor, type SheetProps, type Table } from './amounts';
import { hueOf } from './tiles';

interface TileProps {
  view: View;
  seat: number;
  arrival: Arrival | null;
  'aria-expanded'?: boolean | undefined;
  onClick?: (() => void) | undefined;
}

/** A player, their roll, and where it leads. */
function ArrivalTile({ view, seat, arrival, ...button }: TileProps): JSX.Element {
  const { name, tag } = at(view.miners, seat);
  const place = arrival ? placeName(view, arrival) : `${CORPORATIONS[tag.corporation].tag}, not rolled`;
  return (
    <Tile
      label={`${name}: ${place}${arrival ? `, rolled ${arrival.roll}` : ''}`}
      class="flex min-h-14 items-center gap-2 px-3 py-1"
      style={hueOf(view, seat)}
      {...button}
    >
      <SeatMark seat={seat} class="size-5" />
      <span class="min-w-0 flex-1 leading-tight">
        <span class="block truncate text-xl leading-tight font-bold">{name}</span> {place}
      </span>{' '}
      <span key={arrival?.roll} class="animate-pop text-4xl font-bold">
        {arrival?.roll}
      </span>
    </Tile>
  );
}

interface DieProps extends Table {
  seat: number;
  purpose: 'deployment' | 'Respawn';
  value: number | undefined;
  onRolled?: () => void;
}

/** The d20 that finds an Access Point. It offers only the numbers that the rules would take. */
function ArrivalDie({ play, seat, purpose, value, onRolled }: DieProps): JSX.Element {
  const refused = D20_FACES.filter((roll) => !play.preview({ type: 'arrive', seat, roll }).ok);
  return (
    <>
      <Die
        label={`${nameOf(play.view, seat)}’s ${purpose} roll`}
        sides={20}
        value={value}
        without={refused}
        onRoll={(roll) => play.submit({ type: 'arrive', seat, roll }).ok && onRolled?.()}
      />
      {refused.length > 0 && <p class="px-1 text-muted">A grey number leads to no free Access Point: roll again.</p>}
    </>
  );
}

const HELP = {
  text: 'In Timeline order, each player rolls a d20 and sets their TAG against the Access Point with that number. If an enemy already touches it, roll again.',
  section: 'Initial Deployment',
};

export function Deployment({ play }: Table): JSX.Element {
  const { view, phones } = play;
  const [picked, setPicked] = useState<number>();
  const waiting = view.timeline.filter((seat) => !at(view.miners, seat).arrival);
  // A player who has a phone rolls on it.
  const here = waiting.filter((seat) => play.seat !== null && !play.remoteSeats.includes(seat));
  const rolling = picked ?? here.find((seat) => seat === play.seat) ?? here[0];
  const ready = useReady(play, {
    step: view.stepKey,
    seats: waiting,
    next: { label: 'Start Round 1', run: () => play.submit({ type: 'next' }) },
  });

  function rollRest(): void {
    if (phones) for (const seat of here) play.submit({ type: 'roll-again', seat, rolls: shuffled(D20_FACES) });
    else play.submit({ type: 'deploy-rest', rolls: view.miners.map(() => shuffled(D20_FACES)) });
    setPicked(undefined);
  }

  const rest = waiting.length < view.timeline.length ? 'the rest' : 'everyone';

  return (
    <>
      <WithLog play={play}>
        <div class="mx-auto grid w-full max-w-2xl flex-1 grid-cols-1 content-start gap-1.5 p-2 tablet:max-w-none">
          <h2 class="px-1 pt-1 text-3xl leading-none font-bold">Where each TAG arrives</h2>
          <p class="px-1 leading-tight text-muted">
            Turns follow this order. If a point is occupied, tap the player and roll again.
          </p>
          <Button look="tinted" disabled={here.length === 0} onClick={rollRest}>
            <Dices size={20} /> Roll for {phones ? namesOf(view, here) || 'me' : rest}
          </Button>
          {view.timeline.map((seat) => {
            const { arrival } = at(view.miners, seat);
            return (
              <div key={seat} class="grid grid-cols-1 gap-1.5 tall:**:[button]:min-h-17">
                <ArrivalTile
                  view={view}
                  seat={seat}
                  arrival={arrival}
                  aria-expanded={choosesFor(play, seat) ? seat === rolling : undefined}
                  onClick={choosesFor(play, seat) ? () => setPicked(seat === picked ? undefined : seat) : undefined}
                />
                {seat === rolling && (
                  <ArrivalDie
                    play={play}
                    seat={seat}
                    purpose="deployment"
                    value={arrival?.roll}
                    onRolled={() => setPicked(undefined)}
                  />
                )}
              </div>
            );
          })}
        </div>
      </WithLog>
      <PhaseBar reminder={ready.reminder ?? 'The rolls are optional'} help={HELP} next={ready.next} />
      {ready.element}
    </>
  );
}

export function RespawnSheet({ play, seat, onClose }: SheetProps & { seat: number }): JSX.Element {
  const { view } = play;
  const { respawning, arrival: latest } = at(view.miners, seat);
  // Until the roll, the latest arrival is the one before this death.
  const arrival = respawning ? null : latest;

  function placed(): void {
    if (respawning) play.submit({ type: 'placed', seat });
    onClose();
  }

  const footer = (
    <div class="flex flex-wrap gap-2">
      {arrival && view.accessPoints.length !== 1 && (
        <Button
          look="tinted"
          class="flex-auto"
          onClick={() => play.submit({ type: 'roll-again', seat, rolls: shuffled(D20_FACES) })}
        >
          <Dices size={20} /> Occupied, roll again
        </Button>
      )}
      <Button look="primary" large class="flex-auto" onClick={placed}>
        The TAG is placed
      </Button>
    </div>
  );

  return (
    <Sheet title="Respawn" onClose={onClose} footer={footer}>
      <ArrivalTile view={view} seat={seat} arrival={arrival} />
      <ArrivalDie play={play} seat={seat} purpose="Respawn" value={arrival?.roll} />
      <p class="text-muted">The TAG returns at the Access Point rolled. If an enemy touches that point, roll again.</p>
    </Sheet>
  );
}
