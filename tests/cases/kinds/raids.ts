import * as v from 'valibot';
import { expect } from 'vitest';
import { Campaign } from '../../machines/the-raid/campaign';
import { carry, CREDITS, destroy, EMPTY, gang } from '../../machines/the-raid/support';
import { expectsOneOf, note, someOf } from '../shape';

const ROLES = ['attacker', 'defender'];
const Fate = v.picklist([
  'stays',
  'carried-by-attacker',
  'carried-by-defender',
  'destroyed-by-attacker',
  'destroyed-by-defender',
]);
const ByRole = v.optional(someOf({ attacker: v.number(), defender: v.number() }));

export const Case = v.pipe(
  v.object({
    name: note,
    boxes: v.array(v.object({ empty: v.boolean(), fate: Fate })),
    victoryPoints: ByRole,
    winner: v.optional(v.nullable(v.picklist(ROLES))),
    reputation: ByRole,
  }),
  expectsOneOf('victoryPoints', 'winner', 'reputation'),
);

/** Plays a campaign battle to its applied reward sheet, and reads Reputation from the saved gangs. */
export function run({ boxes, name: _name, ...expected }: v.InferOutput<typeof Case>) {
  const manifest = boxes.map(({ empty }) => (empty ? EMPTY : CREDITS));
  const attacker = gang('a');
  const defender = gang('d', { credits: 25 * boxes.filter(({ empty }) => !empty).length });
  const fates = boxes.flatMap(({ fate }, box) => {
    const seat = fate.endsWith('attacker') ? 0 : 1;
    return fate === 'stays' ? [] : [fate.startsWith('carried') ? carry(box, seat * 4 + box) : destroy(box, seat)];
  });
  const campaign = new Campaign([attacker, defender]).raid(manifest, fates).enter({ type: 'apply' });
  const { points, winners } = campaign.view;
  const byRole = (figures: readonly number[]) => ({ attacker: figures[0], defender: figures[1] });

  expect({
    victoryPoints: byRole(points),
    winner: winners.length === 1 ? ROLES[winners[0]!] : null,
    reputation: byRole(campaign.gangs.map(({ reputation }) => reputation)),
  }).toMatchObject(expected);
}
