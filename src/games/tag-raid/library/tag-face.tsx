import type { JSX } from 'preact';
import { CORPORATIONS, savedTag, type Corporation } from '../../../../machines/tag-raid';
import { FigureStepper } from '../../../ui/figure-stepper';
import type { Library } from './use-library';
import { WoundsBar } from './wounds-bar';

/** The top of a TAG's card: whose it is, and its Wounds, which are written straight to its record. */
export function TagFace({ library, id }: { library: Library; id: Corporation }): JSX.Element {
  const { name, tag } = CORPORATIONS[id];
  const { wounds } = savedTag(library, id);
  return (
    <>
      <div class="flex flex-wrap items-end gap-2 *:last:w-38">
        <p class="min-w-0 flex-auto">
          <b class="block text-[min(1.5rem,12vw)] leading-none max-[22rem]:text-xl">{tag}</b> {name}
        </p>
        <FigureStepper
          label="Wounds"
          value={wounds}
          max={99}
          onChange={(value) => library.editCard({ kind: 'tag', id }, (saved) => ({ ...saved, wounds: value }))}
        />
      </div>
      <WoundsBar wounds={wounds} />
    </>
  );
}
