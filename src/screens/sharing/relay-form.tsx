import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readRelayAddress, relayName, type AddressFault } from '../../sharing/protocol/relay-address';
import { checkRelay, type RelayFault } from '../../sharing/transport/check-relay';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/problem';
import { useText } from '../../ui/use-form';

const ADDRESS_FAULTS: Record<AddressFault, string> = {
  'not-an-address': 'That isn’t an address. One looks like relay.example.org.',
  'not-https':
    'A relay that you name needs HTTPS. To use one whose address starts with “http:”, open that address in every phone’s browser.',
};

export function relayFaultWords(fault: RelayFault, address: string): string {
  const name = relayName(address);
  return {
    unreachable: `No relay answers at ${name}. Check the address, and that this phone is online. The relay has to be running there, with HTTPS.`,
    'not-a-relay': `Something answers at ${name}, but it isn’t a Roundkeeper relay.`,
    'not-allowed': `The relay at ${name} doesn’t let this app in. Its owner can start it with --allow-origin ${location.origin}`,
    older: `The relay at ${name} is too old for this Roundkeeper. Ask its owner to update it.`,
    newer: `The relay at ${name} needs a newer Roundkeeper. Update this phone.`,
  }[fault];
}

/** Asks for a relay's address, and checks that there is one. The phone remembers it, but contacts it only on a tap. */
export function RelayForm({ onChoose }: { onChoose: (address: string) => void }): JSX.Element {
  const { value: typed = '', set: setTyped } = useText('relay', 'address');
  const [isChecking, setChecking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isShown = useRef(true);
  useEffect(() => () => void (isShown.current = false), []);

  async function choose(): Promise<void> {
    const address = readRelayAddress(typed);
    setProblem(address.ok ? undefined : ADDRESS_FAULTS[address.error]);
    if (!address.ok) return;
    // A pasted invitation holds a secret, which isn't kept.
    setTyped(relayName(address.value));
    setChecking(true);
    const fault = await checkRelay(address.value);
    setChecking(false);
    if (fault) setProblem(relayFaultWords(fault, address.value));
    else if (isShown.current) onChoose(address.value);
  }

  return (
    <form class="grid grid-cols-1 gap-2" onSubmit={(event) => (event.preventDefault(), void (isChecking || choose()))}>
      <input
        aria-label="The relay’s address"
        placeholder="relay.example.org"
        inputMode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        class="field w-full placeholder:text-muted"
        value={typed}
        readOnly={isChecking}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Problem>{problem}</Problem>
      <Button type="submit" look="tinted" aria-busy={isChecking} disabled={typed.trim() === ''}>
        {isChecking ? 'Looking for it…' : 'Use this relay'}
      </Button>
    </form>
  );
}
