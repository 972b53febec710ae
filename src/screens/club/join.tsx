// Joining a club: reading an invitation or a recovery code, and answering it.
import { TabletSmartphone, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { membershipSlot } from '../../club/choices';
import { readInvitation, recoveryCode } from '../../club/codes';
import { joinClub, Membership, type Invitation } from '../../club/membership';
import { Signer } from '../../club/protocol/signing';
import { installState } from '../../pwa/install';
import { relayName } from '../../sharing/protocol/relay-address';
import { Button, LinkButton } from '../../ui/button';
import { CLUB, navigate } from '../../ui/navigation';
import { Card, Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { copyText } from '../../ui/share';
import { useText } from '../../ui/use-form';
import { AddressNotice } from '../address-notice';
import { Message } from '../message';
import { CodeReader } from '../sharing/code-views';
import { leaveClub, type Running } from './running';
import { INVITATION, invitationSlot, JOIN, RESTORE } from './routes';
import { EnterButton, PhoneNameField } from './start';
import { Unopened } from './unopened';
import { clubName, INVITATION_FAULTS } from './words';

const TITLE = 'Join a club';

function showInvitation(text: string): void {
  invitationSlot.set(text);
  navigate(INVITATION, 'replace');
}

/** Goes on to the invitation in a text, or says what is wrong with it. */
export function takeInvitation(text: string): string | undefined {
  const invitation = readInvitation(text);
  if (invitation.ok) showInvitation(text);
  return invitation.ok ? undefined : INVITATION_FAULTS[invitation.error];
}

/** An invitation's link. It gives way at once, so that its secret stays neither in the address nor behind Back. */
export function InvitationLink({ text }: { text: string }): null {
  useLayoutEffect(() => showInvitation(`#/join/${text}`), [text]);
  return null;
}

export function JoinPage(): JSX.Element {
  return (
    <Page title={TITLE} back={CLUB}>
      <Card title="Read a member’s invitation">
        <p>
          A member opens <b>Club</b> on their phone, and shows you its QR code or sends you its link.
        </p>
        <CodeReader noun="invitation" onRead={(text) => Promise.resolve(takeInvitation(text))} />
      </Card>
      <LinkButton href={RESTORE}>Use a recovery code</LinkButton>
    </Page>
  );
}

export function RestorePage(): JSX.Element {
  const { value = '', set, discard } = useText('club', 'recovery-code');
  const [problem, setProblem] = useState<string>();

  function restore(): void {
    const words = takeInvitation(value);
    setProblem(words);
    if (!words) discard();
  }

  const button = (
    <Button look="primary" large disabled={value.trim() === ''} onClick={restore}>
      Use this code
    </Button>
  );
  return (
    <Page title="Restore a club" back={CLUB} footer={button}>
      <Card>
        <label class="grid gap-2">
          <span class="text-lg leading-snug">Type or paste the club’s recovery code.</span>
          <textarea
            rows={4}
            placeholder="CLUB1 …"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            class="field w-full py-2 font-mono placeholder:text-muted"
            value={value}
            onInput={(event) => set(event.currentTarget.value)}
          />
        </label>
        <Problem>{problem}</Problem>
        <p class="text-muted">
          Capitals and spaces don’t matter. The club then comes from its relay, or from any member’s phone.
        </p>
      </Card>
      <LinkButton href={JOIN}>Scan a member’s invitation instead</LinkButton>
    </Page>
  );
}

function leaveInvitation(): void {
  navigate(CLUB, 'replace');
  // The page would say for a moment that there is no invitation.
  addEventListener('hashchange', () => invitationSlot.set(undefined), { once: true });
}

/** Why a phone that knows this club has nothing to join, if so. */
function obstacleTo({ secret }: Invitation, { club }: Running): string | undefined {
  const [{ standing }, { roster }, epoch] = [club.status.value, club.journal, new Signer(secret).key];
  if (standing === 'member') return `This phone is in ${clubName(club.membership.value)} already.`;
  if (roster.hasEpoch(epoch) && roster.latest.join() !== epoch)
    return 'This invitation ended when a phone was removed from the club. Ask a member for a new one.';
  const isUsed = standing === 'joining' && club.membership.value.invitedWith === secret;
  return isUsed ? 'This phone has accepted this invitation already, and is waiting to meet the club.' : undefined;
}

function Terms({
  invitation: { isPersonal, relay },
  isCode,
}: {
  invitation: Invitation;
  isCode: boolean;
}): JSX.Element {
  const welcome = isCode ? 'Join with this code' : 'You are invited';
  const Icon = isPersonal ? TabletSmartphone : Users;
  return (
    <section class="tile relative isolate grid gap-2 overflow-hidden rounded-3xl p-4 text-lg leading-tight">
      <Icon class="absolute -top-2 -right-3 -z-1 size-36 opacity-15" />
      <h2 class="text-2xl leading-none font-bold">{isPersonal ? 'One player’s own devices' : welcome}</h2>
      {isPersonal ? (
        <p>
          <b>Everything on this phone will be shared:</b> every match, player, gang, card, game and setting. Join only
          if the other devices are yours.
        </p>
      ) : (
        <>
          <p>This phone gets all that the club holds.</p>
          <p>
            The members will see the matches that you begin from now on, with their players, gangs and cards. All else
            stays on this phone until you put it in.
          </p>
        </>
      )}
      {relay && (
        <p>
          It will contact the relay at <b class="wrap-anywhere">{relayName(relay)}</b>.
        </p>
      )}
    </section>
  );
}

export function InvitationPage({ running }: { running: Running | undefined }): JSX.Element {
  // Joining changes both, and this page mustn't change with them in the moment before it is left.
  const [isEntering, setEntering] = useState(false);
  const [text] = useState(invitationSlot.value.peek());
  const stored = membershipSlot.value.value;
  const present = !isEntering && v.is(Membership, stored) ? stored : undefined;
  const read = typeof text === 'string' ? readInvitation(text) : undefined;
  const toClub = <Button onClick={leaveInvitation}>{present ? 'Open the club' : 'Start or join a club'}</Button>;
  const refuse = (words: string): JSX.Element => (
    <Message title={TITLE} extra={toClub}>
      {words}
    </Message>
  );
  if (!read) return refuse('No invitation is waiting on this phone.');
  if (!read.ok) return refuse(INVITATION_FAULTS[read.error]);

  const invitation = read.value;
  const isSame = present?.id === invitation.id;
  if (isSame && !running) return <Unopened />;
  const obstacle = isSame && running && obstacleTo(invitation, running);
  if (obstacle) return refuse(obstacle);

  async function accept(phoneName: string): Promise<Membership> {
    setEntering(true);
    if (present && !isSame) await leaveClub();
    return joinClub(invitation, phoneName || (present?.phoneName ?? ''));
  }

  const join = (
    <EnterButton membership={accept} onEntered={() => navigate(CLUB, 'replace')}>
      {present && !isSame ? 'Leave that club and join' : 'Join the club'}
    </EnterButton>
  );
  return (
    <Page title={TITLE} footer={join}>
      <Problem>
        {present &&
          !isSame &&
          `A phone is in one club at a time, and this one is in ${clubName(present)}. Joining leaves that club. Your matches stay on this phone.`}
      </Problem>
      <Terms invitation={invitation} isCode={!String(text).includes('#/join/')} />
      <Card>
        <PhoneNameField />
      </Card>
      {installState.value === 'ios' && (
        <Card>
          <p class="leading-tight">
            The app on your home screen has storage of its own. To join with that, copy the invitation, and paste it
            there under <b>Join a club</b>.
          </p>
          <Button onClick={() => void copyText(recoveryCode(invitation))}>Copy the invitation</Button>
        </Card>
      )}
      <AddressNotice />
      <Button onClick={leaveInvitation}>Don’t join</Button>
    </Page>
  );
}
