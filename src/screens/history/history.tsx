import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listMatches } from '../../match/shelf';
import { revision } from '../../storage/changes';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { useLoaded } from '../../ui/use-loaded';
import { MatchRow } from '../match-row';

const PAGE = 20;

export function History(): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const matches = useLoaded(() => listMatches({}, shown + 1), [shown, revision.value])?.summaries;
  return (
    <Page title="History">
      {matches?.length === 0 && <p class="p-6 text-center text-lg text-muted">Matches appear here as you play them.</p>}
      {matches?.slice(0, shown).map((summary) => (
        <MatchRow key={summary.id} summary={summary} />
      ))}
      {matches && matches.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Older matches</Button>}
    </Page>
  );
}
