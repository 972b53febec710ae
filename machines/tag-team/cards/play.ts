// The order of a Turn with cards. docs/tag-team-cards.md gives it in words.
import { at, update } from '../../kit/lists';
import { seatOf, teamOf } from '../teams';
import { withCardsCounted, type Action } from '../turn/actions';
import { isLate, moveMarkers, type OpenTurn } from '../turn/resolve';
import { soFar } from '../turn/tally';
import { Account } from './account';
import { passes, findLiveLines, stillAnswering } from './conditions';
import { perform } from './perform';
import { schemesLeft } from './printed/schemes';
import { broughtIn, counterOf, liveOf, sideOf, type Line, type Script, type Side } from './side';

/** A question that only a player can answer. The Turn is still played to its end, but that result is discarded. */
export type CardQuestion =
  /** `active` is the opposing Active Fighter, who is the target if the player doesn't say. */
  { readonly code: 'target-needed'; readonly seat: number; readonly active: number } | SchemeQuestion;

export interface SchemeQuestion {
  readonly code: 'scheme-needed';
  readonly seat: number;
  /** The Fighter who Unleashes it, and whether their card, an icon on their board or the last Scheme makes them. */
  readonly place: number;
  readonly cause: 'card' | 'icon' | 'scheme';
  /** The Schemes that this Turn has revealed before this one. */
  readonly known: string[];
  readonly options: string[];
}

type Timing = 'now' | 'late' | 'cards' | 'everything';

/** A side, and the one that it faces. */
type Facing = readonly [side: Side, other: Side];

const timingOf = (line: Line): Timing => line.after ?? (isLate(line) ? 'late' : 'now');

/** A side that has already acted, as a Scheme or an Instant bonus meets it. Only its Block or Deflect remains. */
function guardOnly(side: Side): Side {
  const live = [...liveOf(side, 'block'), ...liveOf(side, 'deflect')];
  return { ...side, lines: live, live };
}

export class CardPlay {
  readonly account = new Account();
  /** The Schemes revealed, in order. */
  readonly schemes: string[] = [];
  question: CardQuestion | undefined;
  /** Every pass so far. Each may have lines that wait for a later movement. */
  private readonly passes: Facing[] = [];
  private readonly held: Action[] = [];
  /** The late lines that Unleash. Each waits, as an icon's Scheme does, until both cards are done. */
  private readonly unleashing: Side[] = [];

  constructor(
    private readonly turn: OpenTurn,
    private readonly answered: readonly string[] = [],
  ) {}

  /** Plays both cards. Actions entered by hand join the first movement, or the late one. */
  playCards(cards: readonly Script[], entered: readonly Action[]): void {
    const { turn, account } = this;
    const cancelled = this.cancelled(cards);
    const scripts = cards.map((card, seat) => (cancelled[seat] ? { ...card, actions: [] } : card));
    const sides = scripts.map((script) => this.open(script));
    this.playPass(sides, () => [...this.cardsCounted(sides, cancelled), ...entered]);

    const doubled = scripts.map((_, seat) => teamOf(seat).some((place) => at(turn.start.fighters, place).doubles));
    if (doubled.includes(true)) this.playAgain(sides, doubled);
    moveMarkers(turn, [...this.held.splice(0), ...this.performDue(this.passes, 'late')]);
    while (this.playNext('cards'));
    do this.playSchemes(sides);
    while (this.playNext('everything'));

    sides.forEach((side, seat) => {
      if (cancelled[seat]) account.note({ kind: 'cancelled', place: side.place });
      else if (doubled[seat]) account.note({ kind: 'doubled', place: side.place });
      // Note an unmet condition, unless the card took its other branch or the condition was an unpaid cost.
      const when = side.lines.find((line) => line.when && line.when !== 'paid' && line.when !== 'no-success')?.when;
      if (when && !side.live.some((line) => line.when)) account.note({ kind: 'unmet', place: side.place, when });
    });
  }

  /** Plays one script as a movement of its own, against a side that does nothing more. */
  playAlone(script: Script, other?: Side): void {
    const facing = other ?? sideOf(this.turn, { place: script.opponent, opponent: script.place, actions: [] });
    this.playPass([this.open(script), guardOnly(facing)], undefined, 1);
  }

  /** A line that happens at once is tested now, and a later one when its movement comes. */
  private open(script: Script): Side {
    const side = sideOf(this.turn, script);
    return { ...side, lines: side.lines.filter((line) => timingOf(line) !== 'now' || passes(side, line)) };
  }

  /** Rulebook, Cancel. Both Cancels are checked before either takes effect, so two Cancels void both cards. */
  private cancelled(cards: readonly Script[]): boolean[] {
    const sides = cards.map((card) => this.open(card));
    findLiveLines(at(sides, 0), at(sides, 1));
    return sides.map((side) => liveOf(side, 'cancel').length > 0).toReversed();
  }

  /** Each card that isn't cancelled adds 1 to its Fighter's count of cards, unless it moves that count itself. */
  private cardsCounted(sides: readonly Side[], cancelled: readonly boolean[]): Action[] {
    return sides.flatMap((side, seat) =>
      side.board.counters.flatMap(({ countsCards }, counter): Action[] => {
        const moved = liveOf(side, 'counter').some((line) => counterOf(side, line.counter) === counter);
        return countsCards && !moved && !cancelled[seat]
          ? [{ kind: 'counter', target: side.place, counter, amount: 1 }]
          : [];
      }),
    );
  }

  /** Finds which lines of two sides happen, and makes the immediate ones one movement. Only the first `acting` sides act. */
  private playPass(sides: readonly Side[], extra?: () => Action[], acting = 2): void {
    const [first, second] = [at(sides, 0), at(sides, 1)];
    findLiveLines(first, second, (side, line) => {
      if (line.kind === 'unleash' && timingOf(line) === 'now') this.unleash(side, line);
    });
    const facings: Facing[] = [
      [first, second],
      [second, first],
    ];
    const own = facings.slice(0, acting);
    this.passes.push(...own);
    const actions = [...this.performDue(own, 'now'), ...(extra?.() ?? [])];
    const all = extra ? withCardsCounted(this.turn.start.boards, actions) : actions;
    this.held.push(...all.filter(isLate));
    moveMarkers(
      this.turn,
      all.filter((action) => !isLate(action)),
    );
  }

  /** Plays a doubled card's second pass. The other card doesn't pay or act again, except to copy a Heal or a Gain. */
  private playAgain(sides: readonly Side[], doubled: readonly boolean[]): void {
    for (const tally of this.turn.tallies) tally.transferable = soFar(tally).power;
    for (const [seat, side] of sides.entries()) {
      const copies = doubled[seat] ? [] : side.live.filter(({ matching, kind }) => matching && kind !== 'attack');
      side.lines.push(...copies.map((line) => ({ ...line })));
    }
    this.playPass(sides.map((side, seat) => (doubled[seat] ? this.open(side) : stillAnswering(side))));
  }

  /** The Actions of the lines whose movement has come. */
  private performDue(facings: readonly Facing[], timing: Timing, most = Infinity): Action[] {
    const waiting = facings.flatMap(([side, other]) =>
      side.lines
        .filter((line) => side.live.includes(line) && !side.done.has(line) && timingOf(line) === timing)
        .map((line) => ({ side, other, line })),
    );
    const due = waiting
      .filter(({ line }, index) => waiting.findIndex((each) => each.line === line) === index)
      .slice(0, most);
    const actions = due.flatMap(({ side, other, line }) => {
      if (timing !== 'now' && !passes(side, line)) return [];
      if (timing !== 'now' && line.kind === 'unleash') this.unleashing.push(side);
      const performed = perform(side, line, other);
      // A stopped Attack needs no target.
      if (line.target === 'weaker' && side.undecided && (line.kind !== 'attack' || !performed.stopped))
        this.askTarget(side);
      this.account.addLine(side, line, performed);
      return performed.actions;
    });
    for (const { side, line } of due) side.done.add(line);
    return actions;
  }

  /** Plays one waiting line, if there is one. They are played one at a time, as each reads the HP left by the last. */
  private playNext(timing: Timing): boolean {
    const isWaiting = ([side]: Facing): boolean =>
      side.live.some((line) => !side.done.has(line) && timingOf(line) === timing);
    if (!this.passes.some(isWaiting)) return false;
    moveMarkers(this.turn, this.performDue(this.passes, timing, 1));
    return true;
  }

  /** The Schemes that late lines and icons have Unleashed, each a movement of its own, which may reach another icon. */
  private playSchemes(sides: readonly Side[]): void {
    for (;;) {
      const late = this.unleashing.shift();
      const tally = late ? undefined : this.turn.tallies.find(({ schemesDue }) => schemesDue > 0);
      const place = (late ?? tally)?.place;
      if (place === undefined) return;
      if (tally) tally.schemesDue--;
      const other = at(sides, 1 - seatOf(place));
      this.playAlone({ place, opponent: other.place, actions: [{ kind: 'unleash' }], icon: !late }, other);
    }
  }

  /** Reveals a planted Scheme, whose Actions join the side's. */
  private unleash(side: Side, line: Line): void {
    const { place, board } = side;
    const { now } = at(this.turn.tallies, place);
    const counter = board.counters.findIndex(({ countsSchemes }) => countsSchemes);
    const left = schemesLeft(now.schemes ?? []);
    if (!now.counters[counter] || left.length === 0) return this.account.note({ kind: 'no-scheme', place }, side);
    const answer = this.answered[this.schemes.length];
    const scheme = left.length === 1 ? left[0] : left.find(({ id }) => id === answer);
    if (!scheme) {
      const options = left.map(({ id }) => id);
      const cause = line.source && line.source.kind !== 'trees' ? 'scheme' : side.icon ? 'icon' : 'card';
      this.question ??= { code: 'scheme-needed', seat: seatOf(place), place, cause, known: [...this.schemes], options };
      return;
    }
    this.schemes.push(scheme.id);
    now.schemes = [...(now.schemes ?? []), scheme.id];
    now.counters = update(now.counters, counter, (planted) => planted - 1);
    side.lines.push(...broughtIn(line, scheme.actions));
    this.account.addScheme(side, scheme.id);
  }

  private askTarget({ place, opponent }: Side): void {
    this.question ??= { code: 'target-needed', seat: seatOf(place), active: opponent };
  }
}
