import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sameJson } from '../../../../machines/kit/json';
import { SubmitButton } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { PendingRewards } from '../library/pending-rewards';
import { bring, broughtBy } from './brought';
import { SideCard } from './side-card';
import { rememberPlayer } from './start';
import { useGangSheets } from './use-gang-sheets';
import { useSides } from './use-sides';

/** In a lobby, a guest chooses the gang that they bring from their own phone. */
export function Guest(): JSX.Element {
  const setup = useSides();
  const sheets = useGangSheets(setup);
  const { phones, back, players = [] } = setup?.entrants ?? {};
  const seat = phones?.seat ?? -1;
  const side = setup?.sides[seat];
  const gang = side?.roster && { name: side.name, size: side.size, ...(side.saved && { roster: side.roster }) };
  const brought = phones && setup && broughtBy(phones, seat, setup.campaign);

  // The host starts with the gang as it is on this screen, whatever has changed since it was brought.
  const isStale = brought !== undefined && !sameJson(brought, gang);
  useEffect(() => (phones && isStale ? bring(phones, gang) : undefined));
  if (!setup || !phones || !side) return <></>;

  const host = players[phones.hostSeat ?? -1]?.name ?? 'The host';
  const onBring = (): void => {
    bring(phones, gang);
    rememberPlayer(side.saved, players[seat]);
  };
  const footer = brought ? (
    <p role="status" class="flex min-h-14 items-center justify-center gap-2 text-xl leading-tight font-bold text-good">
      <Check class="flex-none" /> Your gang is in. {host} starts the battle.
    </p>
  ) : (
    <SubmitButton large disabled={!gang} onClick={onBring}>
      Bring this gang
    </SubmitButton>
  );
  return (
    <Page back={back} title="The Raid" footer={footer}>
      <p class="px-1 text-lg leading-tight">
        {setup.campaign
          ? `${host} is setting up a campaign battle. Bring a saved gang, and its rewards come to this phone.`
          : `${host} is setting up a one-off battle, so your gang needs only a name and a size.`}
      </p>
      <PendingRewards />
      <SideCard setup={setup} seat={seat} onOpen={(sheet) => sheets.open(sheet, seat)} />
      {sheets.element}
    </Page>
  );
}
