import * as v from 'valibot';
import { check, type Flaw } from '../../kit/check';
import { at, clamp, update } from '../../kit/lists';
import { cleanName } from '../../kit/names';
import { fail, type Result } from '../../kit/result';
import { Board, Counter, Effect, FIGURE_LIMIT, Icon, Token, Track } from './board';

const Reminder = v.object({ kind: v.literal('reminder'), text: v.string() });
const Icons = v.array(v.object({ ...Icon.entries, effect: v.union([Effect, Reminder]) }));
const Face = v.object({ name: v.string(), track: v.nullable(v.object({ ...Track.entries, icons: Icons })) });

/** The parts of a board that its editor has changed. Until they are saved, they may be unnamed or out of range. */
export const BoardChanges = v.partial(
  v.object({
    ...Board.entries,
    name: v.string(),
    faces: v.array(Face),
    counters: v.array(v.object({ ...Counter.entries, name: v.string(), triggers: Icons })),
    tokens: v.array(v.object({ ...Token.entries, name: v.string() })),
  }),
);

export type BoardFault =
  | { readonly code: 'unnamed' | 'unnamed-piece' | 'empty-reminder' | 'band-upside-down' | 'icon-without-token' }
  | { readonly code: 'name-taken' | 'piece-twice' | 'start-off-counter'; readonly name: string }
  /** `name` is the face's or the counter's. */
  | {
      readonly code: 'stop-off-track' | 'icon-off-track' | 'band-off-track' | 'icon-off-counter';
      readonly name: string;
      readonly space: number;
    }
  | { readonly code: 'invalid'; readonly flaw: Flaw };

export function blankBoard(id: string, hue: number): Board {
  const track = { max: 10, floor: 0, ko: [0], stops: [], icons: [], temporaryPower: [] };
  return {
    id,
    name: '',
    box: 'home-made',
    hue,
    power: 1,
    faces: [{ name: 'Fighter', track }],
    counters: [],
    tokens: [],
  };
}

/** Replaces a track. A cap on HP moves with the new maximum, and so do a chosen track's icons on its top space. */
export function withTrack(board: Board, face: number, track: Track): Partial<Board> {
  const oldMax = at(board.faces, face).track?.max ?? track.max;
  const growth = track.max - oldMax;
  const icons = track.icons.map((icon) =>
    board.choosesFace && icon.at === oldMax ? { ...icon, at: track.max } : icon,
  );
  const faces = update(board.faces, face, (old) => ({ ...old, track: { ...track, icons } }));
  if (growth === 0) return { faces };
  const counters = board.counters.map((counter) => {
    const shift = (space: number): number => clamp(space + growth, counter.min, FIGURE_LIMIT);
    return counter.capsHp ? { ...counter, max: shift(counter.max), start: shift(counter.start) } : counter;
  });
  return { faces, counters };
}

/** Replaces the tokens, and renumbers the icons that refer to them. An icon for a removed token gets an invalid index. */
export function withTokens(board: Board, tokens: Token[]): Partial<Board> {
  const follow = (icon: Icon): Icon => {
    const { effect } = icon;
    if (effect.kind !== 'turn-token') return icon;
    const token = tokens.findIndex(({ id }) => id === board.tokens[effect.token]?.id);
    return { ...icon, effect: { ...effect, token: token < 0 ? FIGURE_LIMIT : token } };
  };
  return {
    tokens,
    faces: board.faces.map(({ name, track }) => ({
      name,
      track: track && { ...track, icons: track.icons.map(follow) },
    })),
    counters: board.counters.map((counter) => ({ ...counter, triggers: counter.triggers.map(follow) })),
  };
}

function trackFault(name: string, { max, floor, stops, icons, temporaryPower }: Track): BoardFault | undefined {
  if (temporaryPower.some(({ low, high }) => low > high)) return { code: 'band-upside-down' };
  const marks = [
    ['stop-off-track', stops],
    ['icon-off-track', icons.flatMap((icon) => (icon.effect.kind === 'return' ? [icon.at, icon.effect.hp] : icon.at))],
    ['band-off-track', temporaryPower.map(({ high }) => high)],
  ] as const;
  for (const [code, spaces] of marks) {
    const space = spaces.find((each) => each < floor || each > max);
    if (space !== undefined) return { code, name, space };
  }
  return undefined;
}

function counterFault({ name, min, max, start, wrapsTo = start, triggers }: Counter): BoardFault | undefined {
  const isOff = (space: number): boolean => space < min || space > max;
  if (isOff(start) || isOff(wrapsTo)) return { code: 'start-off-counter', name };
  const stray = triggers.find((icon) => isOff(icon.at));
  return stray && { code: 'icon-off-counter', name, space: stray.at };
}

function faultOf(board: Board, others: readonly Board[]): BoardFault | undefined {
  const { id, name, faces, counters, tokens } = board;
  const isSame = (first: string, second: string): boolean => first.trim().toLowerCase() === second.trim().toLowerCase();
  if (!name) return { code: 'unnamed' };
  if (others.some((other) => other.id !== id && isSame(other.name, name))) return { code: 'name-taken', name };

  const pieces = [...counters, ...tokens].map((piece) => piece.name);
  if (pieces.some((piece) => !cleanName(piece))) return { code: 'unnamed-piece' };
  const twice = pieces.find((piece, index) => pieces.slice(0, index).some((other) => isSame(other, piece)));
  if (twice) return { code: 'piece-twice', name: twice };

  const icons = [...faces.flatMap(({ track }) => track?.icons ?? []), ...counters.flatMap(({ triggers }) => triggers)];
  for (const { effect } of icons) {
    if (effect.kind === 'reminder' && !cleanName(effect.text)) return { code: 'empty-reminder' };
    if (effect.kind === 'turn-token' && !tokens[effect.token]?.twoSided) return { code: 'icon-without-token' };
  }
  const faults = [
    ...faces.map((face) => face.track && trackFault(face.name, face.track)),
    ...counters.map(counterFault),
  ];
  return faults.find(Boolean) ?? undefined;
}

/** The board to save, or the first thing to mend. Unless its faces are chosen, the first takes the Fighter's name. */
export function checkBoard(edited: Board, others: readonly Board[]): Result<Board, BoardFault> {
  const name = cleanName(edited.name);
  const faces = edited.faces.map((face, index) => (index === 0 && !edited.choosesFace ? { ...face, name } : face));
  const board = { ...edited, name, faces };
  const fault = faultOf(board, others);
  if (fault) return fail(fault);
  const checked = check(Board, board);
  return checked.ok ? checked : fail({ code: 'invalid', flaw: checked.error });
}
