import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import { BOX_CREDITS, stashLeft, type Contents } from '../../../../machines/the-raid/stash-boxes';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Problem } from '../../../ui/problem';
import { TextField } from '../../../ui/text-field';
import { count } from '../../../ui/words';
import type { Play } from '../../game';
import { contentsWords } from '../after/sheet-text';

const PLAIN: Contents[] = [{ kind: 'credits' }, { kind: 'empty' }];

const FAULTS: Record<string, string> = {
  'not-in-stash': 'The Stash doesn’t hold that much. Put something else in one of the boxes.',
  'must-fill': `A box may be empty only once the Stash has no items and under ${BOX_CREDITS} credits.`,
};

/** What each box holds. It belongs behind a curtain, so it words its own refusals instead of raising a toast. */
export function ManifestForm({ play, onSealed }: { play: Play<TheRaid>; onSealed?: () => void }): JSX.Element {
  const { campaign, gangs, defender, boxes } = play.view;
  const gang = at(gangs, defender);
  const [draft, setDraft] = useState(() => boxes.map((_, box): Contents | undefined => play.secret()?.[box]));
  const [problem, setProblem] = useState<string>();
  const filled = draft.filter((contents) => contents !== undefined);
  const left = campaign && stashLeft(gang, filled);
  const items = (campaign ? [...new Set(gang.stash)] : ['']).map((name): Contents => ({ kind: 'item', name }));
  const offered = [...items, ...PLAIN].filter((each) => !campaign || stashLeft(gang, [each]));

  function put(box: number, contents: Contents): void {
    setDraft(draft.with(box, contents));
    setProblem(undefined);
  }

  function seal(): void {
    const blank = draft.findIndex((contents) => !contents || !contentsWords(contents).trim());
    if (blank >= 0) return setProblem(`Say what box ${blank + 1} holds.`);
    const command = { type: 'manifest', contents: filled } as const;
    const decided = play.preview(command);
    const fault = decided.ok ? undefined : FAULTS[decided.error.code];
    if (fault) setProblem(fault);
    else if (play.submit(command).ok) onSealed?.();
  }

  return (
    <>
      {draft.map((contents, box) => (
        <div key={box} class="grid grid-cols-1 gap-2">
          <Choice
            label={`Box ${box + 1}`}
            options={offered.map((value) => ({ value, label: contentsWords(value) || 'An item' }))}
            value={offered.find(
              (each) => each.kind === contents?.kind && (!campaign || contentsWords(each) === contentsWords(contents)),
            )}
            onChange={(value) => put(box, value)}
          />
          {!campaign && contents?.kind === 'item' && (
            <TextField
              label={`Item in box ${box + 1}`}
              hideLabel
              placeholder="Its name"
              value={contents.name}
              onInput={(name) => put(box, { kind: 'item', name })}
            />
          )}
        </div>
      ))}
      {left && (
        <p class="text-muted">
          That leaves {count(left.stash.length, 'item')} and {count(left.credits, 'credit')} in the Stash.
        </p>
      )}
      <Problem>{problem ?? (left === null && FAULTS['not-in-stash'])}</Problem>
      <Button look="primary" large onClick={seal}>
        <Lock size={20} /> Seal the manifest
      </Button>
    </>
  );
}
