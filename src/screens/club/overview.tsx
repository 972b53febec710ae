import { KeyRound, Library, Pencil, Server } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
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
import { codeToKeep, RecoverySheet } from './recovery';
import { NO_RELAY, RelaySheet } from './relay';
import { CONTENTS, JOIN } from './routes';
import { RowButton } from './row-button';
import type { Running } from './running';
import { stateOf } from './state';
import { Faults, StateCard } from './state-card';
import { clubName, onlyHereWords, RELAY_WORDS } from './words';

const CODE_WORDS = {
  first: 'Keep it somewhere safe, in case this phone is lost.',
  changed: 'It has changed, so keep the new one.',
};

function contentsWords({ matches, onlyHere }: Contents): string {
  if (onlyHere.length > 0) return `${onlyHereWords(onlyHere.length)}.`;
  const inClub = matches.filter(({ whereabouts }) => whereabouts !== 'outside');
  if (inClub.length === 0) return 'It has no matches yet.';
  return `It holds ${amountOf(inClub.length, 'match', 'matches')}.`;
}

/** Where two phones have each removed someone, the club has no one secret until a member makes another. */
function useOneSecret(club: Club, isNeeded: boolean): void {
  const hasTried = useRef(false);
  useEffect(() => {
    if (!isNeeded || hasTried.current || club.journal.roster.latest.length < 2) return;
    hasTried.current = true;
    club.renew().catch((error: unknown) => (club.failure.value = error));
  });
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
  useOneSecret(club, isMember && !invitation);
  const unsent = contents?.matches.filter(({ whereabouts }) => whereabouts === 'unsent').length;
  const sheets = useSheets(
    {
      names: (onClose) => <NamesSheet club={club} onClose={onClose} />,
      relay: (onClose) => <RelaySheet running={running} onClose={onClose} />,
      recovery: (onClose) => invitation && <RecoverySheet club={club} invitation={invitation} onClose={onClose} />,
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
                  isLit={!toKeep}
                  title="Recovery code"
                  detail={toKeep ? CODE_WORDS[toKeep] : 'You have kept it.'}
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
