/** Remembers a function's last few answers. Remembering all would keep a view of every step of a long match. */
export function recent<A, R>(compute: (argument: A) => R, size = 4): (argument: A) => R {
  let known: [A, R][] = [];
  return (argument) => {
    const pair = known.find(([other]) => other === argument) ?? [argument, compute(argument)];
    known = [pair, ...known.filter((other) => other !== pair)].slice(0, size);
    return pair[1];
  };
}
