import { CORPORATIONS } from '../../../../machines/tag-raid';
import { listed } from '../../../ui/words';
import type { Side } from '../setup/lobby';

type NameOf = (seat: number) => string;

/** Names the players who have chosen one corporation, if any have. */
export function clashWords(sides: readonly Side[], nameOf: NameOf): string | undefined {
  const { corporation } =
    sides.find(
      (side) => side.corporation && sides.some((other) => other !== side && other.corporation === side.corporation),
    ) ?? {};
  const names = sides.flatMap((side) => (side.corporation === corporation ? nameOf(side.seat) : []));
  return corporation && `${listed(names)} have chosen ${CORPORATIONS[corporation].name}. Only one can play it.`;
}

/** Why the match can't start yet. */
export function lobbyGap(sides: readonly Side[], nameOf: NameOf): string | undefined {
  const missing = sides.flatMap(({ seat, isGuest, brought }) => (isGuest && !brought ? nameOf(seat) : []));
  return (
    clashWords(sides, nameOf) ?? (missing.length > 0 ? `Waiting for ${listed(missing)} to bring a TAG.` : undefined)
  );
}
