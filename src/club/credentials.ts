import { randomHex } from '../sharing/protocol/keys';
import type { Membership } from './membership';
import type { Journal } from './protocol/journal';
import { beginEpoch, joinEpoch, type Secrets } from './protocol/roster';
import { Signer } from './protocol/signing';

/**
 * `joining`: it has yet to meet a member or the relay. `expired`: a phone was removed after its invitation was made.
 * `full`: the club has no room for it.
 */
export type Standing = 'joining' | 'expired' | 'full' | 'member' | 'removed';

/** This phone's key, its place in the roster, and the secrets that it has been given. */
export class Credentials {
  readonly signer: Signer;
  secrets: Secrets = new Map();
  private readonly invitation: { secret: string; epoch: string } | undefined;

  constructor(
    { seed, invitedWith }: Membership,
    private readonly journal: Journal,
  ) {
    this.signer = new Signer(seed);
    this.invitation = invitedWith ? { secret: invitedWith, epoch: new Signer(invitedWith).key } : undefined;
  }

  get standing(): Standing {
    const [{ roster }, { key }, { epoch = '' } = {}] = [this.journal, this.signer, this.invitation];
    if (roster.everyone.includes(key)) return roster.members.includes(key) ? 'member' : 'removed';
    if (!roster.hasEpoch(epoch)) return 'joining';
    return roster.latest.join() !== epoch ? 'expired' : roster.isFull ? 'full' : 'joining';
  }

  /** The club's one latest epoch, if this phone is a member. Each of several may be known to a phone that was removed. */
  get current(): { epoch: string; secret: string } | undefined {
    const [epoch = '', another] = this.journal.roster.latest;
    const secret = this.secrets.get(epoch);
    return secret && !another && this.standing === 'member' ? { epoch, secret } : undefined;
  }

  /** A phone that was invited joins once it has seen that its invitation is to the latest epoch. */
  async followRoster(): Promise<void> {
    const { journal, invitation, signer } = this;
    this.secrets = journal.roster.secretsOf(signer);
    if (invitation && this.standing === 'joining' && journal.roster.hasEpoch(invitation.epoch))
      await journal.addStatements([joinEpoch(signer, invitation.secret)]);
  }

  /** Begins an epoch whose secret only the other members get. False if the club has had as many as it may. */
  async renew(without: readonly string[]): Promise<boolean> {
    const { latest, members } = this.journal.roster;
    const after = new Map([...this.secrets].filter(([epoch]) => latest.includes(epoch)));
    if (this.standing !== 'member' || after.size < latest.length) return false;
    const staying = members.filter((key) => !without.includes(key));
    const statement = beginEpoch(this.signer, randomHex(16), staying, after);
    await this.journal.addStatements([statement]);
    return this.journal.roster.hasEpoch(statement.epoch);
  }
}
