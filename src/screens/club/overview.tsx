import { KeyRound, Library, Pencil, Server } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Club } from '../../club/club';
import { Button, LinkButton } from '../../ui/button';
import { navigate } from '../../ui/navigation';
import { Card, Page } from '../../ui/page';
import { useSheets } from '../../ui/use-sheets';
import { amountOf } from '../statistics/words';
import { readContents, type Contents } from './holdings';
import { useNow, useReading } from './hooks';
import { invitationOf, InviteCard } from './invite';
import { LeaveSheet } from './leave';
import { MembersCard } from './members';
import { NamesSheet } from './names';
import { PairButton } from './pair';
import { RecoverySheet } from './recovery';
import { NO_RELAY, RelaySheet } from './relay';
import { CONTENTS, JOIN } from './routes';
import { RowButton } from './row-button';
import type { Running } from './running';
import { codeToKeep, stateOf } from './state';
import { Faults, StateCard } from './state-card';
import { clubName, onlyHereWords, RELAY_WORDS } from './words';

const CODE_WORDS = {
  first: 'Keep it somewhere safe, in case this phone is lost.',
  changed: 'It has changed, so keep the new one.',
  kept: 'You have kept it.',
  none: 'Two phones were removed at once, so a new code is being made.',
};

function contentsWords({ matches, onlyHere }: Contents): string {
  if (onlyHere.length > 0) return `${onlyHereWords(onlyHere.length)}.`;
  const inClub = matches.filter(({ whereabouts }) => whereabouts !== 'outside');
  if (inClub.length === 0) return 'It has no matches yet.';
  return `It holds ${amountOf(inClub.length, 'match', 'matches')}.`;
}

/** In milliseconds, how long each member waits for the one before it to make the club's secret. */
const TURN = 1500;

/**
 * Where two phones have each removed someone, the club has no one secret until a member makes another. Members take
 * turns, as two new secrets would cross in the same way.
 */
function useOneSecret(club: Club): void {
  const [{ members, standing }, { latest }] = [club.status.value, club.journal.roster];
  const isNeeded = standing === 'member' && latest.length > 1;
  const place = members.findIndex(({ isMe }) => isMe);
  useEffect(() => {
    if (!isNeeded) return undefined;
    const renew = (): void => void club.renew().catch((error: unknown) => (club.failure.value = error));
    const timer = setTimeout(renew, place * TURN);
    return () => clearTimeout(timer);
  }, [club, isNeeded, latest.join()]);
}

/** `#/club` on a phone that is in one. */
export function Overview({ running }: { running: Running }): JSX.Element {
  const { club } = running;
  const [relay, invitation, toKeep] = [running.relay.value, invitationOf(running), codeToKeep(club)];
  const contents = useReading(club, readContents);
  const state = stateOf(running, useNow());
  const isMember = club.status.value.standing === 'member';
  // The invitation comes first in a new club, and stays there while the others join.
  const [wasAlone] = useState(club.status.value.members.length === 1 && isMember);
  useOneSecret(club);
  const isOnlyCopy = club.status.value.members.length === 1 && !club.status.value.relayHeardAt;
  const unsent = contents?.matches.filter(({ whereabouts }) => whereabouts === 'unsent').length;
  const sheets = useSheets(
    {
      names: (onClose) => <NamesSheet club={club} onClose={onClose} />,
      relay: (onClose) => <RelaySheet running={running} onClose={onClose} />,
      recovery: (onClose) =>
        invitation && <RecoverySheet club={club} invitation={invitation} isOnlyCopy={isOnlyCopy} onClose={onClose} />,
      leave: (onClose) => <LeaveSheet unsent={isMember ? unsent : 0} onClose={onClose} />,
    },
    ['names', 'relay'],
  );
  const rename = isMember && (
    <Button aria-label="Rename" class="px-0!" onClick={() => sheets.open('names')}>
      <Pencil size={20} />
    </Button>
  );
  const invite = invitation && <InviteCard invitation={invitation} />;
  const relayRow = (
    <RowButton
      icon={<Server />}
      isLit={relay?.status === 'kept'}
      title="Relay"
      detail={relay ? RELAY_WORDS[relay.status] : NO_RELAY}
      isWarning={relay && ['not-admitted', 'club-full', 'relay-full'].includes(relay.status)}
      onClick={() => sheets.open('relay')}
    />
  );
  const leave = (
    <Button look="danger" onClick={() => sheets.open('leave')}>
      Leave the club
    </Button>
  );
  return (
    <Page title={clubName(club.membership.value)} wide={isMember} actions={rename}>
      {isMember ? (
        <div class="split">
          <div class="stack">
            <StateCard state={state} />
            <Faults club={club} />
            {wasAlone && invite}
            <Card>
              <div class="-my-1.5">
                <RowButton
                  icon={<Library />}
                  isLit={contents?.onlyHere.length === 0}
                  title="What is in the club"
                  detail={contents ? contentsWords(contents) : 'Counting…'}
                  isWarning={Boolean(contents?.onlyHere.length)}
                  onClick={() => navigate(CONTENTS)}
                />
                {relayRow}
                <RowButton
                  icon={<KeyRound />}
                  isLit={invitation && !toKeep}
                  title="Recovery code"
                  detail={CODE_WORDS[invitation ? (toKeep ?? 'kept') : 'none']}
                  isWarning={toKeep !== undefined}
                  onClick={() => sheets.open('recovery')}
                />
              </div>
            </Card>
          </div>
          <div class="stack">
            <MembersCard club={club} onRename={() => sheets.open('names')}>
              <PairButton club={club} />
            </MembersCard>
            {!wasAlone && invite}
            {leave}
          </div>
        </div>
      ) : (
        <>
          <StateCard state={state} />
          <Faults club={club} />
          {state.kind === 'joining' && (
            <Card>
              <div class="-my-1.5">{relayRow}</div>
              <PairButton club={club} />
            </Card>
          )}
          <LinkButton href={JOIN} look={state.kind === 'out' ? 'primary' : 'plain'}>
            Read a new invitation
          </LinkButton>
          {leave}
        </>
      )}
      {sheets.element}
    </Page>
  );
}
