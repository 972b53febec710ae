import { FileUp, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Campaign, Gang, Roster } from '../../../../machines/the-raid';
import { Button, LinkButton } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { count } from '../../../ui/words';
import { campaignOf } from '../library/campaigns/saved-campaigns';
import { GANGS_PAGE } from '../library/saved-gangs';

interface TileProps {
  gang: Gang;
  campaigns: readonly Campaign[];
  class?: string;
  onClick: () => void;
}

export function GangTile({ gang, campaigns, class: look = 'tile', onClick }: TileProps): JSX.Element {
  const campaign = campaignOf(gang, campaigns);
  const living = gang.fighters.filter(({ dead }) => !dead);
  const recovering = living.filter(({ recovery }) => recovery).length;
  return (
    <button type="button" class={`press stack gap-1 rounded-2xl p-3 text-left ${look}`} onClick={onClick}>
      <span class="text-2xl leading-none font-bold">{gang.name}</span>{' '}
      <span>
        {count(living.length, 'fighter')}
        {recovering > 0 && `, ${recovering} in Recovery`} · Reputation {gang.reputation}
        {campaign && ` · ${campaign.name}`}
      </span>
    </button>
  );
}

interface SourceProps {
  /** Names the seat: "first". */
  which: string;
  onImport: () => void;
}

/** The ways to get a saved gang. */
export function GangSources({ which, onImport }: SourceProps): JSX.Element {
  return (
    <div class="flex flex-wrap gap-2">
      <Button look="tinted" class="flex-auto" aria-label={`Import the ${which} gang`} onClick={onImport}>
        <FileUp size={18} /> Import
      </Button>
      <LinkButton href={GANGS_PAGE} class="flex-auto">
        <Pencil size={18} /> Make or edit
      </LinkButton>
    </div>
  );
}

interface Props extends SourceProps {
  gangs: readonly Gang[];
  campaigns: readonly Campaign[];
  /** The other seat's gang. Those of its campaign are offered first. */
  opponent: Roster | undefined;
  onPick: (id: string) => void;
  onClose: () => void;
}

export function GangPicker({ gangs, campaigns, opponent, onPick, onClose, ...sources }: Props): JSX.Element {
  const isApart = ({ campaignId }: Gang): number => Number(campaignId !== opponent?.campaignId);
  return (
    <Sheet title={`Choose the ${sources.which} gang`} footer={<GangSources {...sources} />} onClose={onClose}>
      {gangs
        .toSorted((a, b) => isApart(a) - isApart(b))
        .map((gang) => (
          <GangTile key={gang.id} gang={gang} campaigns={campaigns} onClick={() => onPick(gang.id)} />
        ))}
    </Sheet>
  );
}
