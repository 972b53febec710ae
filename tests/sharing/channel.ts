/** One end of a data channel, with its connection. Messages wait until `deliver`. */
export class Channel extends EventTarget {
  readyState = 'connecting';
  readonly sent: Uint8Array[] = [];
  private delivered = 0;
  /** As in a browser, closing one's own connection fires no event. */
  readonly pairing: any = { channel: this, connection: { close: () => void (this.readyState = 'closed') } };

  send(bytes: Uint8Array) {
    this.sent.push(bytes);
  }

  receive(data: Uint8Array | string) {
    this.dispatchEvent(new MessageEvent('message', { data: typeof data === 'string' ? data : data.slice().buffer }));
  }

  /** Opens both ends, and returns the function that carries messages until neither has more to say. */
  static open(a: Channel, b: Channel) {
    for (const end of [a, b]) end.readyState = 'open';
    for (const end of [a, b]) end.dispatchEvent(new Event('open'));
    return function deliver() {
      while (a.pass(b) || b.pass(a));
    };
  }

  private pass(to: Channel): boolean {
    const next = this.sent[this.delivered];
    if (!next) return false;
    this.delivered++;
    to.receive(next);
    return true;
  }
}
