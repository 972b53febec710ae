// What a phone and a relay that keeps its club say to each other as text. Every other message is the exchange's.
// The phone sends a `Request` first, and again whenever it wants a sign of life. The relay answers each with a `Report`,
// and sends one unasked when the status changes.
import * as v from 'valibot';
import { hash } from '../../sharing/protocol/keys';

export const Request = v.object({ ticket: v.optional(v.string()) });
export type Request = v.InferOutput<typeof Request>;

/** `nonce` is the connection's binding. Without one, the relay has nothing to exchange and hangs up. */
export const Report = v.object({
  status: v.picklist(['keeps-nothing', 'not-admitted', 'club-full', 'relay-full', 'kept']),
  nonce: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{32}$/))),
});
export type Report = v.InferOutput<typeof Report>;

/** An admission code without what a typist may vary: case, spaces, dashes, and the letters that look like 0 and 1. */
export function plainCode(code: string): string {
  return code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

/** What shows a relay that its owner has let this club in. It is of no use to another club, and doesn't give the code away. */
export function ticketFor(code: string, clubId: string): string {
  return hash('roundkeeper ticket', clubId, plainCode(code));
}
