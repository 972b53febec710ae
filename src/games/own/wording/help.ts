import type { View } from '../../../../machines/own';
import type { Help } from '../../../table/phase-bar';
import { shelfIdOf } from '../ids';

/** A step's help, and then what the game says of itself. */
export function helpWith({ definition, definitionId }: View, text: string): Help {
  const unofficial =
    shelfIdOf(definitionId) !== undefined && 'This score sheet is unofficial, and the game belongs to its publisher.';
  return { text, about: [definition.about, unofficial].filter(Boolean).join(' ') };
}

/** How to use the tiles of this game. */
export function tilesHelp(view: View): Help {
  const { tracks } = view.definition;
  const moves = tracks.flatMap(({ name, moves: also }) =>
    tracks.filter(({ id }) => id === also?.track).map((other) => `A change to ${name} also moves ${other.name}.`),
  );
  const sentences = [
    tracks.length > 0
      ? 'Tap the right half of a figure to add 1 and the left half to take 1, or hold for 10 at a time.'
      : 'The large button goes on to the next step.',
    (tracks.length > 1 || tracks.some(({ perOpponent }) => perOpponent)) &&
      'A counter that shows only a plus adds 1, and the key with three dots has its minus.',
    tracks.some(({ held }) => held) && 'One tap takes what only one player can hold.',
    ...moves,
  ];
  return helpWith(view, sentences.filter(Boolean).join(' '));
}

/** The game's reminder for the round in play. */
export function roundReminder({ definition: { reminders }, round }: View): string | undefined {
  return reminders[(round - 1) % reminders.length];
}
