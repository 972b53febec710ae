// The addresses at which other devices can reach this computer.
import { hostname, networkInterfaces } from 'node:os';

/** The ranges that home networks and hotspots use most, in that order. Containers and VPNs tend to use others. */
const LIKELIEST = ['192.168.', '172.20.10.', '10.'];

/** @type {(address: string) => boolean} */
export const isLoopback = (address) => address === '::1' || address.startsWith('127.');
/** @type {(address: string) => boolean} */
export const isEveryAddress = (address) => address === '0.0.0.0' || address === '::';
/** @type {(host: string, port: number) => string} */
export const originAt = (host, port) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
/** @type {(address: string) => number} */
const rankOf = (address) => [...LIKELIEST, ''].findIndex((start) => address.startsWith(start));

/**
 * The server's addresses, likeliest first, and last the name by which most computers announce themselves on a network.
 * @param {ReturnType<import('node:net').Server['address']>} bound
 * @returns {string[]}
 */
export function originsOf(bound, interfaces = networkInterfaces(), name = hostname()) {
  if (!bound || typeof bound === 'string' || isLoopback(bound.address)) return [];
  const own = Object.values(interfaces)
    .flat()
    .flatMap((each) => (each?.family === 'IPv4' && !each.internal ? each.address : []));
  const hosts = isEveryAddress(bound.address) ? own.toSorted((a, b) => rankOf(a) - rankOf(b)) : [bound.address];
  const label = /^[\da-z-]+(?=\.|$)/.exec(name.toLowerCase())?.[0];
  if (hosts.length > 0 && label && label !== 'localhost') hosts.push(`${label}.local`);
  return hosts.map((host) => originAt(host, bound.port));
}
