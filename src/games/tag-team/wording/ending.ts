import type { HowItEnded } from '../../../../machines/kit/standing';
import type { EndingCode } from '../../../../machines/tag-team';
import { listed } from '../../../ui/words';

type Words = { brief: string; sentence: string };

/** Undefined for a code from a later release. */
export function endingWords({ code, round, names }: HowItEnded): Words | undefined {
  const [who, when] = [listed(names), `in Round ${round}`];
  const words: Record<EndingCode, Words> = {
    ko: { brief: 'KO', sentence: `${who} Knocked Out ${when}` },
    doubleKo: { brief: 'Double KO', sentence: `${who} Knocked Out together ${when}` },
    defied: { brief: 'Reversal', sentence: `${who} went down ${when}, but a card turned the loss into a win` },
    'fatal-token': { brief: names[1] ?? '', sentence: `${names[0]} lost to the ${names[1]} tokens ${when}` },
    depleted: { brief: 'Exhausted', sentence: `The Build Decks ran out after Round ${round}` },
    declared: { brief: 'Declared', sentence: `The players ended the Fight ${when}` },
  };
  return new Map(Object.entries(words)).get(code);
}
