import { Plus, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { latestEvenings } from '../../evening/load';
import { evenings } from '../../evening/record';
import { revision } from '../../storage/revisions';
import { Button, LinkButton } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { useLoaded } from '../../ui/loading';
import { NEW_TOURNAMENT } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { useRecords } from '../../ui/use-records';
import { EveningRow } from './row';

const PAGE = 30;

/** Every series and tournament, the latest first. */
export function Evenings(): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const latest = useLoaded(() => latestEvenings(shown), [shown, revision.value]);
  const hasMore = (useRecords(evenings)?.size ?? 0) > shown;
  const start = (
    <LinkButton href={NEW_TOURNAMENT} look="tinted">
      <Plus size={18} /> New tournament
    </LinkButton>
  );
  return (
    <Page title="Evenings" back="#/history" wide actions={start}>
      <div class="split gap-2">
        {latest?.map((progress) => (
          <EveningRow key={progress.id} progress={progress} />
        ))}
        {latest?.length === 0 && <Empty icon={<Trophy />}>Series, round robins and knockouts appear here.</Empty>}
      </div>
      {hasMore && <Button onClick={() => setShown(shown + PAGE)}>More evenings</Button>}
    </Page>
  );
}
