import { Copy, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Club } from '../../club/club';
import { recoveryCode, recoveryParts } from '../../club/codes';
import type { Invitation } from '../../club/membership';
import { Button } from '../../ui/button';
import { copyText, offerFile } from '../../ui/share';
import { Sheet } from '../../ui/sheet';
import { clubName } from './words';

interface Props {
  club: Club;
  invitation: Invitation;
  /** Whether no other member and no relay has the club. */
  isOnlyCopy: boolean;
  onClose: () => void;
}

export function RecoverySheet({ club, invitation, isOnlyCopy, onClose }: Props): JSX.Element {
  const code = recoveryCode(invitation);
  const [first, ...groups] = recoveryParts(invitation);
  const address = invitation.relay && groups.pop();
  const app = location.origin + location.pathname;

  function save(): void {
    const lines = [`The recovery code of ${clubName(club.membership.value)}:`, code, `Enter it at ${app}#/club`];
    const file = new File([`${lines.join('\n\n')}\n`], 'roundkeeper-recovery-code.txt', { type: 'text/plain' });
    void offerFile(file, 'Now move the file off this phone.');
  }

  const done = (
    <Button look="primary" onClick={() => (club.change({ keptCodeOf: club.epoch }), onClose())}>
      I have kept it
    </Button>
  );
  return (
    <Sheet title="Recovery code" onClose={onClose} footer={done}>
      <p class="leading-tight">
        {isOnlyCopy ? (
          <b class="text-warn">This restores nothing until the club has another phone, or a relay that keeps it.</b>
        ) : (
          'A new phone restores the club with this.'
        )}{' '}
        Keep it away from this phone, where only you can read it.
      </p>
      <p
        data-testid="recovery-code"
        translate={false}
        class="grid grid-cols-[repeat(auto-fit,minmax(max(6ch,26%),1fr))] gap-x-2 rounded-2xl bg-page p-3 text-center font-mono text-xl font-bold"
      >
        <span class="col-span-full text-tint">{first} </span>
        {groups.map((group, place) => (
          <span key={place}>{group} </span>
        ))}
        {address && <span class="col-span-full text-base wrap-anywhere text-tint">{address}</span>}
      </p>
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button onClick={() => void copyText(code)}>
          <Copy size={20} /> Copy
        </Button>
        <Button onClick={save}>
          <Download size={20} /> Save as a file
        </Button>
      </div>
      <p class="leading-tight text-muted">
        The code holds no matches: they come from the relay or another member. It changes whenever a phone is removed.
      </p>
    </Sheet>
  );
}
