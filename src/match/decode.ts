/** UTF-16 by its mark, or by the zero half of each Latin letter. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 200);
  const zeros = (half: number): number => start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zeros(1) * 4 > start.length) return 'utf-16le';
  return zeros(0) * 4 > start.length ? 'utf-16be' : undefined;
}

function decoded(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node releases decode this as Latin-1 and lose the curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** The text of a player's file in UTF-8, UTF-16 or Windows-1252, without a BOM or DOS's end mark. */
export function textOf(source: Uint8Array | string): string {
  const text = (typeof source === 'string' ? source : decoded(source)).replace(/^\ufeff+/, '');
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
