// Which pages may use the relay. Any site that a player visits can have their browser connect to it.

/** @typedef {Pick<import('node:http').IncomingMessage, 'headers'>} Request */

/** A host that no other site can point at this computer, as it can a name of its own. */
const LOCAL_HOST = /^(localhost|[\d.]+|\[[\da-f:.]+\]|[\w-]+\.local)(:\d+)?$/i;

/**
 * A page can't set this header on a WebSocket, so it shows that the relay's owner has put a proxy in front of it.
 * @param {Request} request
 * @returns {boolean}
 */
function isBehindHttps({ headers }) {
  return /^(https|wss)\b/i.test(String(headers['x-forwarded-proto']));
}

/**
 * The relay's own page may always connect. An app from elsewhere may if its origin is listed, or, with no list, if it
 * comes through a proxy that adds HTTPS. So a laptop's relay is closed to other sites.
 * @param {Request} request
 * @param {readonly string[]} allowed
 * @returns {boolean}
 */
export function mayConnect(request, allowed) {
  const { origin = '', host } = request.headers;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (allowed.length > 0 ? allowed.includes(origin) : isBehindHttps(request));
}

/**
 * Whether a request may be told the computer's name and its addresses on other networks.
 * @param {Request} request
 * @returns {boolean}
 */
export function isLocal(request) {
  return LOCAL_HOST.test(request.headers.host ?? '') && !isBehindHttps(request);
}
