import type { JSX } from 'preact';
import { membershipSlot } from '../../club/choices';
import { Message } from '../message';
import { ContentsPage } from './contents';
import { useRunning } from './hooks';
import { InvitationPage, JoinPage, RestorePage } from './join';
import { Overview } from './overview';
import { StartPage } from './start';
import { Unopened } from './unopened';
import { CLUB_HUE } from './words';

function ClubPage({ page }: { page: string }): JSX.Element {
  const running = useRunning();
  if (page === 'join') return <JoinPage />;
  if (page === 'restore') return <RestorePage />;
  if (page === 'invitation') return <InvitationPage running={running} />;
  if (page && page !== 'contents')
    return <Message title="No such page">Roundkeeper has nothing at this address.</Message>;
  if (membershipSlot.value.value === undefined) return <StartPage />;
  if (!running) return <Unopened />;
  const isMember = running.club.status.value.standing === 'member';
  return page && isMember ? <ContentsPage club={running.club} /> : <Overview running={running} />;
}

/** `#/club`, and the pages under it. */
export function ClubPages({ page }: { page: string }): JSX.Element {
  return (
    <div class="contents" style={CLUB_HUE}>
      <ClubPage page={page} />
    </div>
  );
}
