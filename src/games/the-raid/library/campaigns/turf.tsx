// Who holds a campaign's Turf, and the ways to change that by hand.
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { freeName } from '../../../../../machines/kit/names';
import { handover, membersOf, newTurf, type Campaign, type Gang, type Turf } from '../../../../../machines/the-raid';
import { newId } from '../../../../storage/rows';
import { Button } from '../../../../ui/button';
import { notify } from '../../../../ui/notices';
import { Card } from '../../../../ui/page';
import { Select } from '../../../../ui/select';
import { listed } from '../../../../ui/words';
import { NameAdder } from '../name-list';
import { changeGang } from '../saved-gangs';
import { changeCampaign, savedCampaigns } from './saved-campaigns';

/** The handover is stored with the gang that gains the Turf, or else with the one that loses it. */
function give(turf: Turf, to: string | null, gangs: readonly Gang[]): void {
  const gang = gangs.find(({ id }) => id === (to ?? turf.holder));
  if (gang) changeGang(gang, ({ handovers = [] }) => ({ handovers: [...handovers, handover(turf, to, newId())] }));
}

/** The holder keeps the Turf, and each rival gets one with a number after its name. */
async function giveEachItsOwn(turf: Turf, gangs: readonly Gang[]): Promise<void> {
  const known = gangs.find(({ id }) => id === turf.holder)?.campaignTurf ?? [];
  const typed = Object.values((await savedCampaigns.get(turf.campaignId))?.turf ?? {});
  const taken = [...known.map(({ name }) => name), ...typed.filter((name) => name !== null)];
  for (const rival of turf.rivals) {
    const name = freeName(turf.name, taken);
    taken.push(name);
    give(newTurf(turf.campaignId, name), rival, gangs);
  }
  give(turf, turf.holder, gangs);
}

interface Props {
  turfs: readonly Turf[];
  gangs: readonly Gang[];
}

/** A card for each Turf that several gangs claim, which stays until a player says who holds it. */
export function TurfQuestions({ turfs, gangs }: Props): JSX.Element {
  const cards = turfs
    .filter(({ rivals }) => rivals.length > 0)
    .map((turf) => {
      const claimants = [turf.holder, ...turf.rivals].flatMap((id) => gangs.find((gang) => gang.id === id) ?? []);
      const title = `Who holds ${turf.name}?`;
      return (
        <section
          key={turf.id}
          aria-label={title}
          class="grid grid-cols-1 gap-2 rounded-2xl border-2 border-warn bg-surface p-3"
        >
          <p class="leading-tight">
            <b class="block text-lg leading-tight text-warn">{title}</b> {listed(claimants.map(({ name }) => name))}{' '}
            each claim it, and only one gang can hold it. The first does until you choose.
          </p>
          <div class="flex flex-wrap gap-2 *:flex-auto">
            {claimants.map(({ id, name }) => (
              <Button key={id} class="min-w-0 py-1.5 wrap-anywhere" onClick={() => give(turf, id, gangs)}>
                {name}
              </Button>
            ))}
            <Button onClick={() => void giveEachItsOwn(turf, gangs)}>Each has its own</Button>
          </div>
        </section>
      );
    });
  return <>{cards}</>;
}

export function TurfCard({ campaign, turfs, gangs }: Props & { campaign: Campaign }): JSX.Element {
  const list = (id: string, name: string | null): void =>
    changeCampaign(campaign.id, ({ turf }) => ({ turf: { ...turf, [id]: name } }));

  function add(name: string): void {
    const { id } = newTurf(campaign.id, name);
    if (turfs.some((turf) => turf.id === id)) notify(`The campaign has ${name} already.`);
    else list(id, name);
  }

  function remove({ id, name }: Turf): void {
    list(id, null);
    notify(`Removed ${name}.`, { label: 'Undo', run: () => list(id, name) });
  }

  return (
    <Card title="Turf">
      {turfs.length === 0 && <p class="text-muted">Type each Turf that the gangs can hold and fight for.</p>}
      {turfs.map((turf) => (
        <div key={turf.id} class="flex flex-wrap items-center justify-end gap-1">
          <b class="min-w-24 flex-1 text-lg leading-tight wrap-anywhere">{turf.name}</b>
          {!turf.holder && (
            <Button look="quiet" aria-label={`Remove ${turf.name}`} onClick={() => remove(turf)}>
              <Trash2 size={20} />
            </Button>
          )}
          <Select
            label={`Holder of ${turf.name}`}
            none="Nobody"
            class="w-36"
            options={membersOf(campaign, gangs)}
            value={turf.holder ?? ''}
            onChange={(id) => give(turf, id || null, gangs)}
          />
        </div>
      ))}
      <NameAdder owner={campaign.id} noun="Turf" onAdd={add} />
    </Card>
  );
}
