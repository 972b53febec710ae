// Runs every case file in this folder, or in the one named by CASES. A file `<name>.<kind>.json` goes to `kinds/<kind>.ts`.
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFolder } from './folder';

type Runner = { run(testCase: unknown, folder: string): unknown };

const runners = new Map(
  Object.entries(import.meta.glob<Runner>('./kinds/*.ts')).map(([path, load]) => [/(\w+)\.ts$/.exec(path)![1]!, load]),
);
const folder = process.env.CASES ? resolve(process.env.INIT_CWD ?? '', process.env.CASES) : import.meta.dirname;
const { files, problems } = readFolder(folder, [...runners.keys()]);

for (const problem of problems) {
  test(problem, () => {
    throw new Error(problem);
  });
}

for (const { name, kind, cases } of files) {
  describe(name, () => {
    for (const [index, testCase] of cases.entries()) {
      test(`case ${index + 1}${typeof testCase.name === 'string' ? `: ${testCase.name}` : ''}`, async () => {
        expect.hasAssertions();
        const runner = await runners.get(kind)!();
        await runner.run(testCase, folder);
      }, 30_000);
    }
  });
}
