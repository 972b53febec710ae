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

interface Epoch {
  /** Its public key. */
  readonly epoch: string;
  readonly secret: string;
}

/** This phone's key, its place in the roster, and the secrets that it has been given. */
export class Credentials {
  readonly signer: Signer;
  secrets: Secrets = new Map();
  private readonly invitation: Epoch | undefined;

  constructor(
    { seed, invitedWith }: Membership,
    private readonly journal: Journal,
  ) {
    this.signer = new Signer(seed);
    this.invitation = invitedWith ? { secret: invitedWith, epoch: new Signer(invitedWith).key } : undefined;
  }

  get standing(): Standing {
    const { roster } = this.journal;
    const { key } = this.signer;
    const epoch = this.invitation?.epoch ?? '';
    if (roster.everyone.includes(key)) return roster.members.includes(key) ? 'member' : 'removed';
    if (!roster.hasEpoch(epoch)) return 'joining';
    return roster.latest.join() !== epoch ? 'expired' : roster.isFull ? 'full' : 'joining';
  }

  /** The club's latest epoch, if it has only one and this phone is a member. */
  get current(): Epoch | undefined {
    return this.journal.roster.latest.length === 1 ? this.privateEpoch : undefined;
  }

  /**
   * The epoch in which to encrypt an item. Of several latest epochs, any that only members hold will do, and the phone
   * that began the first makes them one again. If every phone did so, their new epochs could cross for ever.
   */
  async epochToWriteIn(): Promise<Epoch | undefined> {
    const { latest, statements } = this.journal.roster;
    const isOwn = statements.find(({ epoch }) => epoch === latest[0])?.by === this.signer.key;
    if (!this.privateEpoch || (isOwn && latest.length > 1)) await this.renew([]);
    return this.privateEpoch;
  }

  private get privateEpoch(): Epoch | undefined {
    const { roster } = this.journal;
    const epoch = roster.latest.find((each) => roster.isPrivate(each));
    const secret = epoch && this.secrets.get(epoch);
    return epoch && secret && this.standing === 'member' ? { epoch, secret } : undefined;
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
