import type { Unreversed } from '../../../machines/the-raid/gang';
import { listed } from '../../ui/words';

function words({ what, name, amount }: Unreversed): string {
  switch (what) {
    case 'credits':
      return `${amount} credits, already spent`;
    case 'item':
      return `${name}, no longer in the Stash`;
    case 'reputation':
      return `${amount} Reputation`;
    case 'xp':
      return `${amount} of ${name}’s XP`;
    case 'fighter':
      return `the changes to ${name}, who has left the gang`;
  }
}

/** What undoing a reward sheet couldn't take back. */
export function unreversedWords(items: readonly Unreversed[]): string {
  return listed(items.map(words));
}
