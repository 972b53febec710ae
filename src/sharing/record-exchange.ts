import { effect, type ReadonlySignal } from '@preact/signals';
import type { LiveMatch } from '../match/live-match';
import { addJoiners } from '../players/seating';
import { recordRevision } from '../storage/revisions';
import type { Phone } from './phone';
import { recordsToSend } from './storing';

/** In milliseconds, how long records must stay as they are before they are read again. */
const SETTLE = 500;

/** Runs storage work after all that was given before. */
type Later = (work: () => Promise<void>) => void;

/** Offers the other phones this one's records for the match, at its start and whenever they change. It returns the way to stop. */
export function sendRecords(phone: Phone, shared: ReadonlySignal<LiveMatch | undefined>, later: Later): () => void {
  const { store } = phone;
  let sent = '';

  async function send(live: LiveMatch): Promise<void> {
    const { records, version } = await recordsToSend(live);
    if (shared.peek() !== live || (store.records !== undefined && version === sent)) return;
    [store.records, sent] = [records, version];
    phone.sync();
  }

  return effect(() => {
    const [live] = [shared.value, recordRevision.value];
    if (!live || live.sample || Object.keys(store.members.value).length < 2) return undefined;
    const timer = setTimeout(() => later(() => send(live)), store.records === undefined ? 0 : SETTLE);
    return () => clearTimeout(timer);
  });
}

/** The players who began the match come with the records. Those who join it are known only from its log. */
export function noteJoiners(phone: Phone, shared: ReadonlySignal<LiveMatch | undefined>, later: Later): () => void {
  const known = new Set<string>();
  return effect(() => {
    const live = shared.value;
    if (!live || live.sample || !phone.party.equipped) return;
    const { rules, timeline } = live.match;
    const { seats } = rules.standing(timeline.value.last.state);
    const joiners = seats.filter(({ playerId, partial }) => partial && !known.has(playerId));
    for (const { playerId } of joiners) known.add(playerId);
    if (joiners.length > 0) later(() => addJoiners(joiners, seats));
  });
}
