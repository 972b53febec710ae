/** Remembers a pure function's last result for each object that `inputs` lists first, while all that it lists stay the same. */
export function memoized<Args extends unknown[], Value>(
  inputs: (...args: Args) => readonly [object, ...unknown[]],
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const known = new WeakMap<object, { inputs: readonly unknown[]; value: Value }>();
  return (...args) => {
    const now = inputs(...args);
    const last = known.get(now[0]);
    if (last?.inputs.every((input, place) => input === now[place])) return last.value;
    const value = compute(...args);
    known.set(now[0], { inputs: now, value });
    return value;
  };
}
