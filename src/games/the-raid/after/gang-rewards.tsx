import { Pencil } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { Stepper } from '../../../ui/stepper';
import { roleName } from '../wording/names';
import { Diversity, type GangProps } from './diversity';
import { FighterLine } from './fighter-rewards';
import { itemised, lootWords, reputationWords } from './sheet-text';

function Fact({ name, why, children }: { name: string; why?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="leading-tight">
      <p class="flex flex-wrap justify-between gap-x-3 text-lg">
        {name} <strong class="min-w-0">{children}</strong>
      </p>
      {why && <p class="text-muted">{why}</p>}
    </div>
  );
}

/** One gang's half of the reward sheet. */
export function GangCard({ play, rewards, seat }: GangProps): JSX.Element {
  const { view } = play;
  const gang = at(view.gangs, seat);
  const [editing, setEditing] = useState(false);
  const open = view.step === 'rewards';
  const mode = !open ? 'closed' : editing ? 'editing' : 'open';
  const shown = rewards.fighters.filter(
    (each) => mode === 'editing' || each.tookPart || each.recovers || each.xp.length > 0,
  );

  return (
    <Card title={`${roleName(view, seat)}’s rewards`}>
      <div class="-mt-2 flex flex-wrap items-center gap-2">
        <SeatMark seat={seat} class="size-4 text-tint" />
        <h3 class="min-w-24 flex-1 text-2xl leading-none font-bold">{gang.name}</h3>
        {open && (
          <Button
            look={editing ? 'primary' : 'plain'}
            aria-label={`Edit ${gang.name}’s rewards`}
            aria-pressed={editing}
            onClick={() => setEditing(!editing)}
          >
            <Pencil size={18} /> Edit
          </Button>
        )}
      </div>
      <Fact name="Stash">{lootWords(rewards)}</Fact>
      <Fact name="Reputation" why={itemised(rewards.reputation)}>
        {reputationWords(rewards, gang.reputation)}
      </Fact>
      {mode === 'editing' && (
        <Stepper
          label="Adjust Reputation"
          owner={gang.name}
          min={-99}
          value={rewards.reputationAdjustment}
          onChange={(adjustment) => play.submit({ type: 'choose', choice: { kind: 'reputation', seat, adjustment } })}
        />
      )}
      {open && rewards.diversityDue && <Diversity play={play} rewards={rewards} seat={seat} />}
      {open && rewards.turfsAtStake.length > 0 && (
        <Choice
          label="Which Turf can’t be used in this Post-Battle Sequence?"
          options={[...new Set(rewards.turfsAtStake)].map((name) => ({ value: name, label: name }))}
          value={rewards.unusableTurf ?? undefined}
          onChange={(name) => play.submit({ type: 'choose', choice: { kind: 'turf', name } })}
        />
      )}
      {!open && rewards.unusableTurf && <Fact name="Unusable Turf">{rewards.unusableTurf}</Fact>}
      {!view.campaign && !view.winners.includes(seat) && seat === view.defender && (
        <Fact name="Territory">One Turf is unusable this time</Fact>
      )}
      <ul class="grid grid-cols-1 gap-2">
        {shown.map((fighter) => (
          <FighterLine key={fighter.index} play={play} fighter={fighter} mode={mode} />
        ))}
      </ul>
    </Card>
  );
}
