import { at, sum, update } from '../../kit/lists';
import { isOnKo, isSpent, maxHp, trackOf } from '../fighters/fighter';
import { effectsEntered, move } from '../fighters/health-track';
import { moveCounter, pass, within } from '../fighters/pieces';
import { partnerOf } from '../teams';
import { counterChange, type Action, type Attack } from './actions';
import { redirect, shield, suffer, type Rulings } from './hp-loss';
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
function moveMarker(tallies: readonly Tally[], fighter: Tally, loss: number, heal: number): void {
  const { board, now, report } = fighter;
  const track = trackOf(board, now);
  const heals = track !== null && !isOnKo(board, now) && !fighter.sheltered && !isSpent(board, fighter.start);
  report.healed += heal;
  if (heal > 0 && !heals) report.notes.push({ kind: 'unhealed' });
  if (!track) return;
  const { to, halt } = move(track, now.hp, (heals ? heal : 0) - loss, Math.max(now.hp, maxHp(board, now)));
  if (halt) report.notes.push({ kind: halt });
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

function moveCounters(tallies: readonly Tally[], fighter: Tally, own: readonly Action[]): void {
  const { board, now, place } = fighter;
  now.counters = board.counters.map((counter, index) => {
    const change = counterChange(own, place, index);
    const { to, effects } = moveCounter(within(counter, now), at(now.counters, index), change, now.face);
    fire(tallies, fighter, effects);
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
function movePower(tallies: readonly Tally[], fighter: Tally, own: readonly Action[]): void {
  const giver = at(tallies, partnerOf(fighter.place));
  const given = Math.min(giver.transferable, total(own, 'transfer'));
  giver.transferable -= given;
  giver.powerChange -= given;
  fighter.powerChange += given + total(own, 'power');
}

/** Tokens move in the order entered, as one that goes back to the supply can then be handed out again. */
function moveTokens(tallies: readonly Tally[], actions: readonly Action[]): void {
  for (const action of actions) {
    if (action.kind !== 'token') continue;
    const { board, now } = at(tallies, action.owner);
    now.tokens = update(now.tokens, action.token, (holding) =>
      pass(at(board.tokens, action.token), holding, action.target, action.amount),
    );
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
): void {
  const byTarget = tallies.map(({ place }) => actions.filter(({ target }) => target === place));
  const aimed = byTarget.map((own) => ({
    hit: sum(own.map((action) => (action.kind === 'attack' ? valueOf(action) : 0))),
    damage: total(own, 'damage'),
    piercing: sum(own.map((action) => (action.kind === 'damage' && action.piercing ? action.amount : 0))),
  }));
  // A shielding token that is handed over protects at once.
  moveTokens(tallies, actions);
  for (const fighter of tallies) takeCover(fighter, at(byTarget, fighter.place));
  const unshielded = tallies.map((fighter) => shield(tallies, fighter, at(aimed, fighter.place)));

  const losses = redirect(tallies, unshielded, rulings);
  for (const fighter of tallies) {
    const own = at(byTarget, fighter.place);
    moveMarker(tallies, fighter, suffer(fighter, at(losses, fighter.place), rulings), total(own, 'heal'));
    moveCounters(tallies, fighter, own);
    meetMaximum(tallies, fighter, own);
    movePower(tallies, fighter, own);
    turnPieces(tallies, fighter, own);
  }
}
