import type { JSX } from 'preact';
import { SEATS, type Bonus, type Underdog, type View } from '../../../../machines/the-raid';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import { gangName } from '../wording/names';
import type { PlayProps } from './props';

const BONUSES = [
  { value: 'tactics-cards', label: 'Extra Tactics cards' },
  { value: 'variety-pack', label: 'Variety Pack' },
] as const;

export interface UnderdogForm {
  readonly underdog: Underdog | null;
  readonly bonus: Bonus;
  readonly change: (part: { underdog?: Underdog | null; bonus?: Bonus }) => void;
}

export function UnderdogFields({ view, underdog, bonus, change }: UnderdogForm & { view: View }): JSX.Element {
  return (
    <>
      <Choice
        label="The Underdog"
        options={[{ value: -1, label: 'Nobody' }, ...SEATS.map((value) => ({ value, label: gangName(view, value) }))]}
        value={underdog?.seat ?? -1}
        onChange={(seat) => change({ underdog: seat < 0 ? null : { seat, cards: underdog?.cards ?? 1 } })}
      />
      {underdog && (
        <Choice label="Its bonus" options={BONUSES} value={bonus} onChange={(next) => change({ bonus: next })} />
      )}
      {underdog &&
        (bonus === 'tactics-cards' ? (
          <Stepper
            label="Extra cards"
            value={underdog.cards}
            onChange={(cards) => change({ underdog: { ...underdog, cards } })}
          />
        ) : (
          <p class="text-muted">The phone only notes this. Play it by your campaign’s rules.</p>
        ))}
    </>
  );
}

/** The Underdog once its step is over. Each change is an entry. */
export function UnderdogCorrection({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const now = { underdog: view.underdog, bonus: view.bonus ?? 'tactics-cards' };
  return <UnderdogFields view={view} {...now} change={(part) => play.submit({ type: 'underdog', ...now, ...part })} />;
}
