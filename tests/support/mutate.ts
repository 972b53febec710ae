type Pick = (n: number) => number;

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  7,
  99,
  1.5,
  1e9,
  2 ** 53,
  '',
  'x',
  '__proto__',
  'constructor',
  '\ud800',
  [],
  {},
  [[]],
];
const ODD_BYTES = Buffer.from('"\',;\t\r\n{}[]:\\&#<=-.09 \0\x1a\xff\xfe', 'latin1');

/** A few bytes changed, dropped, repeated or cut off, as a bad disk or transfer would. */
export function mutateBytes(source: Uint8Array, pick: Pick): Uint8Array {
  let bytes = Buffer.from(source);
  for (let left = 1 + pick(4); left > 0; left--) {
    const [at, span] = [pick(bytes.length), 1 + pick(40)];
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
    const odd = Buffer.of(ODD_BYTES[pick(ODD_BYTES.length)]!);
    const ways = [
      [odd, after],
      [odd, after.subarray(1)],
      [Buffer.of(pick(256)), after.subarray(1)],
      [after.subarray(span)],
      [Buffer.alloc(span * (1 + pick(200)), after.length > 0 ? after.subarray(0, span) : odd), after],
      [],
    ];
    bytes = Buffer.concat([before, ...ways[pick(ways.length)]!]);
  }
  return bytes;
}

function slots(value: any): [any, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key] as [any, string], ...slots(value[key])]);
}

/** Valid JSON with a few values replaced, swapped or removed, which gets past the parser to the checks behind it. */
export function mutateJson(text: string, pick: Pick): string {
  const json = JSON.parse(text);
  const all = slots(json);
  for (let left = 1 + pick(3); left > 0; left--) {
    const [parent, key] = all[pick(all.length)]!;
    const [other, otherKey] = all[pick(all.length)]!;
    const way = pick(4);
    if (way > 1) parent[key] = structuredClone(ODD_VALUES[pick(ODD_VALUES.length)]);
    else if (way === 1) parent[key] = structuredClone(other[otherKey]);
    else if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  }
  return JSON.stringify(json);
}
