import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at, update } from '../../../../machines/kit/lists';
import {
  aim,
  plan,
  shareBurst,
  type Fighter,
  type Foe,
  type Pairing,
} from '../../../../machines/tag-raid/dice/exchange';
import type { Rulings } from '../../../../machines/tag-raid/profiles';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { ActionChoice, DuelCard, PartyName } from './duel-card';
import { FighterForm } from './fighter-form';
import { pairing, recall, savedPairings, type Opponent, type Party } from './lineup';
import { OddsChart } from './odds-chart';
import { useRolling, type Blow, type Step } from './rolling';
import { FIGURES, gapWords } from './wording';

interface Props {
  party: Party;
  others: readonly Party[];
  pairings: Map<string, Pairing>;
  rulings: Rulings;
  /** A sample match's numbers are made up, so they are not remembered. */
  sample?: boolean;
  /** Given in a match, which takes the Wounds. */
  onDone?: (blows: readonly Blow[]) => void;
  /** Shown above the first step. */
  lead?: ComponentChildren;
  frame: (step: Step, title: string) => JSX.Element;
}

interface Lineup {
  readonly active: Fighter;
  readonly foes: readonly Opponent[];
}

const STEPS = ['Dice and odds', 'Dice', 'Saving Rolls'];

/** One Order's rolls in three steps, for the page and the sheet alike. */
export function Resolver({ party, others, pairings, rulings, sample, onDone, lead, frame }: Props): JSX.Element {
  const live = Boolean(onDone);
  const keyOf = (other: Party): string => `${party.id}:${other.id}`;

  function joined(other: Party, before?: Lineup): Lineup {
    const last = pairings.get(keyOf(other));
    const active = before?.foes.length ? before.active : recall(party, pairings, live, last?.active);
    const foe = {
      ...recall(other, pairings, live, last?.foe),
      party: other,
      shots: (before?.foes[0]?.shots ?? 0) > 1 ? 1 : 0,
    };
    return { active, foes: shareBurst([...(before?.foes ?? []), foe], active.weapon.burst) };
  }

  const [lineup, setLineup] = useState<Lineup>(() =>
    others.length === 1 ? joined(at(others, 0)) : { active: recall(party, pairings, live), foes: [] },
  );
  const [who, setWho] = useState(0);
  const [rolling, setRolling] = useState(false);
  const top = useRef<HTMLElement>(null);
  const [sought, seek] = useState<{ field: string }>();
  const { active, foes } = lineup;
  const parties = [party, ...foes.map((foe) => foe.party)];
  const planned = plan(lineup);
  const rolls = useRolling({
    duels: rolling && planned.ok ? planned.value : [],
    parties,
    rulings,
    live,
    onBack: () => setRolling(false),
    onDone: (blows) => onDone?.(blows),
  });
  const step = Number(rolling) + Number(rolls.saving);
  useLayoutEffect(() => top.current?.scrollIntoView({ block: 'end' }), [step]);
  // A missing figure is ready to type.
  useLayoutEffect(() => {
    const fields = [...(top.current?.parentElement?.querySelectorAll('input') ?? [])];
    const field = fields.find(({ ariaLabel }) => ariaLabel === sought?.field);
    field?.focus();
    field?.scrollIntoView({ block: 'center' });
  }, [sought]);

  function keep(next: Lineup): void {
    setLineup(next);
    for (const foe of next.foes) {
      const inputs = pairing(next.active, foe);
      pairings.set(keyOf(foe.party), inputs);
      if (!sample) savedPairings.put(keyOf(foe.party), inputs);
    }
  }

  function change(index: number, patch: Partial<Foe>): void {
    if (index > 0) return keep({ active, foes: update(foes, index - 1, (foe) => ({ ...foe, ...patch })) });
    const burst = patch.weapon?.burst ?? active.weapon.burst;
    keep({ active: { ...active, ...patch }, foes: burst === active.weapon.burst ? foes : shareBurst(foes, burst) });
  }

  function toggle(other: Party): void {
    const rest = foes.filter((foe) => foe.party.id !== other.id);
    setWho(0);
    setLineup(
      rest.length < foes.length ? { active, foes: shareBurst(rest, active.weapon.burst) } : joined(other, lineup),
    );
  }

  function advance(): void {
    if (planned.ok) return setRolling(true);
    if (!('who' in planned.error)) return;
    const { code, who: owner } = planned.error;
    setWho(owner);
    seek({ field: code === 'threat' ? FIGURES.threat : `${at(parties, owner).name}: ${FIGURES[code]}` });
  }

  const chart = (extra: string): JSX.Element => (
    <OddsChart exchange={lineup} parties={parties} who={who} rulings={rulings} class={extra} />
  );
  const inputs = (
    <>
      {lead}
      <div role="group" aria-label="Opponents" class="flex flex-wrap gap-1">
        <p class="w-full text-muted">{party.name} against one or more of</p>
        {others.map((other) => {
          const chosen = parties.some(({ id }) => id === other.id);
          return (
            <Button
              key={other.id}
              look={chosen ? 'primary' : 'tinted'}
              class="max-w-full flex-auto px-1! text-base!"
              style={hue(other.hue)}
              aria-pressed={chosen}
              onClick={() => toggle(other)}
            >
              <PartyName party={other} />
            </Button>
          );
        })}
      </div>
      {foes.length === 0 && <p class="text-muted">SV is the Success Value: a die succeeds on that number or lower.</p>}
      {foes.length > 0 && (
        <>
          <ActionChoice party={party} value={active.action} onChange={(action) => change(0, { action })} />
          {foes.map((foe, index) => (
            <DuelCard
              key={foe.party.id}
              party={party}
              active={active}
              foe={foe}
              split={active.action === 'attack' && foes.length > 1}
              onChange={(patch) => change(index + 1, patch)}
              onAim={(shots) => keep({ active, foes: aim(foes, active.weapon.burst, index, shots) })}
            />
          ))}
          <div class="grid grid-cols-1 gap-2 border-t border-line pt-3" style={hue(at(parties, who).hue)}>
            <Choice
              label="Numbers and odds for"
              options={parties.map(({ name }, value) => ({ value, label: name }))}
              value={who}
              onChange={setWho}
            />
            {chart('hidden low:table')}
            <FighterForm
              key={who}
              party={at(parties, who)}
              fighter={foes[who - 1] ?? active}
              aroBurst={foes[who - 1]?.aroBurst}
              onChange={(patch) => change(who, patch)}
            />
          </div>
        </>
      )}
    </>
  );
  const names = parties.map(({ name }) => name);
  const start = foes.length > 0 && (
    <>
      {chart('-mt-2 low:hidden')}
      <Button large look={planned.ok ? 'primary' : 'tinted'} class="leading-none!" onClick={advance}>
        {planned.ok ? 'Roll the dice' : gapWords(planned.error, names)}
      </Button>
    </>
  );

  return frame(
    {
      body: (
        <>
          <span ref={top} class="absolute" />
          {rolling ? rolls.body : inputs}
        </>
      ),
      footer: rolling ? rolls.footer : start,
    },
    at(STEPS, step),
  );
}
