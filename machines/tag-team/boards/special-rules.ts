import type { Board, Icon } from './board';

/** What Milady's icons were on a board that was saved before Schemes could be played. */
const isSchemeReminder = ({ effect }: Icon): boolean =>
  effect.kind === 'reminder' && effect.text === 'a Scheme triggers';

/** Fills in each piece's missing traits from the printed piece with the same id. */
function withTraits<T extends { id: string }>(pieces: T[], printed: T[], traits: readonly (keyof T)[]): T[] {
  return pieces.map((piece) => {
    const model = printed.find(({ id }) => id === piece.id);
    const missing = traits.filter((trait) => piece[trait] === undefined && model?.[trait] !== undefined);
    return { ...piece, ...Object.fromEntries(missing.map((trait) => [trait, model?.[trait]])) };
  });
}

/** A board that players edited before the first box's special rules were data keeps their edits, and gains the rules. */
export function withSpecialRules(saved: Board, printed: Board): Board {
  if (saved === printed) return printed;
  const lacksSchemes =
    saved.faces.some(({ track }) => track?.icons.some(isSchemeReminder)) &&
    !saved.counters.some(({ countsSchemes }) => countsSchemes);
  const acting = (icon: Icon): Icon => (isSchemeReminder(icon) ? { ...icon, effect: { kind: 'scheme' } } : icon);
  return {
    ...saved,
    faces: saved.faces.map(({ name, track }) => ({
      name,
      track: track && { ...track, icons: track.icons.map(acting) },
    })),
    counters: [
      ...withTraits(saved.counters, printed.counters, ['countsSpentTracks']),
      ...printed.counters.filter(({ countsSchemes }) => countsSchemes && lacksSchemes),
    ],
    tokens: withTraits(saved.tokens, printed.tokens, ['sides', 'startsHeld', 'shields', 'exclusive']),
  };
}
