import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, normalize } from 'node:path';
import * as v from 'valibot';

const CaseFile = v.strictObject({ source: v.optional(v.string()), cases: v.array(v.looseObject({})) });

/** The case files in a folder, and every reason why a run over it must fail. */
export function readFolder(folder: string, kinds: readonly string[]) {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    return { files: [], problems: [`${folder} is not a folder`] };
  // Notes, hidden files and the runner's own source are not case files.
  const names = readdirSync(folder).filter(
    (name) => !/^\.|\.(md|ts)$/i.test(name) && statSync(join(folder, name)).isFile(),
  );
  const problems: string[] = [];

  const files = names.flatMap((name) => {
    const kind = kinds.find((known) => name.endsWith(`.${known}.json`));
    if (!kind) return [];
    try {
      const { cases } = v.parse(CaseFile, JSON.parse(readFileSync(join(folder, name), 'utf8').replace(/^\uFEFF/, '')));
      if (cases.length > 0) return [{ name, kind, cases }];
      problems.push(`${name} holds no case`);
    } catch (error) {
      problems.push(`${name} is not {"source": …, "cases": […]}: ${(error as Error).message}`);
    }
    return [];
  });

  const data = new Set(
    files.flatMap(({ cases }) => cases.map(({ file }) => typeof file === 'string' && normalize(file))),
  );
  for (const name of names) {
    if (data.has(name) || kinds.some((kind) => name.endsWith(`.${kind}.json`))) continue;
    problems.push(
      `${name} is of an unknown kind. Case files end in ${kinds.map((kind) => `.${kind}.json`).join(', ')}`,
    );
  }
  if (files.length === 0) problems.push(`No case was found in ${folder}`);
  return { files, problems };
}
