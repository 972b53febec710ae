import { at } from '../../../../machines/kit/lists';
import type { Action, View } from '../../../../machines/tag-team';
import { signed } from '../../../ui/words';

function happening(action: Action, { fighters }: View): string {
  const { board } = at(fighters, action.target);
  switch (action.kind) {
    case 'attack': {
      const attacker = at(fighters, action.by);
      const boost = action.boost === undefined ? '' : ` with ${at(attacker.counters, action.boost).name}`;
      return `hit by ${attacker.name}${boost}`;
    }
    case 'damage':
      return `lose ${action.amount} HP`;
    case 'heal':
      return `heal ${action.amount} HP`;
    case 'power':
      return `${action.amount < 0 ? 'lose' : 'gain'} ${Math.abs(action.amount)} Power`;
    case 'transfer':
      return `give ${action.amount} Power to ${at(fighters, action.target).name}`;
    case 'counter':
      return `${at(board.counters, action.counter).name} ${signed(action.amount)}`;
    case 'reset': {
      const { name, min } = at(board.counters, action.counter);
      return `${name} to ${min}`;
    }
    case 'token':
      return `${at(at(fighters, action.owner).board.tokens, action.token).name} token ${signed(action.amount)}`;
    case 'immune':
      return 'immune to HP loss';
    case 'refill':
      return 'HP to maximum';
    case 'turn-token':
      return `${at(board.tokens, action.token).name} turned over`;
    case 'turn-card':
      return 'a card turned';
    case 'shelter':
      return 'no other HP loss or Heal';
    case 'double':
      return 'next card resolved twice';
    case 'knock-out':
      return 'Knocked Out';
    case 'defy':
      return 'a loss becomes a win';
  }
}

/** "Merlin: lose 1 HP". It names a button, a pending Action and a step of the log alike. */
export function actionWords(action: Action, view: View): string {
  const target = at(view.fighters, action.target);
  const { name } = action.kind === 'transfer' ? at(view.fighters, target.partner) : target;
  return `${name}: ${happening(action, view)}${action.late ? ', late' : ''}`;
}
