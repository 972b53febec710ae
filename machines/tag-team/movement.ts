import { at, sum, update } from '../kit/lists';
import type { Action, Attack } from './actions';
import { counterChange } from './attack';
import { moveCounter } from './counters';
import { fire, type Draft } from './draft';
import { isOnKo, maxHp, trackOf } from './fighter';
import { effectsEntered, move } from './health-track';
import { redirect, suffer } from './hp-loss';
import type { Rulings } from './rulings';
import { partnerOf } from './teams';
import { hold } from './tokens';

function total(actions: readonly Action[], kind: Action['kind']): number {
  return sum(actions.map((action) => (action.kind === kind && 'amount' in action ? action.amount : 0)));
}

function placeMarker(drafts: readonly Draft[], fighter: Draft, to: number): void {
  const track = trackOf(fighter.board, fighter.now);
  const from = fighter.now.hp;
  fighter.now.hp = to;
  if (track) fire(drafts, fighter, effectsEntered(track, from, to));
}

/** Rulebook, Heal: the marker moves once, by the difference, and a marker on KO can't be healed. */
function moveMarker(drafts: readonly Draft[], fighter: Draft, loss: number, heal: number): void {
  const { board, now, report } = fighter;
  const track = trackOf(board, now);
  const heals = track !== null && !isOnKo(board, now);
  report.healed += heal;
  if (heal > 0 && !heals) report.notes.push({ kind: 'unhealed' });
  if (!track) return;
  const { to, halt } = move(track, now.hp, (heals ? heal : 0) - loss, Math.max(now.hp, maxHp(board, now)));
  if (halt) report.notes.push({ kind: halt });
  placeMarker(drafts, fighter, to);
}

function moveCounters(drafts: readonly Draft[], fighter: Draft, own: readonly Action[]): void {
  const { board, now, place } = fighter;
  now.counters = board.counters.map((counter, index) => {
    const { to, effects } = moveCounter(counter, at(now.counters, index), counterChange(own, place, index));
    fire(drafts, fighter, effects);
    return own.some((action) => action.kind === 'reset' && action.counter === index) ? counter.min : to;
  });
}

/** A cap that has come down pushes the marker ahead of it, and a refill goes to the new maximum. */
function meetMaximum(drafts: readonly Draft[], fighter: Draft, own: readonly Action[]): void {
  const { board, now, report } = fighter;
  const max = maxHp(board, now);
  const cap = board.counters.find(({ capsHp }) => capsHp);
  if (cap && now.hp > max) {
    report.notes.push({ kind: 'pushed', name: cap.name });
    placeMarker(drafts, fighter, max);
  } else if (now.hp < max && !isOnKo(board, now) && own.some(({ kind }) => kind === 'refill')) {
    report.notes.push({ kind: 'refilled' });
    placeMarker(drafts, fighter, max);
  }
}

/** Rulebook, Transfer: as much as the giver has. */
function movePower(drafts: readonly Draft[], fighter: Draft, own: readonly Action[]): void {
  const giver = at(drafts, partnerOf(fighter.place));
  const given = Math.min(giver.transferable, total(own, 'transfer'));
  giver.transferable -= given;
  giver.powerChange -= given;
  fighter.powerChange += given + total(own, 'power');
}

/** Tokens move in the order entered, as one that goes back to the supply can then be handed out again. */
function moveTokens(drafts: readonly Draft[], actions: readonly Action[]): void {
  for (const action of actions) {
    if (action.kind !== 'token') continue;
    const { board, now } = at(drafts, action.owner);
    now.tokens = update(now.tokens, action.token, (holding) =>
      hold(at(board.tokens, action.token), holding, action.target, at(holding.held, action.target) + action.amount),
    );
  }
}

/** Rulebook, Everything Happens at Once: every Attack is valued before any marker moves. */
export function makeMovement(
  drafts: readonly Draft[],
  actions: readonly Action[],
  rulings: Rulings,
  valueOf: (attack: Attack) => number,
): void {
  const byTarget = drafts.map(({ place }) => actions.filter(({ target }) => target === place));
  const aimed = byTarget.map((own) => ({
    hit: sum(own.map((action) => (action.kind === 'attack' ? valueOf(action) : 0))),
    damage: total(own, 'damage'),
  }));

  const losses = redirect(drafts, aimed, rulings);
  for (const fighter of drafts) {
    const own = at(byTarget, fighter.place);
    moveMarker(drafts, fighter, suffer(fighter, at(losses, fighter.place), rulings), total(own, 'heal'));
    moveCounters(drafts, fighter, own);
    meetMaximum(drafts, fighter, own);
    movePower(drafts, fighter, own);
  }
  moveTokens(drafts, actions);
}
