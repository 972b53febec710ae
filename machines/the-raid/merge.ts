import type { Command, Event } from './events';

/** What a reward-sheet entry is about, where a second entry about the same replaces it. */
function subject(command: Command | Event): string | undefined {
  if (command.type !== 'choose') return undefined;
  const { choice } = command;
  if (choice.kind === 'injury' || choice.kind === 'diversity-roll') return undefined;
  return [choice.kind, 'index' in choice && choice.index, 'seat' in choice && choice.seat].join();
}

/** A run of taps on one figure, typing in one field, and crediting an Out of Action each continue the last step. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'edit' && command.type === 'edit' && last.index === command.index) {
    return { ...command, profile: { ...last.profile, ...command.profile } };
  }
  if (last.type === 'mark' && command.type === 'mark' && last.index === command.index) {
    const [before, now] = [last, command].map(({ change }) => Object.keys(change).join());
    const counting = before === now && (now === 'woundsLost' || now === 'fleshWounds');
    const crediting = now === 'takenOutBy' && last.moves[0]?.status === 'out-of-action';
    const force = last.force === true || command.force === true;
    return counting || crediting ? { ...command, change: { ...last.change, ...command.change }, force } : undefined;
  }
  if (last.type === 'set-round' && command.type === 'set-round') return command;
  return subject(last) !== undefined && subject(last) === subject(command) ? command : undefined;
}
