// A quick match is a ready kind with a few settings. One that has a name is saved like any other game.
import * as v from 'valibot';
import { Definition } from '../../../../machines/own';

export const Kind = v.picklist(['ready-points', 'ready-life', 'ready-sheet', 'ready-result']);
export type Kind = v.InferOutput<typeof Kind>;

export const Settings = v.object({
  kind: Kind,
  life: v.number(),
  lowest: v.boolean(),
  target: v.nullable(v.number()),
  together: v.boolean(),
});
export type Settings = v.InferOutput<typeof Settings>;

export const USUAL: Settings = { kind: 'ready-points', life: 20, lowest: false, target: null, together: false };

/** A bonus helps the player who got it and a penalty hurts, whichever total wins. */
function scoreSheet(lowest: boolean): object {
  const field = (id: string, name: string, hint: string | null): object => ({ id, name, when: 'end', hint });
  return {
    name: 'Score sheet',
    fields: [
      field('points', 'Points', null),
      field('bonuses', 'Bonuses', lowest ? 'These come off the total.' : null),
      field('penalties', 'Penalties', lowest ? 'These are added to the total.' : 'These come off the total.'),
    ],
    scores: [
      { name: 'Points', points: 'points' },
      { name: 'Bonuses', points: lowest ? '-abs(bonuses)' : 'bonuses' },
      { name: 'Penalties', points: lowest ? 'abs(penalties)' : '-abs(penalties)' },
    ],
  };
}

function partsOf({ kind, life, lowest, target }: Settings): object {
  const wins = lowest ? 'lowest' : 'highest';
  switch (kind) {
    case 'ready-points':
      return {
        name: 'Points by round',
        wins,
        target,
        fields: [{ id: 'points', name: 'Points', when: 'round' }],
        scores: [{ name: 'Points', points: 'points', when: 'round' }],
      };
    case 'ready-life':
      return {
        name: 'Life counter',
        wins: 'last-standing',
        // With shared wins, two players who go out together would both lose.
        ties: 'draw',
        tracks: [{ id: 'life', name: 'Life', start: life, out: 0 }],
        scores: [{ name: 'Life', points: 'life' }],
      };
    case 'ready-sheet':
      return { ...scoreSheet(lowest), wins };
    default:
      return { name: 'Just the result', wins: 'highest' };
  }
}

/** Without a name it has that of its kind. Settings that the kind doesn't have are ignored. */
export function quickDefinition(settings: Settings, name?: string): Definition {
  return v.parse(Definition, {
    version: 2,
    players: [1, 12],
    ties: 'shared',
    ...partsOf({ ...settings, lowest: settings.lowest && !settings.together }),
    ...(settings.together && { wins: 'together' }),
    ...(name && { name }),
  });
}

/** The kinds of game that need no editing, by the ids that their matches have. */
export const READY: ReadonlyMap<string, Definition> = new Map(
  Kind.options.map((kind) => [kind, quickDefinition({ ...USUAL, kind })]),
);

/** The settings with which a match of this kind was played. */
export function settingsIn(kind: Kind, { tracks, wins, target }: Definition): Settings {
  return {
    kind,
    life: tracks[0]?.start ?? USUAL.life,
    lowest: wins === 'lowest',
    target,
    together: wins === 'together',
  };
}

/** The settings that give exactly this game. Any other game has none, so a setup never overwrites an editor's work. */
export function quickSettingsOf(definition: Definition): Settings | undefined {
  const text = JSON.stringify(definition);
  return Kind.options
    .map((kind) => settingsIn(kind, definition))
    .find((settings) => settings.life > 0 && JSON.stringify(quickDefinition(settings, definition.name)) === text);
}
