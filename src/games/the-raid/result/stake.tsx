import type { JSX } from 'preact';
import { Card } from '../../../ui/page';
import { Select } from '../../../ui/select';
import { useRecords } from '../../../ui/use-records';
import { savedCampaigns, stakesFor } from '../library/campaigns/saved-campaigns';
import { savedGangs } from '../library/saved-gangs';
import type { PlayProps } from '../table/props';
import { stakeWords } from '../wording/campaigns';

/** What the result does to the Turf at stake. Until the rewards are applied, that can be corrected to another Turf or none. */
export function Stake({ play }: PlayProps): JSX.Element | null {
  const { view } = play;
  const { step, stake, stakes = [], campaignId = '', gangs } = view;
  const [campaigns, saved] = [useRecords(savedCampaigns), useRecords(savedGangs)];
  // The battle's own copies may have been renamed since, so today's come last and give the names.
  const all = [
    ...(stake ? [stake] : []),
    ...stakes,
    ...stakesFor(campaigns?.get(campaignId), saved?.values() ?? [], gangs),
  ];
  const turfs = step === 'rewards' ? [...new Map(all.map((turf) => [turf.id, turf])).values()] : [];
  if (!stake && turfs.length === 0) return null;
  return (
    <Card title="Turf">
      {stake && <p class="text-lg leading-tight font-bold">{stakeWords(view)}</p>}
      {turfs.length > 0 && (
        <Select
          label="Turf at stake"
          none="No Turf at stake"
          options={turfs.map(({ id, name }) => ({ id, name: `For ${name}` }))}
          value={stake?.id}
          onChange={(id) => play.submit({ type: 'stake', turf: turfs.find((turf) => turf.id === id) ?? null })}
        />
      )}
    </Card>
  );
}
