import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { LiveMatch } from '../../match/live-match';
import { loadPlayers, seated } from '../../players/people';
import { Button } from '../../ui/button';
import { navigate, recordRoute } from '../../ui/navigation';
import { Problem } from '../../ui/problem';
import { useLoaded } from '../../ui/loading';
import { exportFile, exportMatch } from '../export';
import { DeleteButton } from '../history/deleted';
import { MatchRow } from '../match-row';
import { Message } from '../message';
import type { NoTable } from './loaded-match';

/** Why a match can't be played, with whatever is known of it. A past play leads to its record. */
export function Unopened({ failure, back }: { failure: NoTable; back?: string }): JSX.Element | null {
  const players = useLoaded(() => loadPlayers(), []);
  useLayoutEffect(() => {
    if (failure.code === 'past') navigate(recordRoute(failure.live.id.peek()), 'replace');
  }, [failure]);
  if (failure.code === 'past') return null;
  if (failure.code === 'missing') {
    return (
      <Message title="No such match" back={back}>
        This device has no match at this address. Matches stay on the device where they were played.
      </Message>
    );
  }
  if (failure.code === 'unreadable') {
    return (
      <Message title="Storage isn’t answering" back={back} extra={<Problem>{failure.reason}</Problem>}>
        The match can’t be read just now. Nothing was changed; close the app and open it again.
      </Message>
    );
  }
  return (
    <Message
      title="This match won’t replay"
      back={back}
      extra={
        <>
          <Problem>{failure.reason}</Problem>
          {players && <MatchRow summary={seated(failure.stored.summary, players)} />}
          <Button onClick={() => void exportFile('match', { matches: [failure.stored], records: [] })}>
            Export match
          </Button>
          <DeleteButton id={failure.stored.summary.id} />
        </>
      }
    >
      Its log is kept as it is, and this is how it stood.
    </Message>
  );
}

/** Ways out when a table throws. */
export function Remedies({ live, retry }: { live: LiveMatch; retry: () => void }): JSX.Element {
  function undo(): void {
    live.match.undo();
    retry();
  }

  return (
    <>
      {live.match.timeline.value.last.previous && <Button onClick={undo}>Undo the last step</Button>}
      <Button onClick={() => void exportMatch(live)}>Export match</Button>
    </>
  );
}
