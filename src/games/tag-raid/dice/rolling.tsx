import { ChevronLeft, Dices } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { failedSaves } from '../../../../machines/tag-raid/dice/damage';
import type { Duel, Side } from '../../../../machines/tag-raid/dice/exchange';
import { resolve, woundsCaused, type Verdict } from '../../../../machines/tag-raid/dice/resolve';
import type { Rulings } from '../../../../machines/tag-raid/profiles';
import { Button } from '../../../ui/button';
import { announce } from '../../../ui/notices';
import { count, listed } from '../../../ui/words';
import type { Party } from './lineup';
import { diceOf, emptySlots, rollTheRest, slotsOf, Tray, type Entered, type Row } from './tray';
import { FATES, savesWords } from './wording';

export interface Blow {
  readonly from: Party;
  readonly to: Party;
  readonly wounds: number;
}

/** What a step of the resolver puts in the page or sheet around it. */
export interface Step {
  readonly body: ComponentChildren;
  readonly footer: ComponentChildren;
}

interface Roller {
  readonly id: string;
  readonly from: Party;
  readonly to: Party;
  readonly side: Side;
  readonly threat: number | null;
  readonly verdict: Verdict | undefined;
}

function rollRow({ id, from, to, side, threat, verdict }: Roller): Row {
  const excess = side.sv > 20 ? ` (each die +${side.sv - 20}, borrowed from Infinity N4)` : '';
  let result;
  if (verdict?.saves) result = `${to.name}: ${savesWords(verdict)}`;
  else if (verdict?.wounds) result = `${to.name} takes ${count(verdict.wounds, 'Wound')}, with no Saving Roll`;
  else if (verdict?.won) result = threat ? `${from.name} prevails` : `${from.name} Evades ${to.name}`;
  return {
    id,
    party: from,
    title: threat
      ? `has Threat Level ${threat}`
      : `${side.attack ? 'attacks' : 'Evades'} ${to.name} on SV ${side.sv}${excess}`,
    size: side.burst,
    marks: verdict?.dice.map(({ fate }) => ({
      good: fate === 'hit' || fate === 'critical',
      words: to.threats && (fate === 'beaten' || fate === 'tied') ? 'Not over the Threat' : FATES[fate],
    })),
    result,
  };
}

interface Options {
  duels: readonly Duel[];
  /** The active TAG, then its opponents. */
  parties: readonly Party[];
  rulings: Rulings;
  live: boolean;
  onBack: () => void;
  onDone: (blows: readonly Blow[]) => void;
}

/** The second and third steps: the dice, then the Saving Rolls. */
export function useRolling({ duels, parties, rulings, live, onBack, onDone }: Options): Step & { saving: boolean } {
  const [dice, setDice] = useState<Entered>({});
  const [saves, setSaves] = useState<Entered>({});
  const [saving, setSaving] = useState(false);

  const rollers = duels.flatMap((duel, index): Roller[] => {
    const { active, reactive, threat } = duel;
    const [from, to] = [at(parties, 0), at(parties, index + 1)];
    const id = active.attack ? `at-${to.id}` : 'evade';
    const result = resolve(duel, diceOf(dice, id, active.burst), diceOf(dice, to.id, reactive.burst), rulings);
    const verdicts = result.ok ? result.value : undefined;
    return [
      { id, from, to, side: active, threat: null, verdict: verdicts?.active },
      { id: to.id, from: to, to: from, side: reactive, threat, verdict: verdicts?.reactive },
    ].filter((roller) => roller.side.burst || roller.threat);
  });
  const strikes = rollers.flatMap(({ id, from, to, verdict }) => {
    if (!verdict?.saves && !verdict?.wounds) return [];
    const rolled = diceOf(saves, id, verdict.saves);
    const caused = woundsCaused(verdict, rolled);
    const row: Row = {
      id,
      party: to,
      title: `hit by ${from.name}: ${verdict.saves ? savesWords(verdict) : 'no Saving Roll'}`,
      size: verdict.saves,
      marks: slotsOf({ id, size: verdict.saves }).map((slot) => {
        const die = saves[slot];
        if (!die) return undefined;
        const good = failedSaves([die], verdict.safeFrom - 1) === 0;
        return { good, words: good ? 'Safe' : 'Wound' };
      }),
      result: caused.ok ? `${to.name} takes ${count(caused.value, 'Wound')}` : undefined,
    };
    return [{ from, to, wounds: caused.ok ? caused.value : 0, row }];
  });

  const rows = saving ? strikes.map(({ row }) => row) : rollers.map(rollRow);
  const entered = saving ? saves : dice;
  const complete = emptySlots(rows, entered).length === 0;
  const blows = strikes.filter(({ wounds }) => wounds > 0);
  const results = rows.flatMap(({ result }) => result ?? []);
  const said = complete && rows.length > 0 ? `${results.join('. ') || 'Nothing happens'}.` : '';
  useEffect(() => {
    if (said) announce(said);
  }, [said]);

  function enter(next: Entered): void {
    if (!saving) setDice(next);
    setSaves(saving ? next : {});
  }

  function leave(then: () => void): void {
    setDice({});
    setSaves({});
    setSaving(false);
    then();
  }

  let next: [ComponentChildren, () => void];
  if (!complete) next = [[<Dices key="icon" />, 'Roll for me'], () => enter(rollTheRest(rows, entered))];
  else if (!saving && strikes.some(({ row }) => row.size)) next = ['Make the Saving Rolls', () => setSaving(true)];
  else {
    const amounts = listed(blows.map(({ wounds, to }) => `${count(wounds, 'Wound')} to ${to.name}`));
    const words = blows.length ? `Deal ${amounts}` : 'Done: no Wounds';
    next = [live ? words : 'Next roll', () => (live ? onDone(blows) : leave(onBack))];
  }

  return {
    saving,
    body: (
      <>
        <Tray key={saving} rows={rows} entered={entered} onChange={enter} />
        {complete && results.length === 0 && <p class="text-center text-xl font-bold">Nothing happens</p>}
      </>
    ),
    footer: (
      <div class="flex gap-2">
        <Button large aria-label="Previous step" onClick={() => (saving ? setSaving(false) : onBack())}>
          <ChevronLeft />
        </Button>
        <Button large look="primary" class="flex-1" onClick={next[1]}>
          {next[0]}
        </Button>
      </div>
    ),
  };
}
