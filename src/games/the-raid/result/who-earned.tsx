import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { enemiesOf, is } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { Deeds, WhoEarns } from '../table/deeds';
import type { PlayProps } from '../table/props';
import { creditQuestion } from '../wording/prompts';

/** Offers the XP that the table didn't ask about, and lets an Out of Action be credited to someone else. */
export function WhoEarned({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const [changing, setChanging] = useState(false);
  const victims = view.fighters.filter((each) => is(each, 'out-of-action') && !each.creditDue);
  return (
    <>
      {view.deeds.length > 0 && (
        <Card title="1 XP each">
          <Deeds play={play} deeds={view.deeds} />
        </Card>
      )}
      {victims.length > 0 && (
        <Button aria-expanded={changing} onClick={() => setChanging(!changing)}>
          Change who took a fighter out
        </Button>
      )}
      {victims.length > 0 && changing && (
        <Card>
          {victims.map((victim) => (
            <WhoEarns
              key={victim.index}
              view={view}
              question={creditQuestion(victim.name)}
              candidates={enemiesOf(view.fighters, victim).map(({ index }) => index)}
              by={victim.takenOutBy}
              onAnswer={(by) => play.submit({ type: 'credit', index: victim.index, by })}
            />
          ))}
        </Card>
      )}
    </>
  );
}
