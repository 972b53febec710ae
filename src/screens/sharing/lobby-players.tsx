import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { NAME_LIMIT, type Player } from '../../../machines/kit/events';
import { cleanName, sameName } from '../../../machines/kit/names';
import { LOBBY } from '../../match/matches';
import { knownPlayers, loadPlayers } from '../../players/people';
import { defaultName, guestId } from '../../players/profiles';
import { idFor, lastSeating, seatings } from '../../players/seating';
import { lobbyPlayers } from '../../sharing/host/stages';
import type { Phone } from '../../sharing/phone';
import { Player as PostedPlayer } from '../../sharing/protocol/messages';
import { PLAYER } from '../../sharing/protocol/party';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { Card } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { SeatMark } from '../../ui/seat-mark';
import { TextField } from '../../ui/text-field';
import { useText } from '../../ui/use-form';
import { useSheets } from '../../ui/use-sheets';
import { PickSheet } from '../search/pick-sheet';

/** The name of the host's post that lists the players who have no phone. */
const OTHERS = 'others';
const Others = v.fallback(v.array(PostedPlayer), []);

export function otherPlayers({ store }: Phone): Player[] {
  return v.parse(Others, store.posts.value[store.hostKey.value]?.[OTHERS]);
}

/** The player on this phone who has a name, and who is created if there is none. */
async function playerNamed(name: string): Promise<Player> {
  const players = await loadPlayers();
  const id = idFor(players, name);
  return { id, name: players.byId.get(id)?.name ?? name };
}

/** Where this phone's owner takes a seat. It offers the name that they gave last time. */
export function OwnPlayer({ phone }: { phone: Phone }): JSX.Element | null {
  const typed = useText(LOBBY, 'name');
  const [last, people] = useLoaded(() => Promise.all([lastSeating(LOBBY), knownPlayers()]), []) ?? [];
  const [problem, setProblem] = useState<string>();
  const player = phone.store.playerOf(phone.key);
  if (!last || !people) return null;
  const text = typed.value ?? last[0] ?? '';

  async function sit(): Promise<void> {
    const name = cleanName(text);
    const others = [...lobbyPlayers(phone).map((each) => each.player), ...otherPlayers(phone)];
    if (others.some((other) => sameName(other.name, name))) return setProblem(`“${name}” has a seat already.`);
    setProblem(undefined);
    seatings.put(LOBBY, [name]);
    const seat = lobbyPlayers(phone).length;
    phone.post(PLAYER, name ? await playerNamed(name) : { id: guestId(), name: defaultName(seat) });
  }

  if (player) {
    return (
      <div class="flex items-center gap-2 px-1">
        <p class="min-w-0 flex-1 text-xl leading-tight wrap-anywhere">
          You play as <b>{player.name}</b>.
        </p>
        <Button onClick={() => (typed.set(text), phone.post(PLAYER, undefined))}>Change</Button>
      </div>
    );
  }
  return (
    <Card title="Who are you?">
      <form class="flex items-center gap-2" onSubmit={(event) => (event.preventDefault(), void sit())}>
        <TextField
          label="Your name"
          hideLabel
          placeholder="Your name"
          value={text}
          suggestions={people.map(({ name }) => name)}
          onInput={typed.set}
        />
        <Button type="submit" look="primary" class="flex-none" data-testid="seat">
          Take a seat
        </Button>
      </form>
      <Problem>{problem}</Problem>
      <p class="leading-tight text-muted">A phone without a seat {phone.isHost ? 'lies in the middle' : 'watches'}.</p>
    </Card>
  );
}

/** Who will play, in the order of their seats. The host can add players who have no phone. */
export function Players({ phone }: { phone: Phone }): JSX.Element {
  const [seated, others] = [lobbyPlayers(phone), otherPlayers(phone)];
  const people = useLoaded(knownPlayers, []) ?? [];
  const add = async (name: string): Promise<void> => phone.post(OTHERS, [...others, await playerNamed(name)]);
  const sheets = useSheets({
    add: (onClose) => (
      <PickSheet
        title="A player with no phone"
        label="Their name"
        options={people.map(({ id, name }) => ({ id, title: name }))}
        onPick={({ title }) => void add(title)}
        adding={{ limit: NAME_LIMIT, onAdd: (name) => void add(name) }}
        onClose={onClose}
      />
    ),
  });
  const players = [...seated.map(({ player }) => player), ...others];
  return (
    <Card title="Players">
      {players.length === 0 && <p class="text-muted">Nobody has taken a seat yet.</p>}
      <ol aria-label="Players" class="grid grid-cols-1 gap-1 empty:hidden">
        {players.map((player, seat) => (
          <li key={seat} class="flex min-h-11 items-center gap-3 text-xl leading-tight font-bold">
            <SeatMark seat={seat} class="size-5 text-tint" />
            <span class="min-w-0 flex-1 wrap-anywhere">{player.name}</span>
            {seat >= seated.length && <span class="text-base font-normal text-muted">No phone</span>}
            {seat >= seated.length && phone.isHost && (
              <Button
                aria-label={`Take out ${player.name}`}
                class="px-0!"
                onClick={() => phone.post(OTHERS, others.toSpliced(seat - seated.length, 1))}
              >
                <X size={20} />
              </Button>
            )}
          </li>
        ))}
      </ol>
      {phone.isHost && (
        <Button onClick={() => sheets.open('add')}>
          <Plus size={18} /> Add a player with no phone
        </Button>
      )}
      {sheets.element}
    </Card>
  );
}
