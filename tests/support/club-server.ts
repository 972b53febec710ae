// A relay that keeps clubs, as the real command, and phones that hold only a journal. The benchmark uses them too.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { signal } from '@preact/signals';
import { WebSocket } from 'ws';
import { ROOT } from '../../src/cli/project.js';
import { ServerLink, ticketFor } from '../../src/club/links/server-link';
import { Exchange, type Connection } from '../../src/club/protocol/exchange';
import { Journal } from '../../src/club/protocol/journal';
import { beginEpoch, clubIdOf, joinEpoch, Roster } from '../../src/club/protocol/roster';
import { Signer } from '../../src/club/protocol/signing';
import { hash, randomHex } from '../../src/sharing/protocol/keys';

export const CLI = join(ROOT, 'src/cli/roundkeeper.js');

/** A browser sends the page's origin by itself. */
export class FromPage extends WebSocket {
  constructor(address: string) {
    super(address, { origin: new URL(address.replace(/^ws/, 'http')).origin });
  }
}

/** `before` is a command that sets a limit and then runs the rest. */
export async function startClubServer(flags: string[], env: object = {}, before: string[] = []) {
  const [command, ...args] = [...before, process.execPath, CLI, '--relay', '--port', '0', ...flags];
  const child = spawn(command!, args, { env: { ...process.env, ROUNDKEEPER_ADMISSION_CODE: '', ...env } });
  const exited = once(child, 'exit');
  let said = '';
  await new Promise<void>((resolve, reject) => {
    const lastWords = flags.includes('--data') ? /admission code: .+\n/ : /The relay is on/;
    const hear = (text: Buffer) => lastWords.test((said += text.toString())) && resolve();
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('close', () => reject(new Error(said)));
  });
  const url = /is at (\S+)/.exec(said)![1]!;
  return {
    url,
    port: new URL(url).port,
    pid: child.pid!,
    code: /admission code: (.+)/.exec(said)?.[1] ?? '',
    said: () => said,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export class Member {
  readonly ticket = signal<string | undefined>(undefined);
  readonly journal: Journal;
  /** By writer. */
  readonly feeds = new Map<string, Uint8Array[]>();
  exchange: Exchange | undefined;
  link: ServerLink | undefined;

  constructor(
    readonly id: string,
    readonly secret: string,
    readonly signer = new Signer(randomHex(16)),
  ) {
    const feedOf = (writer: string) => this.feeds.get(writer) ?? this.feeds.set(writer, []).get(writer)!;
    this.journal = new Journal(
      {
        async read(writer, from, bytes) {
          let total = 0;
          return feedOf(writer).filter((item, at) => at >= from && (total += item.length) - item.length < bytes);
        },
        append: async ({ writer, items }) => void feedOf(writer).push(...items),
        saveRoster: async () => undefined,
      },
      new Roster(id),
    );
  }

  static async found(code?: string, secret = randomHex(16)) {
    const signer = new Signer(hash('founder', secret));
    const first = beginEpoch(signer, secret, [signer.key], new Map());
    const founder = new Member(clubIdOf(first), secret, signer);
    await founder.journal.addStatements([first]);
    return founder.admit(code);
  }

  /** Another phone that has the club's secret and nothing else, as after typing a recovery code. */
  newPhone() {
    return new Member(this.id, this.secret);
  }

  admit(code?: string) {
    this.ticket.value = code && ticketFor(code, this.id);
    return this;
  }

  get status() {
    return this.link?.status.value;
  }

  get isInStep() {
    const { exchange } = this;
    return Boolean(exchange?.peer && exchange.theirs) && exchange!.toSend + exchange!.toReceive === 0;
  }

  get count() {
    return [...this.feeds.values()].flat().length;
  }

  /** A digest of every item, which two phones compare. */
  get heads() {
    return Object.fromEntries(this.journal.heads);
  }

  async write(count: number, bytes = 1000) {
    for (let item = 0; item < count; item++) await this.journal.append(this.signer, randomBytes(bytes));
    return this;
  }

  /** Begins an epoch for all the members but one. */
  remove({ signer }: Member) {
    const { roster } = this.journal;
    const staying = roster.members.filter((key) => key !== signer.key);
    return this.journal.addStatements([beginEpoch(this.signer, randomHex(16), staying, roster.secretsOf(this.signer))]);
  }

  /** It never retries, so a test passes only if the relay needs no second asking. */
  connect(connection: Connection) {
    const exchange = (this.exchange = new Exchange(this.journal, connection, this.signer));
    exchange.open();
    return {
      receive: (message: Uint8Array) => void exchange.receive(message).then(() => this.join()),
      close: () => exchange.close(),
    };
  }

  dial({ url }: { url: string }) {
    this.hangUp();
    this.link = new ServerLink(url, this);
    return this;
  }

  hangUp() {
    this.link?.close();
  }

  private async join() {
    const { statements, everyone } = this.journal.roster;
    if (statements.length === 0 || everyone.includes(this.signer.key)) return;
    await this.journal.addStatements([joinEpoch(this.signer, this.secret)]);
  }
}
