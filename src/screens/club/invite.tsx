import { Copy, QrCode as QrIcon, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { routeOf } from '../../club/codes';
import type { Invitation } from '../../club/membership';
import { readRelayAddress } from '../../sharing/protocol/relay-address';
import { findRelay } from '../../sharing/transport/relay';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { Card } from '../../ui/page';
import { copyText, shareText } from '../../ui/share';
import { Sheet } from '../../ui/sheet';
import { useSheets } from '../../ui/use-sheets';
import { QrCode } from '../sharing/code-views';
import { useAppLink } from '../sharing/relay-card';
import type { Running } from './running';

/** It names the relay that served the app too, where that has HTTPS, so that an app from elsewhere can find it. */
export function invitationOf({ club, relay }: Running): Invitation | undefined {
  const [{ invitation }, own] = [club, readRelayAddress(relay.value?.page ?? '')];
  return invitation && !invitation.relay && own.ok ? { ...invitation, relay: own.value } : invitation;
}

export function InviteCard({ invitation }: { invitation: Invitation }): JSX.Element {
  const needsOrigin = !invitation.relay && location.protocol !== 'https:';
  const found = useLoaded(async () => (needsOrigin ? findRelay() : undefined), [needsOrigin]);
  const { link, choice } = useAppLink(routeOf(invitation), invitation.relay, found);
  const sheets = useSheets({
    code: (onClose) => (
      <Sheet title="Invite a phone" onClose={onClose}>
        <QrCode text={link} label="The club’s invitation as a QR code" />
        <p>
          The other phone points its camera at this. An installed app scans it under <b>Club</b>, then{' '}
          <b>Join a club</b>.
        </p>
        {choice}
      </Sheet>
    ),
  });
  const canShare = 'share' in navigator;
  return (
    <Card title={invitation.isPersonal ? 'Add a device' : 'Invite a phone'}>
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button look="primary" onClick={() => sheets.open('code')}>
          <QrIcon size={20} /> Show the code
        </Button>
        <Button onClick={() => void (canShare ? shareText(link) : copyText(link))}>
          {canShare ? <Share2 size={20} /> : <Copy size={20} />} {canShare ? 'Send the link' : 'Copy the link'}
        </Button>
      </div>
      <div class="-mt-2">
        <a
          data-testid="invite-link"
          href={link}
          target="_blank"
          rel="noreferrer"
          class="block min-h-11 truncate py-3 text-tint underline"
        >
          {link}
        </a>
        <p class="leading-tight text-muted">Anyone who has it can join, and read all that the club holds.</p>
      </div>
      {sheets.element}
    </Card>
  );
}
