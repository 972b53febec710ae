import type { JSX } from 'preact';

/** A browser keeps matches by address, and a page over plain HTTP, such as a laptop's relay, can't be installed. */
export function AddressNotice(): JSX.Element | null {
  if (isSecureContext) return null;
  return (
    <p role="note" class="rounded-2xl bg-surface p-3 leading-tight">
      Matches that you play here stay with this address, <b class="wrap-anywhere">{location.host}</b>. At each result,
      you can take the match to your own Roundkeeper.
    </p>
  );
}
