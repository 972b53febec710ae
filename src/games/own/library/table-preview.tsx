import type { JSX } from 'preact';
import { GAME_ID, rules, RULES_VERSION, type Definition } from '../../../../machines/own';
import { Tiles } from '../table/tiles';

interface Props {
  definition: Definition;
  /** By seat. */
  names: readonly string[];
  class: string;
}

/** The table that these players would sit at. It is only a picture, as the page says the same in words. */
export function TablePreview({ definition, names, class: size }: Props): JSX.Element | null {
  const state = rules.apply(rules.initial, {
    type: 'start',
    game: GAME_ID,
    rulesVersion: RULES_VERSION,
    players: names.map((name, seat) => ({ id: `${seat}`, name })),
    definitionId: '-',
    definition,
  });
  if (!state) return null;
  return (
    <div inert aria-hidden="true" class={`flex ${size}`}>
      <Tiles view={rules.view(state)} track={0} onMove={() => undefined} />
    </div>
  );
}
