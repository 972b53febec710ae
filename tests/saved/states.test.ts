// `v1-seeded-play.states` has what release b0ed893 made of every entry of `v1-seeded-play.json`. Never regenerate it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/registry';
import { extend } from '../../src/match/timeline';

const read = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));
const { matches } = read('v1-seeded-play.json');
const recorded = read('v1-seeded-play.states');

/**
 * A game's state under the names that it had in that release. Fields added since are left out by the recorded list of
 * keys; a field that has been renamed or moved is put back by the game's `tests/games/<id>/released.ts`.
 */
async function projector(game: (typeof games)[number]) {
  const rules = await game.rules();
  const { asReleased } = await import(`../games/${game.id}/released.ts`);
  return (state: any) => {
    const { step } = rules.view(state) as any;
    return JSON.stringify(
      { step, standing: asReleased(rules.standing(state)), context: asReleased(state.context) },
      recorded.keys[game.id],
    );
  };
}

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 6);

describe.each(games.filter(({ id }) => id in recorded.keys))('$id', (game) => {
  test('every entry of every saved match leads to the state that it did when it was played', async () => {
    const [rules, project] = [await game.rules(), await projector(game)];
    const own = matches.filter(({ summary }: any) => summary.game === game.id);
    expect(own).toHaveLength(24);
    for (const { summary, entries } of own) {
      const { last, digests } = recorded.matches[summary.id];
      let timeline: any;
      const states = entries.map((entry: any) => {
        const next = extend(rules, timeline, entry);
        if (!next.ok) throw new Error(`${summary.id}, entry ${entry.seq}: ${next.error}`);
        timeline = next.value;
        return project(timeline.last.state);
      });
      expect(JSON.parse(states.at(-1)), summary.id).toEqual(last);
      const differing = digests.split(' ').findIndex((each: string, seq: number) => each !== digest(states[seq]));
      expect(entries[differing], `the first entry of ${summary.id} whose state differs`).toBeUndefined();
    }
  });
});
