import { fail, ok, type Result } from '../../../machines/kit/result';

/** In characters. An invitation carries the address, and has to fit in a QR code. */
export const ADDRESS_LIMIT = 200;

export type AddressFault = 'not-an-address' | 'not-https';

/** Browsers differ in what else they take for a host. */
const HOST = /^([\w-]+(\.[\w-]+)*\.?|\[[\da-f:]+\])$/;

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** Turns what a player typed or pasted, such as `club.example.org`, into the address of the relay's own page. */
export function readRelayAddress(text: string): Result<string, AddressFault> {
  const [, scheme = 'https', rest = ''] = /^(?:(https?|wss?):\/\/)?(\S+)$/i.exec(text.trim()) ?? [];
  const url = /^\/|\/\/|^(https?|wss?)[:/]/i.test(rest) ? undefined : urlOf(`https://${rest}`);
  if (!url || !HOST.test(url.hostname) || url.username || url.password) return fail('not-an-address');
  if (/^(http|ws)$/i.test(scheme)) return fail('not-https');
  const address = url.origin + url.pathname.replace(/\/index\.html$|\/?$/, '/');
  return address.length <= ADDRESS_LIMIT ? ok(address) : fail('not-an-address');
}

/** An address as players read it: `club.example.org`. */
export function relayName(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, '');
}
