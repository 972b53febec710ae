import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../../machines/kit/lists';
import { stashLeft, stashOffers, type Contents } from '../../../../../machines/the-raid';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/choice';
import { Problem } from '../../../../ui/problem';
import { TextField } from '../../../../ui/text-field';
import { count } from '../../../../ui/words';
import { refusal } from '../../wording/refusals';
import { contentsWords } from '../../wording/rewards';
import { useManifestForm } from '../forms';
import type { PlayProps } from '../props';
import { manifestHere } from './held';

/** With no Stash on record, the defender names the item. */
const ANYTHING: Contents[] = [{ kind: 'item', name: '' }, { kind: 'credits' }, { kind: 'empty' }];

/** What each box holds. It belongs behind a curtain, so it shows a refusal in place instead of raising a toast. */
export function ManifestForm({ play, onDone }: PlayProps & { onDone: () => void }): JSX.Element {
  const { view } = play;
  const { campaign, gangs, defender, boxes, hasManifest } = view;
  const gang = at(gangs, defender);
  const form = useManifestForm(play);
  const [hasTried, setHasTried] = useState(false);
  const offered = campaign ? stashOffers(gang) : ANYTHING;
  const onlyChoice = offered.length === 1 ? at(offered, 0) : null;
  const held = manifestHere(play);
  const chosen = boxes.map((_, box) => (form.value ?? held?.contents)?.[box] ?? onlyChoice);
  const command = { type: 'manifest', contents: chosen, ...(hasManifest && !held && { isReplacement: true }) } as const;
  const decided = play.preview(command);
  const left =
    campaign &&
    stashLeft(
      gang,
      chosen.filter((contents) => contents !== null),
    );
  const problem = left === null ? ({ code: 'not-in-stash' } as const) : hasTried && !decided.ok && decided.error;

  function put(box: number, contents: Contents): void {
    form.set(chosen.with(box, contents));
    setHasTried(false);
  }

  function finish(): void {
    form.discard();
    onDone();
  }

  /** On several phones the contents stay here, and the log takes a commitment to them. */
  function seal(): boolean {
    if (!decided.ok || decided.value.type !== 'manifest' || !('contents' in decided.value)) return false;
    const { contents, ...rest } = decided.value;
    const commitment = play.phones?.commit(defender, contents);
    return play.submit(commitment ? { ...rest, commitment, boxes: contents.length } : command).ok;
  }

  return (
    <>
      {chosen.map((contents, box) => (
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
      <Problem>{problem && refusal(problem, view)}</Problem>
      <Button look="primary" large onClick={() => (seal() ? finish() : setHasTried(true))}>
        <Lock size={20} /> Seal the manifest
      </Button>
      {hasManifest && <Button onClick={finish}>Keep it as it was</Button>}
    </>
  );
}
