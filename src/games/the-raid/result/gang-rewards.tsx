import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { Stepper } from '../../../ui/stepper';
import { NameList } from '../library/name-list';
import { MOST } from '../library/roster/imported';
import { mayEnterFor, OwnerNote } from '../table/own-phone';
import { lapseNotes } from '../wording/gangs';
import { roleName } from '../wording/names';
import { debtWords, fighterFacts, lootWords, reputationCauses, reputationWords } from '../wording/rewards';
import { Diversity, type GangProps } from './diversity';
import { FighterLine } from './fighter-rewards';

function Fact({ name, why, children }: { name: string; why?: string; children: string }): JSX.Element {
  return (
    <div class="leading-tight" data-figures={`${name}: ${children}`}>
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
  const isClaimed = rewards.isDiversityPaid && !rewards.diversity;
  const [editing, setEditing] = useState(false);
  const open = view.step === 'rewards' && mayEnterFor(play, seat);
  const mode = !open ? 'closed' : editing ? 'editing' : 'open';
  const isTyped = open && view.scenario !== null;
  const shown = rewards.fighters.filter(
    (each) => mode === 'editing' || each.tookPart || each.xp.length > 0 || fighterFacts(each).length > 0,
  );

  return (
    <Card title={view.scenario ? 'Rewards' : `${roleName(view, seat)}’s rewards`}>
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
      {view.step === 'rewards' && <OwnerNote play={play} seat={seat} />}
      <Fact name="Stash">{lootWords(rewards)}</Fact>
      {open && rewards.debt > 0 && <p class="leading-tight text-warn">{debtWords(gang.name, rewards.debt)}</p>}
      <Fact name="Reputation" why={reputationCauses(rewards)}>
        {reputationWords(rewards)}
      </Fact>
      {lapseNotes({ lapses: [...rewards.lapses], sheet: rewards }).map((note) => (
        <p key={note} class="leading-tight text-warn">
          {note}
        </p>
      ))}
      {isTyped && (
        <>
          <Stepper
            label="Credits"
            owner={gang.name}
            max={MOST.cost}
            step={5}
            value={rewards.credits}
            onChange={(credits) => play.submit({ type: 'choose', choice: { kind: 'payout', seat, credits } })}
          />
          <NameList
            owner={`${play.key} ${seat}`}
            noun="item"
            names={rewards.itemsGained}
            onChange={(next) =>
              play.submit({ type: 'choose', choice: { kind: 'spoils', seat, items: next(rewards.itemsGained) } })
            }
          />
        </>
      )}
      {(mode === 'editing' || isTyped) && (
        <Stepper
          label="Adjust Reputation"
          owner={gang.name}
          min={-99}
          value={rewards.reputationAdjustment}
          onChange={(adjustment) => play.submit({ type: 'choose', choice: { kind: 'reputation', seat, adjustment } })}
        />
      )}
      {open && rewards.diversityDue && !isClaimed && <Diversity play={play} rewards={rewards} seat={seat} />}
      {open && rewards.turfsAtStake.length > 0 && (
        <Choice
          label="Which Turf can’t be used in this Post-Battle Sequence?"
          options={[...new Set(rewards.turfsAtStake)].map((name) => ({ value: name, label: name }))}
          value={rewards.unusableTurf ?? undefined}
          onChange={(name) => play.submit({ type: 'choose', choice: { kind: 'turf', name } })}
        />
      )}
      {!open && rewards.unusableTurf && <Fact name="Unusable Turf">{rewards.unusableTurf}</Fact>}
      {!view.campaign && rewards.losesTurf && <Fact name="Territory">One Turf is unusable this time</Fact>}
      <ul class="grid grid-cols-1 gap-2">
        {shown.map((fighter) => (
          <FighterLine key={fighter.index} play={play} fighter={fighter} mode={mode} />
        ))}
      </ul>
    </Card>
  );
}
