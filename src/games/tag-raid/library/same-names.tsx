import type { JSX } from 'preact';
import { sameName } from '../../../../machines/kit/names';
import { filledFrom, Range, type Tool } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { signed } from '../../../ui/words';
import { RANGES } from '../wording/dice';
import { toolWords } from '../wording/tools';
import { mergeTools } from './records';
import { byName } from './tools';
import type { Library } from './use-library';

/** An import can bring a second Tool of one name. Only the players know whether it is the same card, so this asks. */
export function SameNames({ library }: { library: Library }): JSX.Element {
  const questions = byName(library.tools).map(([id, tool], place, all) => {
    const [otherId, other] = all[place + 1] ?? [];
    if (!otherId || !other || !sameName(tool.name, other.name)) return null;
    const versions = new Map(
      [filledFrom(tool, other), filledFrom(other, tool)].map((each) => [versionWords(each), each]),
    );
    const title = `Two cards are called ${tool.name}`;
    const merge = (merged: Tool): void =>
      notify(`There is now one ${tool.name}.`, { label: 'Undo', run: mergeTools(library, [id, otherId], merged) });
    return (
      <section
        key={id}
        aria-label={title}
        class="grid grid-cols-1 gap-2 rounded-2xl border-2 border-warn bg-surface p-3"
      >
        <p class="leading-tight">
          <b class="block text-lg leading-tight text-warn">{title}</b> If they are the same card, merge them. If not,
          rename one.
        </p>
        {[...versions].map(([words, merged]) => (
          <Button key={words} look="tinted" class="py-1.5" onClick={() => merge(merged)}>
            Merge as {words}
          </Button>
        ))}
      </section>
    );
  });
  return <>{questions}</>;
}

function versionWords(tool: Tool): string {
  const mods = Range.options.flatMap((range) => {
    const mod = tool.mods[range];
    return typeof mod === 'number' ? `${RANGES[range]} ${mod && signed(mod)}` : [];
  });
  return [toolWords(tool), ...mods].join(' · ');
}
