// What a phone and a relay send each other. A frame is one byte for its kind, an address, and a body that the relay
// can't read. A phone ignores any kind that it doesn't know, so that a later relay can have more.

/** Raised when a phone could no longer use a relay of the earlier release. */
export const RELAY_VERSION = 1;

/** A phone sends this with the receiver's address, and the relay passes it on with the sender's. */
export const FORWARD = 0;
/** The relay sends this to a room when the phone with the address has disconnected. */
export const LEFT = 1;

/** In bytes. */
export const ADDRESS_LENGTH = 16;
export const HEADER_LENGTH = 1 + ADDRESS_LENGTH;

/** The address, in hex, of every phone in the room, the sender included. */
export const EVERYONE = '00'.repeat(ADDRESS_LENGTH);
