import type { JSX } from 'preact';
import { withTokens, type Board, type Counter, type Token } from '../../../../machines/tag-team';
import { newId } from '../../../storage/rows';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { ListEditor } from '../../../ui/list-editor';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { IconsEditor } from './icons-editor';

const HOLDERS = [
  { value: 'self', label: 'This Fighter' },
  { value: 'opponents', label: 'Opponents' },
  { value: 'anyone', label: 'Anyone' },
] as const;

/** A board's counters and tokens. */
export function PiecesEditor({
  board,
  onChange,
}: {
  board: Board;
  onChange: (part: Partial<Board>) => void;
}): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow pt-2 text-tint">Counters and tokens</h3>
      <ListEditor<Counter>
        noun="counter"
        items={board.counters}
        blank={() => ({ id: newId(), name: '', min: 0, max: 5, start: 0, triggers: [] })}
        onChange={(counters) => onChange({ counters })}
      >
        {({ name, min, max, start, triggers, boostsAttacks = false, countsSchemes = false }, edit) => (
          <>
            <TextField label="Counter’s name" value={name} onInput={(text) => edit({ name: text })} />
            <Stepper label="Lowest" max={max} value={min} onChange={(value) => edit({ min: value })} />
            <Stepper label="Highest" min={min} value={max} onChange={(value) => edit({ max: value })} />
            <Stepper label="Starts on" min={min} max={max} value={start} onChange={(value) => edit({ start: value })} />
            <div class="chips">
              <Chip
                label="Can add to an Attack"
                checked={boostsAttacks}
                onChange={(value) => edit({ boostsAttacks: value })}
              />
              <Chip
                label="Counts planted Schemes"
                checked={countsSchemes}
                onChange={(value) => edit({ countsSchemes: value })}
              />
            </div>
            <IconsEditor
              noun="counter icon"
              board={board}
              icons={triggers}
              min={min}
              max={max}
              onChange={(icons) => edit({ triggers: icons })}
            />
          </>
        )}
      </ListEditor>
      <ListEditor<Token>
        noun="token"
        items={board.tokens}
        blank={() => ({ id: newId(), name: '', count: 1, holders: 'anyone' })}
        onChange={(tokens) => onChange(withTokens(board, tokens))}
      >
        {(
          { name, count, holders, losesAt, twoSided = false, startsHeld = false, shields = false, exclusive = false },
          edit,
        ) => (
          <>
            <TextField label="Token’s name" value={name} onInput={(text) => edit({ name: text })} />
            <Stepper
              label="How many"
              min={1}
              value={count}
              onChange={(value) => edit({ count: value, losesAt: losesAt && value })}
            />
            <Choice
              label="Held by"
              options={HOLDERS}
              value={holders}
              onChange={(value) => edit({ holders: value, startsHeld: startsHeld && value === 'anyone' })}
            />
            <div class="chips">
              <Chip
                label="Holding them all loses"
                checked={losesAt !== undefined}
                onChange={(loses) => edit({ losesAt: loses ? count : undefined })}
              />
              <Chip label="Two-sided" checked={twoSided} onChange={(value) => edit({ twoSided: value })} />
              {holders === 'anyone' && (
                <>
                  <Chip
                    label="Starts on this Fighter"
                    checked={startsHeld}
                    onChange={(value) => edit({ startsHeld: value })}
                  />
                  <Chip
                    label="Takes an Attack for another Fighter"
                    checked={shields}
                    onChange={(value) => edit({ shields: value })}
                  />
                </>
              )}
              {count > 1 && (
                <Chip
                  label="On one Fighter at a time"
                  checked={exclusive}
                  onChange={(value) => edit({ exclusive: value })}
                />
              )}
            </div>
          </>
        )}
      </ListEditor>
    </section>
  );
}
