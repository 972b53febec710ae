import { at } from '../../../machines/kit/lists';
import type { Action } from '../../../machines/tag-team/turn/actions';
import { FIRST_GAME } from '../../../machines/tag-team/boards/catalogue';
import { cardsOf } from '../../../machines/tag-team/cards/catalogue';
import { SCHEMES } from '../../../machines/tag-team/cards/printed/schemes';
import { Hand } from '../../../machines/tag-team/clock';
import type { Command } from '../../../machines/tag-team/events';
import { seatOf, SEATS } from '../../../machines/tag-team/teams';
import { instantsFor, proposals, type View } from '../../../machines/tag-team/view';
import { oneOf, type Pick } from '../../support/play';
import { PLAYERS } from '../../support/rules';

function action(view: View, pick: Pick): Action {
  const target = pick(4);
  const { threats, tokens } = at(view.fighters, target);
  const attack = at(threats, pick(threats.length)).attack;
  const aimed = { target, late: pick(5) === 0 };
  const amount = 1 + pick(3);
  const token = tokens[pick(tokens.length + 1)];
  const choices: Action[] = [
    attack,
    attack,
    attack,
    { kind: 'damage', ...aimed, amount },
    { kind: 'damage', ...aimed, amount },
    { kind: 'heal', ...aimed, amount },
    { kind: 'power', ...aimed, amount: pick(4) === 0 ? -1 : 1 },
    { kind: 'transfer', ...aimed, amount: 1 },
    { kind: 'counter', ...aimed, counter: 0, amount: pick(2) === 0 ? -1 : amount },
    token ? { kind: 'token', ...aimed, owner: token.owner, token: token.index, amount } : attack,
    pick(4) === 0 ? { kind: pick(2) === 0 ? 'immune' : 'refill', ...aimed } : { kind: 'reset', ...aimed, counter: 0 },
  ];
  return at(choices, pick(choices.length));
}

function aside(view: View, pick: Pick): Command {
  const target = pick(4);
  const hand = at(Hand.options, pick(4));
  const choices: Command[] = [
    { type: 'remove', index: pick(2), action: view.pending[target] },
    { type: 'clear', seat: SEATS[target] },
    { type: 'entry', entry: view.entry === 'cards' ? 'direct' : 'cards' },
    { type: 'show-order', shown: !view.showsOrder[seatOf(target)], seat: seatOf(target) },
    { type: 'trees', place: target, spaces: [{ id: 'block', actions: [{ kind: 'block' }] }], power: pick(2) === 0 },
    { type: 'correct', correction: { field: 'hp', target, value: pick(12) } },
    { type: 'correct', correction: { field: 'power', target, value: pick(6) } },
    { type: 'correct', correction: { field: 'counter', target, counter: 0, value: pick(6) } },
    { type: 'correct', correction: { field: 'face', target, value: pick(3) } },
    { type: 'clock', hand, value: view.clock[hand] + (pick(2) === 0 ? -1 : 1) },
  ];
  return at(choices, pick(choices.length));
}

/** Mostly takes the proposed pair; now and then it picks another card, or advances with one missing. */
function cardStep(view: View, pick: Pick): Command {
  const seat = pick(2);
  const { card, unplayed: options } = at(proposals(view, []), seat);
  const play = options[pick(Math.max(1, options.length))];
  if (play && (!card || pick(4) === 0)) return { type: 'pick', seat, play };
  const schemes = [0, 1, 2].map(() => at(SCHEMES, pick(SCHEMES.length)).id);
  const starred = [pick(2) === 0, pick(2) === 0];
  return { type: 'advance', targets: pick(2) === 0 ? [] : [2 + pick(2), pick(2)], schemes, starred };
}

/** The view doesn't say which steps were Turns, so this is often refused. */
function changeCard({ fighters }: View, pick: Pick): Command {
  const { place, board } = oneOf(fighters, pick);
  const play = { place, card: oneOf(cardsOf(board.id, []), pick) };
  return { type: 'change-card', step: 3 + pick(20), play, answers: {} };
}

export const driver = {
  start: (): Command[] => [
    {
      type: 'start',
      game: 'tag-team',
      rulesVersion: 1,
      players: PLAYERS,
      teams: FIRST_GAME,
    },
  ],

  command(view: View, pick: Pick): Command {
    if (!view.rulings.scales && pick(4) === 0) {
      const scales = at(['none', 'discard', 'reduce'] as const, pick(3));
      return { type: 'ruling', rulings: { scales, brokenBlade: pick(2) === 0 ? 'ignored' : 'partner' } };
    }
    const spent = view.fighters.find(({ facesOnOffer }) => facesOnOffer.length > 0);
    if (spent && pick(2) === 0) return { type: 'track', place: spent.place, face: pick(3) };
    const tossed = view.fighters.find(({ tokens }) => tokens.some(({ unseen }) => unseen));
    if (tossed)
      return { type: 'correct', correction: { field: 'side', target: tossed.place, token: 0, turned: pick(2) === 0 } };
    const [instant] = instantsFor(view, pick(2), []);
    if (instant && pick(2) === 0) return { type: 'instant', play: instant };
    if (view.lastTurn?.cards && pick(6) === 0) return changeCard(view, pick);
    const roll = pick(10);
    if (view.step === 'fight' && view.entry === 'cards' && roll < 8) return cardStep(view, pick);
    if (roll === 9) return aside(view, pick);
    return roll < 3 || view.step !== 'fight' ? { type: 'advance' } : { type: 'enter', action: action(view, pick) };
  },
};
