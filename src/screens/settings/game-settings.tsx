import type { JSX } from 'preact';
import type { Game } from '../../games/game';
import { revision } from '../../storage/revisions';
import { loadRulings, rememberRuling } from '../../records/rulings';
import { Choice } from '../../ui/choice';
import { hue } from '../../ui/hue';
import { Card } from '../../ui/page';
import { useLoaded } from '../../ui/loading';

/** The rulings of one game. */
export function GameSettings({ game }: { game: Game }): JSX.Element | null {
  const loaded = useLoaded(() => Promise.all([game.setup(), loadRulings(game.id)]), [revision.value]);
  if (!loaded) return null;
  const [{ rulings }, chosen] = loaded;
  if (rulings.length === 0) return null;
  return (
    <div style={hue(game.hue)}>
      <Card title={game.title}>
        <p class="text-muted">The rulebook leaves these open. A match keeps the rulings that it started with.</p>
        {rulings.map(({ id, question, options, asked }) => (
          <div key={id}>
            <Choice
              stacked
              label={question}
              options={options}
              value={chosen[id] ?? (asked ? undefined : options[0]?.value)}
              onChange={(value) => rememberRuling(game.id, id, value)}
            />
            {asked && !chosen[id] && (
              <p class="mt-1 text-muted">Not chosen yet: the table asks when it first matters.</p>
            )}
          </div>
        ))}
      </Card>
    </div>
  );
}
