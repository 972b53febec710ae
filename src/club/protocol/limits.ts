/** Raised when a phone or a relay could no longer exchange with one of the earlier release. */
export const CLUB_PROTOCOL = 1;

export const CLUB_LIMITS = {
  /** How many phones a club has at one time. */
  members: 64,
  /** How many joins and new epochs a club has in its whole life. */
  statements: 500,
  /** In bytes, one item as it is stored and sent. */
  item: 1_000_000,
  /** In bytes, one item's JSON before it is compressed. */
  bundle: 16_000_000,
  /** In bytes, any one message. */
  message: 2_000_000,
};
