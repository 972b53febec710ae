import { effect, untracked } from '@preact/signals';
import type { TableScreens } from '../../games/game';
import type { Match } from '../../match/match';
import type { Listener } from '../../sharing/platform';
import type { Reason, Request } from '../../sharing/protocol/messages';
import { isMember } from '../../sharing/protocol/party';
import { isRemoved } from '../../sharing/protocol/removals';
import { isMove, tapOf } from '../../sharing/protocol/undo';
import type { Arrival, Replica } from '../../sharing/replica';
import type { Session } from '../../sharing/session';
import type { ConnectionStatus } from '../../sharing/status';
import { route } from '../../ui/navigation';
import { announce, notify } from '../../ui/notices';
import { authorOf, lineOf } from '../match/lines';
import { tableFor } from '../match/loaded-match';
import { verdict } from '../summary-words';
import { routesOf } from './routes';
import { copiedWords, keptHereWords, nameOfPhone, OBSTACLES, reasonWords, refusedWords, revivedWords } from './words';

/** In milliseconds. A refusal this soon after its tap is a passing notice. A later one stays until it is dismissed. */
const AT_ONCE = 1500;

/** By id, the screens of each game that a session has loaded. */
export const tables = new Map<string, TableScreens>();

/** Whether the match has nothing left to enter, so that a phone disconnecting needs no notice. */
export function isOver({ phone }: Session): boolean {
  const match = phone.replica?.shown.value;
  if (!match || phone.party.waiting.length > 0) return false;
  return match.rules.standing(match.state).status !== 'unfinished' && !match.rules.isPending?.(match.state);
}

/** A session keeps running behind other screens, where its notices would seem to be about another match. */
function isOnScreen(session: Session): boolean {
  const routes = routesOf(session);
  return route.peek() === routes?.main || route.peek() === routes?.phones;
}

/** A refusal comes from another phone, and may be one that its game can't word. */
export function whyRefused(reason: Reason, replica: Replica | undefined): string {
  const [match, seats] = [replica?.match, replica?.seats ?? []];
  if (reason.code !== 'rules') return reasonWords(reason, seats);
  try {
    const words = match && tables.get(match.rules.id)?.refusal(reason.refusal, match.rules.view(match.state));
    if (typeof words === 'string') return words;
  } catch {
    // It gets the words below.
  }
  return 'The rules don’t allow it now.';
}

/** Tells a player what the other phones have done, and what has become of their own taps. */
export class Notifier implements Listener {
  private session: Session | undefined;
  /** The names of the taps that await an answer. A refused one is in no log, so this is all that can name it. */
  private taps = new Map<string, { readonly time: number; readonly title: () => string }>();
  private status: ConnectionStatus | undefined;
  /** By key, what each phone was last called. One that has left no longer has a place to be named by. */
  private readonly names = new Map<string, string>();

  watch(session: Session): void {
    this.session = session;
    const { store, status } = session.phone;
    effect(() => {
      const replica = store.replica.value;
      const screens = replica && tables.get(replica.stage.game);
      if (!replica || !screens) return undefined;
      const table = tableFor(screens, replica.stage.key);
      const stops = untracked(() => [
        replica.shown.subscribe(() => this.noteTap(session, table)),
        replica.arrival.subscribe((arrival) => arrival && isOnScreen(session) && this.arrived(arrival, table)),
      ]);
      return () => stops.forEach((stop) => stop());
    });
    effect(() => {
      for (const key of Object.keys(store.members.value)) this.names.set(key, nameOfPhone(session.phone, key));
    });
    status.subscribe((now) => this.changed(session, now));
  }

  refused(request: Request, reason: Reason): void {
    const { action, id } = request;
    // The player has been told already that the entry doesn't count, which is all that this Undo asked for.
    if (action.kind === 'undo' && action.entries?.every((each) => this.session?.phone.party.refused.includes(each)))
      return;
    const tap = this.taps.get(id);
    const words = refusedWords(request, tap?.title(), whyRefused(reason, this.session?.phone.replica));
    const isLast = [...this.taps.keys()].at(-1) === id;
    if (tap && isLast && performance.now() - tap.time < AT_ONCE) notify(words);
    else this.post(words);
  }

  countedAfterAll(ids: readonly string[]): void {
    this.post(revivedWords(ids.length));
  }

  copied(diverged: number): void {
    this.post(copiedWords(diverged));
  }

  keptHere(taps: number): void {
    this.post(keptHereWords(taps));
  }

  resultChanged({ rules, state }: Match): void {
    const standing = rules.standing(state);
    const now = standing.status === 'finished' ? `: ${verdict(standing)}` : ', which History now has as unfinished';
    this.post(`A late entry has changed the result of an earlier match${now}.`);
  }

  declined(): void {
    notify('That seat stays with the phone that has it.');
  }

  private post(sentence: string): void {
    this.session?.change({ news: [...this.session.membership.peek().news, sentence] });
    announce(sentence);
  }

  private noteTap({ phone }: Session, table: TableScreens): void {
    const [shown, { waiting }] = [phone.replica?.shown.peek(), phone.party];
    const id = waiting.at(-1)?.id;
    if (!shown || !id || this.taps.has(id) || tapOf(shown.entries.at(-1)?.id ?? '') !== id) return;
    const { rules, state, timeline } = shown;
    const title = (): string =>
      lineOf(rules, table, { ...timeline.peek().last, by: undefined }, rules.view(state)).title;
    const unanswered = [...this.taps].filter(([tap]) => waiting.some((request) => request.id === tap));
    const time = phone.status.peek().role === 'cut-off' ? -Infinity : performance.now();
    this.taps = new Map([...unanswered, [id, { time, title }]]);
  }

  private arrived({ before, after }: Arrival, table: TableScreens): void {
    const { rules, state, entries, timeline } = after;
    const entry = entries.slice(before.entries.length).findLast(({ id }) => !isMove(id));
    const { last, undone } = timeline.peek();
    if (!entry) return;
    const view = rules.view(state);
    if (entry.kind !== 'undo') return announce(`${lineOf(rules, table, last, view).title}. ${table.phase(view)}.`);
    const who = authorOf(rules.standing(state), entry) ?? 'Another phone';
    notify(undone ? `${who} undid: ${lineOf(rules, table, undone.step, view).title}.` : `${who} undid an entry.`);
  }

  private changed(session: Session, now: ConnectionStatus): void {
    const { phone, ended } = session;
    const { store } = phone;
    const was = this.status;
    this.status = now;
    if (!was || ended.peek() || !isOnScreen(session)) return;
    if (was.role === 'host' && now.role === 'guest') {
      return notify(`${nameOfPhone(phone, phone.party.term.host)} is the host now.`);
    }
    if (now.obstacle === 'stopped' && was.obstacle !== 'stopped' && isOver(session)) notify(OBSTACLES.stopped);
    if (now.role === 'cut-off' || was.role !== now.role) return;
    const missing = was.present.filter((key) => !now.present.includes(key));
    const left = missing.find((key) => !isMember(phone.party, key) && !isRemoved(phone.party, key));
    if (left) return notify(`${this.names.get(left) ?? 'A phone'} has left.`);
    const isPlayer = (key: string): boolean => key !== phone.key && typeof store.placeOf(key) === 'number';
    const gone = missing.find(isPlayer);
    const back = now.present.find((key) => !was.present.includes(key) && isPlayer(key));
    if (isOver(session)) return;
    // A notice would cover the table's keys, so it is kept for screens that have no room for the strip that says this.
    const say = matchMedia('(max-height: 38rem)').matches ? notify : announce;
    if (gone) say(`${nameOfPhone(phone, gone)} is cut off. It catches up when it is back.`);
    else if (back) say(`${nameOfPhone(phone, back)} is back.`);
  }
}
