import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import {
  withTokens,
  type Board,
  type Counter,
  type Effect,
  type Icon,
  type Token,
  type Track,
} from '../../../../machines/tag-team';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { ListEditor } from '../../../ui/list-editor';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';

const GAIN = { kind: 'power', amount: 1, to: 'self' } as const;

/** The effects that this board could have, each as it starts when chosen. */
function effectsFor({ faces, counters, tokens }: Board): { label: string; effect: Effect }[] {
  const twoSided = tokens.findIndex((token) => token.twoSided);
  const offers: (false | { label: string; effect: Effect })[] = [
    { label: 'Power', effect: GAIN },
    { label: 'Partner’s Power', effect: { ...GAIN, to: 'partner' } },
    { label: 'Return', effect: { kind: 'return', hp: 1 } },
    { label: 'Reminder', effect: { kind: 'reminder', text: 'an icon triggers' } },
    counters.some(({ countsSchemes }) => countsSchemes) && { label: 'Scheme', effect: { kind: 'scheme' } },
    faces.length > 1 && { label: 'Flip', effect: { kind: 'flip', face: 1 } },
    twoSided >= 0 && { label: 'Turn token', effect: { kind: 'turn-token', token: twoSided } },
  ];
  return offers.filter((offer) => offer !== false);
}

function sort(effect: Effect): string {
  return effect.kind === 'power' ? effect.to : effect.kind;
}

interface IconsProps {
  noun: string;
  board: Board;
  icons: readonly Icon[];
  min: number;
  max: number;
  onChange: (icons: Icon[]) => void;
}

/** The icons on a Health track or a counter. */
function IconsEditor({ noun, board, icons, min, max, onChange }: IconsProps): JSX.Element {
  const offers = effectsFor(board);
  return (
    <ListEditor<Icon> noun={noun} items={icons} blank={() => ({ at: max, effect: GAIN })} onChange={onChange}>
      {({ at, effect }, edit) => (
        <>
          <Stepper label="On space" min={min} max={max} value={at} onChange={(space) => edit({ at: space })} />
          <Choice
            label="Effect"
            hideLabel
            options={offers.map((offer) => ({ value: offer.effect, label: offer.label }))}
            value={offers.find((offer) => sort(offer.effect) === sort(effect))?.effect}
            onChange={(chosen) => edit({ effect: chosen })}
          />
          {effect.kind === 'power' && (
            <Stepper
              label="Power gained"
              min={-9}
              value={effect.amount}
              onChange={(amount) => edit({ effect: { ...effect, amount } })}
            />
          )}
          {effect.kind === 'return' && (
            <Stepper
              label="Returns to HP"
              min={1}
              value={effect.hp}
              onChange={(hp) => edit({ effect: { ...effect, hp } })}
            />
          )}
          {effect.kind === 'reminder' && (
            <TextField label="Reminder" value={effect.text} onInput={(text) => edit({ effect: { ...effect, text } })} />
          )}
        </>
      )}
    </ListEditor>
  );
}

interface TrackProps {
  title: string;
  board: Board;
  track: Track;
  onChange: (track: Track) => void;
}

export function TrackEditor({ title, board, track, onChange }: TrackProps): JSX.Element {
  const { max, floor, stops } = track;
  const change = (part: Partial<Track>): void => onChange({ ...track, ...part });
  const toggleStop = (space: number): void =>
    change({ stops: stops.includes(space) ? stops.filter((stop) => stop !== space) : [...stops, space] });
  // A Stop that a lower maximum has left off the track stays in view, to be removed or brought back.
  const spaces = [...range(1, max), ...stops.filter((stop) => stop > max)];

  return (
    <section aria-label={title} class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow pt-2 text-tint">{title}</h3>
      <Stepper label="Maximum HP" min={1} value={max} onChange={(top) => change({ max: top })} />
      <p class="text-muted">Tap a space to put a Stop on it.</p>
      <div class="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1">
        {spaces.map((space) => (
          <Button
            key={space}
            look={stops.includes(space) ? 'primary' : 'plain'}
            aria-label={`Stop on ${space}`}
            aria-pressed={stops.includes(space)}
            onClick={() => toggleStop(space)}
          >
            {space}
          </Button>
        ))}
      </div>
      <IconsEditor
        noun="track icon"
        board={board}
        icons={track.icons}
        min={floor}
        max={max}
        onChange={(icons) => change({ icons })}
      />
      <ListEditor
        noun="Temporary Power"
        items={track.temporaryPower}
        blank={() => ({ low: 1, high: 1, amount: 1 })}
        onChange={(temporaryPower) => change({ temporaryPower })}
      >
        {(band, edit) => (
          <>
            <Stepper label="Temporary Power" min={1} value={band.amount} onChange={(amount) => edit({ amount })} />
            <Stepper label="From space" min={1} max={max} value={band.high} onChange={(high) => edit({ high })} />
            <Stepper label="Down to space" min={1} max={max} value={band.low} onChange={(low) => edit({ low })} />
          </>
        )}
      </ListEditor>
    </section>
  );
}

const HOLDERS = [
  { value: 'self', label: 'This Fighter' },
  { value: 'opponents', label: 'Opponents' },
  { value: 'anyone', label: 'Anyone' },
] as const;

function counterFields(board: Board, counter: Counter, edit: (part: Partial<Counter>) => void): JSX.Element {
  const { name, min, max, start, triggers } = counter;
  const trait = (field: 'boostsAttacks' | 'countsSchemes', label: string): JSX.Element => (
    <Chip label={label} checked={counter[field] ?? false} onChange={(on) => edit({ [field]: on })} />
  );
  return (
    <>
      <TextField label="Counter’s name" value={name} onInput={(text) => edit({ name: text })} />
      <Stepper label="Lowest" max={max} value={min} onChange={(value) => edit({ min: value })} />
      <Stepper label="Highest" min={min} value={max} onChange={(value) => edit({ max: value })} />
      <Stepper label="Starts on" min={min} max={max} value={start} onChange={(value) => edit({ start: value })} />
      <div class="chips">
        {trait('boostsAttacks', 'Can add to an Attack')}
        {trait('countsSchemes', 'Counts planted Schemes')}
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
  );
}

function tokenFields(token: Token, edit: (part: Partial<Token>) => void): JSX.Element {
  const { name, count, holders, losesAt, startsHeld = false } = token;
  const trait = (field: 'twoSided' | 'startsHeld' | 'shields' | 'exclusive', label: string): JSX.Element => (
    <Chip label={label} checked={token[field] ?? false} onChange={(on) => edit({ [field]: on })} />
  );
  return (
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
        {trait('twoSided', 'Two-sided')}
        {holders === 'anyone' && trait('startsHeld', 'Starts on this Fighter')}
        {holders === 'anyone' && trait('shields', 'Takes an Attack for another Fighter')}
        {count > 1 && trait('exclusive', 'On one Fighter at a time')}
      </div>
    </>
  );
}

interface PiecesProps {
  board: Board;
  onChange: (part: Partial<Board>) => void;
}

/** A board's counters and tokens. */
export function PiecesEditor({ board, onChange }: PiecesProps): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow pt-2 text-tint">Counters and tokens</h3>
      <ListEditor<Counter>
        noun="counter"
        items={board.counters}
        blank={() => ({ id: newId(), name: '', min: 0, max: 5, start: 0, triggers: [] })}
        onChange={(counters) => onChange({ counters })}
      >
        {(counter, edit) => counterFields(board, counter, edit)}
      </ListEditor>
      <ListEditor<Token>
        noun="token"
        items={board.tokens}
        blank={() => ({ id: newId(), name: '', count: 1, holders: 'anyone' })}
        onChange={(tokens) => onChange(withTokens(board, tokens))}
      >
        {tokenFields}
      </ListEditor>
    </section>
  );
}
