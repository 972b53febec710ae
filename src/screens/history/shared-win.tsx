import type { JSX } from 'preact';
import * as v from 'valibot';
import { Declare } from '../../../machines/kit/events';
import type { LiveMatch } from '../../match/live-match';
import type { Match } from '../../match/match';
import { isShared } from '../../match/matches';
import { stepsOf } from '../../match/timeline';
import { Button, LinkButton } from '../../ui/button';
import { matchRoute } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';

/**
 * The command that makes a draw a shared win, if it was declared before the two could be told apart and the rules
 * would still take it.
 */
export function asSharedWin(match: Match): Declare | undefined {
  const declared = stepsOf(match.timeline.value).findLast(({ event }) => event.type === 'declare')?.event;
  if (!v.is(Declare, declared) || declared.result || declared.winners.length < 2) return undefined;
  const command: Declare = { ...declared, result: 'win' };
  const isDrawn = match.rules.standing(match.state).seats.some(({ outcome }) => outcome === 'draw');
  return isDrawn && match.preview(command).ok ? command : undefined;
}

export function SharedWinOffer({ live }: { live: LiveMatch }): JSX.Element | null {
  const { match } = live;
  const command = asSharedWin(match);
  if (!command) return null;

  function accept(): void {
    if (!command || !match.submit(command).ok) return;
    const { last } = match.timeline.peek();
    notify('It is a shared win now.', {
      label: 'Undo',
      run: () => match.timeline.peek().last === last && match.undo(),
    });
  }

  // Only the host may add to the log of a match on several phones, so that change is made at its table.
  return (
    <Card title="Did they win together?">
      <p>This counts as a draw, because it was recorded before Roundkeeper had shared wins.</p>
      {isShared(live) ? (
        <>
          <p>It is on several phones, so open it and tap Change the result in its menu.</p>
          <LinkButton href={matchRoute(live.id.value)} look="tinted">
            Change it in the match
          </LinkButton>
        </>
      ) : (
        <Button look="tinted" onClick={accept}>
          Make it a shared win
        </Button>
      )}
    </Card>
  );
}
