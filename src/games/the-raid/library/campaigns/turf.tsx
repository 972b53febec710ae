// Who holds a campaign's Turf, and the ways to change that by hand.
import { Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { freeName } from '../../../../../machines/kit/names';
import {
  gangsConcerned,
  handover,
  membersOf,
  newTurf,
  rename,
  turfId,
  turfNamed,
  type Campaign,
  type Gang,
  type Turf,
} from '../../../../../machines/the-raid';
import { newId } from '../../../../storage/rows';
import { Button } from '../../../../ui/button';
import { notify } from '../../../../ui/notices';
import { Card } from '../../../../ui/page';
import { Select } from '../../../../ui/select';
import { useSheets } from '../../../../ui/use-sheets';
import { listed } from '../../../../ui/words';
import { takenWords } from '../../wording/campaigns';
import { NameAdder } from '../name-list';
import { changeGang } from '../saved-gangs';
import { changeCampaign, savedCampaigns } from './saved-campaigns';
import { RenameSheet } from './rename-sheet';

function give(turf: Turf, to: string | null, gangs: readonly Gang[]): void {
  const made = handover(turf, to, newId());
  for (const gang of gangs.filter(({ id }) => gangsConcerned(turf, to).includes(id)))
    changeGang(gang, ({ handovers = [] }) => ({ handovers: [...handovers, made] }));
}

/** The holder keeps the Turf, and each rival gets one with a number after its name. */
async function giveEachItsOwn(turf: Turf, gangs: readonly Gang[]): Promise<void> {
  const known = gangs.find(({ id }) => id === turf.holder)?.campaignTurf ?? [];
  const typed = Object.values((await savedCampaigns.get(turf.campaignId))?.turf ?? {});
  const taken = [turf.name, ...typed.filter((name) => name !== null)];
  for (const rival of turf.rivals) {
    let name = turf.name;
    do taken.push((name = freeName(turf.name, taken)));
    while (turfNamed(known, name));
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
  const members = membersOf(campaign, gangs);
  // A Turf that was removed keeps its names, as its battles and handovers still count.
  const known = [...turfs, ...(members[0]?.campaignTurf ?? [])];
  const list = (id: string, name: string | null): void =>
    changeCampaign(campaign.id, ({ turf }) => ({ turf: { ...turf, [id]: name } }));
  const sheets = useSheets(
    {
      rename: (onClose, id: string) => {
        const turf = turfs.find((each) => each.id === id);
        return (
          turf && <RenameSheet turf={turf} known={known} onRename={(name) => renameTo(turf, name)} onClose={onClose} />
        );
      },
    },
    ['rename'],
  );

  function add(name: string): void {
    const turf = turfNamed(known, name) ?? newTurf(campaign.id, name);
    if (turfs.includes(turf)) notify(takenWords(name, turf));
    else list(turf.id, name);
  }

  /** Every gang stores the new name, so that it goes with any of them. Before there are any, the Turf is only a name. */
  function renameTo(turf: Turf, name: string): void {
    const made = rename(turf, name, newId());
    for (const gang of members) changeGang(gang, ({ renames = [] }) => ({ renames: [...renames, made] }));
    if (members.length > 0) return;
    list(turf.id, null);
    list(turfId(campaign.id, name), name);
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
          <button
            type="button"
            aria-label={`Rename ${turf.name}`}
            class="flex min-h-11 min-w-24 flex-1 items-center gap-1.5 rounded-xl text-left"
            onClick={() => sheets.open('rename', turf.id)}
          >
            <b class="text-lg leading-tight wrap-anywhere">{turf.name}</b>
            <Pencil size={16} class="flex-none text-muted" />
          </button>
          {!turf.holder && (
            <Button look="quiet" aria-label={`Remove ${turf.name}`} onClick={() => remove(turf)}>
              <Trash2 size={20} />
            </Button>
          )}
          <Select
            label={`Holder of ${turf.name}`}
            none="Nobody"
            class="w-36"
            options={members}
            value={turf.holder ?? ''}
            onChange={(id) => give(turf, id || null, gangs)}
          />
        </div>
      ))}
      <NameAdder owner={campaign.id} noun="Turf" onAdd={add} />
      {sheets.element}
    </Card>
  );
}
