import * as v from 'valibot';
import type { Phones } from '../../games/phones';
import type { Phone } from '../../sharing/phone';
import { commitmentTo } from '../../sharing/protocol/commitments';
import { permissionOf, seatAt } from '../../sharing/protocol/party';

/** What a game's screens see of the phones at the present stage. It has to be made again when any of them changes place. */
export function phonesOf(phone: Phone): Phones {
  const { store } = phone;
  const key = store.stage.value?.key ?? '';
  const place = phone.place.value;

  function readFrom<T>(from: string | undefined, name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const posted = store.posts.value[from ?? '']?.[name];
    const parsed = posted === undefined ? undefined : v.safeParse(schema, posted);
    return parsed?.success ? parsed.output : undefined;
  }

  return {
    key,
    seat: place === 'table' ? undefined : (seatAt(place) ?? null),
    remoteSeats: store.remoteSeats,
    isHost: phone.isHost,
    hostSeat: seatAt(store.placeOf(store.hostKey.value)),
    isPresent: (seat) => phone.status.value.present.includes(store.holderOf(seat) ?? ''),
    mayEnterFor: (seat) =>
      place !== 'watching' &&
      permissionOf({ members: store.members.value, posts: store.posts.value }, phone.key)(seat, store.seatCount.value),
    // A screen that is on its way out must not post to the next stage.
    post: (name, value) => store.stage.peek()?.key === key && phone.post(name, value),
    read: (seat, name, schema) => readFrom(store.holderOf(seat), name, schema),
    readHost: (name, schema) => readFrom(store.hostKey.value, name, schema),
    commit: (seat, value) => phone.commit(key, seat, value),
    opens: (commitment, opening) => commitmentTo(opening) === commitment,
  };
}
