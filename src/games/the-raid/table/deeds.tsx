import type { JSX } from 'preact';
import type { Deed, View } from '../../../../machines/the-raid';
import { Select } from '../../../ui/select';
import { fighterName } from '../wording/names';
import { deedQuestion } from '../wording/prompts';
import { sideHue } from './look';
import { Owned } from './own-phone';
import type { PlayProps } from './props';

const NOBODY = 'nobody';

interface Props {
  view: View;
  question: string;
  note?: string | false;
  candidates: readonly number[];
  /** Undefined until it is answered. */
  by: number | null | undefined;
  /** It has one candidate, and takes Yes or No. */
  isYesOrNo?: boolean;
  onAnswer: (by: number | null) => void;
}

/** A question of who earns some XP. Its answer stays on show, and can be changed. */
export function WhoEarns({ view, question, note, candidates, by, isYesOrNo, onAnswer }: Props): JSX.Element {
  const options = candidates.map((index) => ({
    id: String(index),
    name: isYesOrNo ? 'Yes' : fighterName(view, index),
  }));
  return (
    <div
      class="flex flex-wrap items-center justify-end gap-x-2 gap-y-1"
      style={sideHue(view, view.fighters[candidates[0] ?? 0]?.seat ?? 0)}
    >
      <p class="min-w-28 flex-1 leading-tight">
        {question}
        {note && <span class="block text-sm text-muted">{note}</span>}
      </p>
      <Select
        label={question}
        none="Choose"
        class="w-32 max-w-full"
        options={[...options, { id: NOBODY, name: isYesOrNo ? 'No' : 'Nobody' }]}
        value={by === undefined ? '' : String(by ?? NOBODY)}
        onChange={(id) => onAnswer(id === NOBODY || id === '' ? null : Number(id))}
      />
    </div>
  );
}

/** Who earns the XP for Seriously Injuring, rallying and assisting. */
export function Deeds({ play, deeds }: PlayProps & { deeds: readonly Deed[] }): JSX.Element {
  return (
    <>
      {deeds.map((deed) => (
        <Owned key={deed.id} play={play} seat={play.view.fighters[deed.candidates[0] ?? 0]?.seat ?? 0} quiet>
          <WhoEarns
            view={play.view}
            question={deedQuestion(play.view, deed)}
            note={typeof deed.by === 'number' && deed.xp === 0 && 'It earns nothing on top of the Out of Action.'}
            candidates={deed.candidates}
            by={deed.by}
            isYesOrNo={deed.kind === 'rallying'}
            onAnswer={(by) => play.submit({ type: 'deed', id: deed.id, by })}
          />
        </Owned>
      ))}
    </>
  );
}
