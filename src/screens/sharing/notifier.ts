import type { TableScreens } from '../../games/game';
import type { Reason, Request } from '../../sharing/protocol/messages';
import type { ConnectionStatus } from '../../sharing/phone';
import type { Arrival } from '../../sharing/replica';
import type { Session, SessionListener } from '../../sharing/session';
import { afterPaint } from '../../ui/loading';
import { route } from '../../ui/navigation';
import { announce, notify } from '../../ui/notices';
import { authorOf, lineOf } from '../match/lines';
import { copiedWords, phoneName, reasonWords, refusedWords, revivedWords } from './words';

/** In milliseconds. A refusal this soon after its tap is a passing notice. A later one stays until it is dismissed. */
const AT_ONCE = 1500;

/** Whether the match has nothing left to enter, so that a phone disconnecting needs no notice. */
export function isOver({ phone }: Session): boolean {
  const { rules } = phone.game;
  const match = phone.replica.shown.value;
  if (!match || phone.party.waiting.length > 0) return false;
  return rules.standing(match.state).status !== 'unfinished' && !rules.isPending?.(match.state);
}

/** A session keeps running behind other screens, where its notices would seem to be about another match. */
function isOnScreen({ membership }: Session): boolean {
  return route.peek().endsWith(`/${encodeURIComponent(membership.peek().id ?? '')}`);
}

/** Tells a player what the other phones have done, and what has become of their own taps. */
export class Notifier implements SessionListener {
  readonly afterPaint = afterPaint;
  private session: Session | undefined;
  /** The names of the taps that await an answer. A refused one is in no log, so this is all that can name it. */
  private taps = new Map<string, { readonly time: number; readonly title: () => string }>();
  private status: ConnectionStatus | undefined;

  constructor(private readonly table: TableScreens) {}

  watch(session: Session): void {
    this.session = session;
    const { replica, status } = session.phone;
    replica.shown.subscribe(() => this.noteTap(session));
    replica.arrival.subscribe((arrival) => arrival && isOnScreen(session) && this.arrived(arrival));
    status.subscribe((now) => this.changed(session, now));
  }

  refused(request: Request, reason: Reason): void {
    const tap = this.taps.get(request.id);
    const words = refusedWords(request, tap?.title(), reasonWords(reason, this.session?.phone.replica.seats ?? []));
    const isLast = [...this.taps.keys()].at(-1) === request.id;
    if (tap && isLast && performance.now() - tap.time < AT_ONCE) notify(words);
    else this.post(words);
  }

  countedAfterAll(ids: readonly string[]): void {
    this.post(revivedWords(ids.length));
  }

  copied(apart: number): void {
    this.post(copiedWords(apart));
  }

  private post(sentence: string): void {
    this.session?.change({ news: [...this.session.membership.peek().news, sentence] });
    announce(sentence);
  }

  private noteTap({ phone }: Session): void {
    const [shown, { waiting }] = [phone.replica.shown.peek(), phone.party];
    const id = waiting.at(-1)?.id;
    if (!shown || !id || this.taps.has(id) || shown.entries.at(-1)?.id !== id) return;
    const { rules, state, timeline } = shown;
    const title = (): string =>
      lineOf(rules, this.table, { ...timeline.peek().last, by: undefined }, rules.view(state)).title;
    const unanswered = [...this.taps].filter(([tap]) => waiting.some((request) => request.id === tap));
    const time = phone.status.peek().role === 'cut-off' ? -Infinity : performance.now();
    this.taps = new Map([...unanswered, [id, { time, title }]]);
  }

  private arrived({ before, after }: Arrival): void {
    const { rules, state, entries, timeline } = after;
    const entry = entries.slice(before.entries.length).at(-1);
    const { last, undone } = timeline.peek();
    if (!entry) return;
    const view = rules.view(state);
    if (entry.kind === 'undo' && undone) {
      const who = authorOf(rules.standing(state), entry) ?? 'Another phone';
      notify(`${who} undid: ${lineOf(rules, this.table, undone.step, view).title}.`);
    } else announce(`${lineOf(rules, this.table, last, view).title}. ${this.table.phase(view)}.`);
  }

  private changed(session: Session, now: ConnectionStatus): void {
    const { phone, ended } = session;
    const was = this.status;
    this.status = now;
    if (!was || ended.peek() || !isOnScreen(session)) return;
    const nameOf = (key: string): string => phoneName(phone.replica.seats, phone.placeOf(key));
    if (was.role === 'host' && now.role !== 'host') return notify(`${nameOf(phone.party.term.host)} is the host now.`);
    if (now.role === 'cut-off' || was.role !== now.role || isOver(session)) return;
    const isPlayer = (key: string): boolean => key !== phone.key && typeof phone.placeOf(key) === 'number';
    const gone = was.present.find((key) => !now.present.includes(key) && isPlayer(key));
    const back = now.present.find((key) => !was.present.includes(key) && isPlayer(key));
    if (gone) notify(`${nameOf(gone)} is cut off. It catches up when it is back.`);
    else if (back) notify(`${nameOf(back)} is back.`);
  }
}
