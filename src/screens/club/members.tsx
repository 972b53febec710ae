import { Smartphone } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Club } from '../../club/club';
import type { Member } from '../../club/status';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';
import { Sheet } from '../../ui/sheet';
import { useSheets } from '../../ui/use-sheets';
import { useNow } from './hooks';
import { RowButton } from './row-button';
import { ago, memberName } from './words';

function heardWords({ isMe, isLinked, hasLeft, heardAt }: Member, now: number): string {
  if (isMe) return 'This phone';
  if (hasLeft) return 'Has left, and can be removed';
  if (isLinked) return 'Linked now';
  return heardAt ? `Last heard ${ago(heardAt, now)}` : 'Not heard from yet';
}

function MemberSheet({ club, member, onClose }: { club: Club; member: Member; onClose: () => void }): JSX.Element {
  const [step, setStep] = useState<'shown' | 'asked' | 'removing'>('shown');
  const [name, now] = [memberName(member), useNow()];

  async function remove(): Promise<void> {
    setStep('removing');
    try {
      const isRemoved = await club.renew([member.key]);
      notify(
        isRemoved
          ? `${name} is removed. The recovery code has changed.`
          : `${name} can’t be removed, as the club has had too many changes of member. Start a new club.`,
      );
    } catch (error) {
      notify(`${name} can’t be removed just now. ${String(error)}`);
    }
    onClose();
  }

  if (step === 'shown') {
    return (
      <Sheet title={name} onClose={onClose}>
        <p class="text-lg">{heardWords(member, now)}</p>
        <p class="text-muted">Remove a phone that is lost, or whose player has left.</p>
        <Button look="danger" onClick={() => setStep('asked')}>
          Remove from the club
        </Button>
      </Sheet>
    );
  }
  return (
    <Sheet title={`Remove ${name}?`} onClose={onClose}>
      <p class="text-lg leading-snug">
        This can’t be undone. That phone keeps what it has, but can read nothing that a member sends after hearing of
        this. What it has put in stays in the club.
      </p>
      <p class="text-muted">The invitation and the recovery code change, and the old ones stop working.</p>
      <Button look="danger" disabled={step === 'removing'} onClick={() => void remove()}>
        Remove this phone
      </Button>
      <Button onClick={onClose}>Keep it</Button>
    </Sheet>
  );
}

interface Props {
  club: Club;
  onRename: () => void;
  /** Stands under the list. */
  children: ComponentChildren;
}

export function MembersCard({ club, onRename, children }: Props): JSX.Element {
  const [{ members }, { phoneName }, now] = [club.status.value, club.membership.value, useNow()];
  const sheets = useSheets({
    member: (onClose, key: string) => {
      const member = members.find((each) => each.key === key);
      return member && <MemberSheet club={club} member={member} onClose={onClose} />;
    },
  });
  return (
    <Card title="Members">
      <ul aria-label="Members" class="-my-1.5">
        {members.map((member) => (
          <li key={member.key}>
            <RowButton
              icon={<Smartphone />}
              isLit={member.isMe || member.isLinked}
              title={memberName(member.isMe ? { ...member, name: phoneName } : member)}
              detail={member.isMe && !phoneName ? 'This phone. Tap to name it' : heardWords(member, now)}
              onClick={member.isMe ? onRename : () => sheets.open('member', member.key)}
            />
          </li>
        ))}
      </ul>
      {children}
      {sheets.element}
    </Card>
  );
}
