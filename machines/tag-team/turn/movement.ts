import { at, sum } from '../../kit/lists';
import { isOnKo, isSpent, maxHp, trackOf } from '../fighters/fighter';
import { effectsEntered, move } from '../fighters/health-track';
import { moveCounter, pass, within } from '../fighters/pieces';
import { partnerOf } from '../teams';
import { counterChange, type Action, type Attack } from './actions';
import { redirect, shield, suffer, type Rulings } from './hp-loss';
import { landingsOn, limitTo, type Landing, type Landings } from './landing';
import { fire, type Tally } from './tally';

function total(actions: readonly Action[], kind: Action['kind']): number {
  return sum(actions.map((action) => (action.kind === kind && 'amount' in action ? action.amount : 0)));
}

function placeMarker(tallies: readonly Tally[], fighter: Tally, to: number): void {
  const track = trackOf(fighter.board, fighter.now);
  const from = fighter.now.hp;
  fighter.now.hp = to;
  if (track) fire(tallies, fighter, effectsEntered(track, from, to));
}

/** Rulebook, Heal: the marker moves once, by the difference, and a marker on KO can't be healed. */
function moveMarker(tallies: readonly Tally[], fighter: Tally, loss: number, heal: number, landings: Landings): void {
  const { board, now, report, place } = fighter;
  const track = trackOf(board, now);
  const heals = track !== null && !isOnKo(board, now) && !fighter.sheltered && !isSpent(board, fighter.start);
  report.healed += heal;
  if (heal > 0 && !heals) report.notes.push({ kind: 'unhealed' });
  const gain = heals ? heal : 0;
  const max = Math.max(now.hp, maxHp(board, now));
  const { to, halt } = track ? move(track, now.hp, gain - loss, max) : { to: now.hp, halt: undefined };
  if (halt) report.notes.push({ kind: halt });

  // Whatever halted the marker cut short the Heals if it was going up, and the losses if it was going down.
  const on = (counts: (action: Action) => boolean): Landing[] => landingsOn(landings, place, counts);
  const losses = [
    ...on((action) => action.kind === 'damage' && action.piercing === true),
    ...on((action) => action.kind === 'damage' && !action.piercing),
    ...on(({ kind }) => kind === 'attack'),
  ];
  limitTo(losses, Math.min(loss, gain + now.hp - to));
  limitTo(
    on(({ kind }) => kind === 'heal'),
    Math.min(gain, loss + to - now.hp),
  );
  placeMarker(tallies, fighter, to);
}

/** Applies immunity and shelter before the markers move. A counter that flips the board gives both, as HP restarts. */
function takeCover(fighter: Tally, own: readonly Action[]): void {
  const { board, now, place } = fighter;
  const flips = board.counters.some((counter, index) => {
    const { effects } = moveCounter(counter, at(now.counters, index), counterChange(own, place, index), now.face);
    return effects.some(({ kind }) => kind === 'flip');
  });
  fighter.immune ||= flips || own.some(({ kind }) => kind === 'immune');
  fighter.sheltered ||= flips || own.some(({ kind }) => kind === 'shelter');
}

function moveCounters(tallies: readonly Tally[], fighter: Tally, own: readonly Action[], landings: Landings): void {
  const { board, now, place } = fighter;
  now.counters = board.counters.map((counter, index) => {
    const change = counterChange(own, place, index);
    const { to, effects } = moveCounter(within(counter, now), at(now.counters, index), change, now.face);
    fire(tallies, fighter, effects);
    const steps = landingsOn(landings, place, (action) => action.kind === 'counter' && action.counter === index);
    if (counter.wrapsTo === undefined || change < 0) limitTo(steps, to - at(now.counters, index));
    return own.some((action) => action.kind === 'reset' && action.counter === index) ? counter.min : to;
  });
}

/** Lowers the marker to a cap that has dropped below it, or raises it to the maximum after a refill. */
function meetMaximum(tallies: readonly Tally[], fighter: Tally, own: readonly Action[]): void {
  const { board, now, report } = fighter;
  const max = maxHp(board, now);
  const cap = board.counters.find(({ capsHp }) => capsHp);
  if (cap && now.hp > max) {
    report.notes.push({ kind: 'pushed', name: cap.name });
    placeMarker(tallies, fighter, max);
  } else if (now.hp < max && !isOnKo(board, now) && own.some(({ kind }) => kind === 'refill')) {
    report.notes.push({ kind: 'refilled' });
    placeMarker(tallies, fighter, max);
  }
}

/** Rulebook, Transfer: as much as the giver has. */
function movePower(tallies: readonly Tally[], fighter: Tally, own: readonly Action[], landings: Landings): void {
  const giver = at(tallies, partnerOf(fighter.place));
  const given = Math.min(giver.transferable, total(own, 'transfer'));
  limitTo(
    landingsOn(landings, fighter.place, ({ kind }) => kind === 'transfer'),
    given,
  );
  giver.transferable -= given;
  giver.powerChange -= given;
  fighter.powerChange += given + total(own, 'power');
}

/** Tokens move in the order entered, as one that goes back to the supply can then be handed out again. */
function moveTokens(tallies: readonly Tally[], landings: Landings): void {
  for (const [action, landing] of landings) {
    if (action.kind !== 'token') continue;
    const { board, now } = at(tallies, action.owner);
    const holding = at(now.tokens, action.token);
    const passed = pass(at(board.tokens, action.token), holding, action.target, action.amount);
    landing.taken = at(passed.held, action.target) - at(holding.held, action.target);
    now.tokens = now.tokens.with(action.token, passed);
  }
}

function turnPieces(tallies: readonly Tally[], fighter: Tally, own: readonly Action[]): void {
  const { now } = fighter;
  for (const action of own) {
    if (action.kind === 'turn-token') fire(tallies, fighter, [{ kind: 'turn-token', token: action.token }]);
    if (action.kind === 'turn-card') now.turnedCards = [...new Set([...(now.turnedCards ?? []), action.card])];
    if (action.kind === 'double') now.doubles = true;
  }
}

/** Rulebook, Everything Happens at Once: every Attack is valued before any marker moves. */
export function makeMovement(
  tallies: readonly Tally[],
  actions: readonly Action[],
  rulings: Rulings,
  valueOf: (attack: Attack) => number,
): Landings {
  const landings: Landings = new Map();
  for (const action of actions) {
    const amount = action.kind === 'attack' ? valueOf(action) : 'amount' in action ? action.amount : undefined;
    if (amount !== undefined) landings.set(action, { target: action.target, amount, taken: amount });
  }
  const byTarget = tallies.map(({ place }) => actions.filter(({ target }) => target === place));
  const hitsOn = (place: number): Landing[] => landingsOn(landings, place, ({ kind }) => kind === 'attack');
  const aimed = byTarget.map((own, place) => ({
    hit: sum(hitsOn(place).map(({ amount }) => amount)),
    damage: total(own, 'damage'),
    piercing: sum(own.map((action) => (action.kind === 'damage' && action.piercing ? action.amount : 0))),
  }));
  // A shielding token that is handed over protects at once.
  moveTokens(tallies, landings);
  for (const fighter of tallies) takeCover(fighter, at(byTarget, fighter.place));
  const unshielded = tallies.map((fighter) => shield(tallies, fighter, at(aimed, fighter.place)));
  for (const [place, { hit }] of unshielded.entries()) limitTo(hitsOn(place), hit);

  const losses = redirect(tallies, unshielded, rulings, landings);
  for (const fighter of tallies) {
    const own = at(byTarget, fighter.place);
    moveMarker(tallies, fighter, suffer(fighter, at(losses, fighter.place), rulings), total(own, 'heal'), landings);
    moveCounters(tallies, fighter, own, landings);
    meetMaximum(tallies, fighter, own);
    movePower(tallies, fighter, own, landings);
    turnPieces(tallies, fighter, own);
  }
  return landings;
}
