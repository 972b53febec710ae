import type * as v from 'valibot';
import { readStrictly } from './shape';

interface Runner {
  Case: v.GenericSchema;
  run(testCase: unknown, folder: string): unknown;
}

const runners = new Map(
  Object.entries(import.meta.glob<Runner>('./kinds/*.ts')).map(([path, load]) => [/(\w+)\.ts$/.exec(path)![1]!, load]),
);

export const KINDS = [...runners.keys()];

/** Checks a case against its kind's schema, and then plays it through the rules. */
export async function runCase(kind: string, testCase: unknown, folder: string, where: string) {
  const runner = await runners.get(kind)!();
  await runner.run(readStrictly(runner.Case, testCase, where), folder);
}
