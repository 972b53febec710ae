import type { JSX } from 'preact';

/** A browser keeps matches by address, and a page over plain HTTP, such as a laptop's relay, can't be installed. */
export function addressWarning(): string | undefined {
  if (isSecureContext) return undefined;
  return `Matches that you play here stay with this address, ${location.host}. At each result, you can take the match to your own Roundkeeper.`;
}

export function AddressNotice(): JSX.Element | null {
  const warning = addressWarning();
  if (!warning) return null;
  return (
    <p role="note" class="rounded-2xl bg-surface p-3 leading-tight wrap-anywhere">
      {warning}
    </p>
  );
}
