import { HeartPulse, TrendingDown, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { update } from '../../../../machines/kit/lists';
import { LIMITS, recipeOf, type Definition, type Track } from '../../../../machines/own';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { idFor, LINE, TRACK, unscored, withName, withoutFigure } from './draft';
import { NameField, Optional, Section, type DraftProps } from './parts';

const WINS = (
  [
    ['highest', Trophy, 'Highest total'],
    ['lowest', TrendingDown, 'Lowest total'],
    ['last-standing', HeartPulse, 'Last one standing'],
  ] as const
).map(([value, Icon, name]) => ({
  value,
  label: (
    <>
      <Icon /> {name}
    </>
  ),
}));

export function Basics({ draft, onChange }: DraftProps): JSX.Element {
  const set = (part: Partial<Definition>): void => onChange({ ...draft, ...part });
  const [fewest, most] = draft.players;
  return (
    <>
      <div class="plate">
        <div class="plate-name">
          <TextField
            label="Name of the game"
            placeholder="My game"
            value={draft.name}
            onInput={(name) => set({ name })}
          />
        </div>
        <Stepper
          label="Fewest players"
          min={1}
          max={LIMITS.players}
          value={fewest}
          onChange={(count) => set({ players: [count, Math.max(count, most)] })}
        />
        <Stepper
          label="Most players"
          min={1}
          max={LIMITS.players}
          value={most}
          onChange={(count) => set({ players: [Math.min(count, fewest), count] })}
        />
      </div>
      <Card>
        <div class="picks">
          <Choice label="Who wins?" options={WINS} value={draft.wins} onChange={(wins) => set({ wins })} />
        </div>
        <div class="chips">
          <Optional
            label="It ends after a number of rounds"
            unit="Rounds"
            suggested={3}
            min={1}
            max={LIMITS.rounds}
            value={typeof draft.rounds === 'string' ? null : draft.rounds}
            onChange={(rounds) => set({ rounds })}
          />
          <Optional
            label="It ends when a total is reached"
            unit="Target"
            suggested={100}
            value={draft.target}
            onChange={(target) => set({ target })}
          />
        </div>
      </Card>
    </>
  );
}

export function Phases({ draft, onChange }: DraftProps): JSX.Element {
  const { phases } = draft;
  const set = (next: Definition['phases']): void => onChange({ ...draft, phases: next });
  return (
    <Section
      draft={draft}
      onChange={onChange}
      title="Phases"
      hint="The parts of a round, in order. With none, a round is one plain step."
      noun="phase"
      items={phases}
      limit={LIMITS.phases}
      onAdd={() => set([...phases, { name: '' }])}
      without={(_, place) => ({ ...draft, phases: phases.toSpliced(place, 1) })}
    >
      {({ name, turns }, place) => (
        <>
          <NameField
            blank={`Phase ${place + 1}`}
            value={name}
            onInput={(text) => set(update(phases, place, (old) => ({ ...old, name: text })))}
          />
          <Chip
            label="Each player takes a turn"
            checked={!!turns}
            onChange={(on) => set(phases.with(place, on ? { name, turns: [] } : { name }))}
          />
          {turns && (
            <TextField
              label="Steps of a turn, with commas between"
              placeholder="Optional"
              maxLength={300}
              value={turns.join(',')}
              onInput={(text) => set(phases.with(place, { name, turns: text.split(',') }))}
            />
          )}
        </>
      )}
    </Section>
  );
}

export function Tracks({ draft, onChange }: DraftProps): JSX.Element {
  const { tracks } = draft;
  const set = (place: number, part: Partial<Track>): void =>
    onChange({ ...draft, tracks: update(tracks, place, (old) => ({ ...old, ...part })) });
  const blank = { ...TRACK, id: idFor(draft, ''), name: '' };
  return (
    <Section
      draft={draft}
      onChange={onChange}
      title="Tracks"
      hint="Figures that go up and down during play, such as coins or lives."
      noun="track"
      items={tracks}
      limit={LIMITS.tracks}
      onAdd={() => onChange({ ...draft, tracks: [...tracks, blank] })}
      without={({ id }) => withoutFigure(draft, id)}
    >
      {({ id, name, start, min, max, out }, place) => (
        <>
          <NameField
            blank={`Track ${place + 1}`}
            value={name}
            onInput={(text) => onChange(withName(draft, id, text))}
          />
          <Stepper
            label="Starts at"
            min={-LIMITS.figure}
            max={LIMITS.figure}
            value={start}
            onChange={(value) => set(place, { start: value })}
          />
          <div class="chips">
            <Chip
              label="It counts towards the total"
              checked={draft.scores.some(({ points }) => recipeOf(points)?.id === id)}
              onChange={(on) =>
                onChange(
                  on ? { ...draft, scores: [...draft.scores, { ...LINE, name, points: id }] } : unscored(draft, id),
                )
              }
            />
            <Optional
              label="It has a floor"
              unit="Lowest"
              suggested={Math.min(0, start)}
              value={min}
              onChange={(value) => set(place, { min: value })}
            />
            <Optional
              label="It has a ceiling"
              unit="Highest"
              suggested={Math.max(10, start)}
              value={max}
              onChange={(value) => set(place, { max: value })}
            />
            <Optional
              label="It can put a player out"
              unit="Out at"
              suggested={start === 0 ? 10 : 0}
              value={out}
              onChange={(value) => set(place, { out: value })}
            />
          </div>
        </>
      )}
    </Section>
  );
}
