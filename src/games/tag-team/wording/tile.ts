import type { CardAction, FighterView, Previewed, Token } from '../../../../machines/tag-team';
import { listed } from '../../../ui/words';
import { cardActionWords } from './card-actions';
import { figure } from './explain';

function changing({ now, next }: Previewed, arrow: string): string {
  return now === next ? figure(now) : `${figure(now)}${arrow}${figure(next)}`;
}

/** "Serpent Black". */
export function sideWords({ name, sides = ['front', 'back'] }: Token, turned: boolean): string {
  return `${name} ${sides[turned ? 1 : 0]}`;
}

/** The counters, and the tokens that the Fighter holds or is about to. */
export function pieces({ counters, tokens, doubles }: FighterView, arrow: string): string[] {
  return [
    ...counters.map((counter) => `${counter.name} ${changing(counter, arrow)}`),
    ...tokens
      .filter(({ now, next }) => now + next > 0)
      .map((token) => {
        if (token.twoSided) return token.unseen ? `${token.name} ?` : sideWords(token, token.turned.next);
        return token.count === 1 && token.now === token.next ? token.name : `${token.name} ${changing(token, arrow)}`;
      }),
    ...(doubles ? ['Next card twice'] : []),
  ];
}

export function verdict({ preview, face }: FighterView): string | undefined {
  if (preview.out) return 'KO';
  if (face.next !== face.now) return 'Flips';
  if (preview.notes.some(({ kind }) => kind === 'stop')) return 'Stop';
  return preview.notes.some(({ kind }) => kind === 'immune') ? 'Immune' : undefined;
}

/** All that a tile shows, for a screen reader. */
export function tileWords(fighter: FighterView, trees: readonly CardAction[] = []): string {
  const { name, track, hp, power, temporaryPower } = fighter;
  const arrow = ' going to ';
  const parts = [
    track ? `HP ${changing(hp, arrow)}` : 'no Health track',
    verdict(fighter),
    `Power ${changing(power, arrow)}`,
    temporaryPower > 0 && `Temporary Power ${temporaryPower}`,
    ...pieces(fighter, arrow),
    trees.length > 0 && `Trees: ${listed(trees.map((action) => cardActionWords(action)))}`,
    track && track.stops.length > 0 && `Stop at ${listed(track.stops.map(figure))}`,
  ];
  return `${name}: ${parts.filter(Boolean).join(', ')}`;
}
