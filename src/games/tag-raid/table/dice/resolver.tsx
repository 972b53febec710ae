import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../../../machines/kit/lists';
import type { Gap } from '../../../../../machines/tag-raid/dice/exchange';
import type { Scene } from '../../../../../machines/tag-raid/dice/lineup';
import type { Party } from '../../../../../machines/tag-raid/dice/parties';
import { viewRoll, type RollView } from '../../../../../machines/tag-raid/dice/view';
import { SubmitButton } from '../../../../ui/button';
import { Choice } from '../../../../ui/choice';
import { useSheets } from '../../../../ui/use-sheets';
import { WeaponEditor } from '../../library/weapon-editor';
import { gapWords } from '../../wording/dice';
import { FIGURES } from '../../wording/names';
import { Declarations } from './declarations';
import { partyHue } from './duel-card';
import { OddsChart } from './odds-chart';
import { PartyForm, type CardEditor } from './party-form';
import { Rolling, RollingKeys, type Finish } from './rolling';
import type { Roll } from './use-roll';

const TITLES = { declaring: 'Dice and odds', rolling: 'Dice', saving: 'Saving Rolls' };

interface Props {
  roll: Roll;
  scene: Scene;
  editor: CardEditor;
  /** Shown above the first step, and once the dice are in. */
  lead?: (view: RollView) => ComponentChildren;
  /** Says why someone isn't among the opponents. */
  note?: ComponentChildren;
  finish: (view: RollView) => Finish;
  frame: (parts: {
    step: RollView['step'];
    title: string;
    body: ComponentChildren;
    footer: ComponentChildren;
  }) => JSX.Element;
}

function focusField(form: HTMLElement | null, words: string | undefined): void {
  const label = [...(form?.querySelectorAll('label, legend') ?? [])].find(({ textContent }) => textContent === words);
  const field = label?.closest('label, fieldset')?.querySelector('input');
  field?.focus();
  field?.scrollIntoView({ block: 'center' });
}

/** One Order's rolls in three steps, for the page and the sheet alike. */
export function Resolver({ roll, scene, editor, lead, note, finish, frame }: Props): JSX.Element {
  const view = viewRoll(roll.state, scene);
  const { step, gap } = view;
  const combatants = [view.active, ...view.foes];
  const [selected, select] = useState<{ id: string; field?: string }>();
  const shown = combatants.find(({ party }) => party.id === selected?.id) ?? view.active;
  const top = useRef<HTMLElement>(null);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => top.current?.scrollIntoView({ block: 'end' }), [step]);
  useLayoutEffect(() => focusField(form.current, selected?.field), [selected]);

  function takeWeapon(party: Party, weapon: string): void {
    roll.send({ type: 'declare', party: party.id, change: { weapon } });
    editor.setWeapon(party, weapon);
  }

  const sheets = useSheets(
    {
      weapon(close, partyId: string, id: string | null) {
        const party = scene.parties.find((each) => each.id === partyId) ?? view.active.party;
        const onSaved = (saved: string): void => takeWeapon(party, saved);
        return (
          <WeaponEditor id={id ?? undefined} party={party} weapons={scene.weapons} onSaved={onSaved} onClose={close} />
        );
      },
    },
    ['weapon'],
  );

  /** Leads to whatever is missing. */
  function seek(missing: Gap): void {
    if (!('who' in missing)) return;
    const { code, who } = missing;
    const { party, stance, weaponId } = at(combatants, who);
    if (code === 'damage' || (code === 'weapon' && scene.weapons.size === 0)) {
      select({ id: party.id });
      return sheets.open('weapon', party.id, weaponId ?? null);
    }
    select({ id: party.id, field: code === 'weapon' ? 'Weapon' : FIGURES[code === 'threat' ? stance.facing : code] });
  }

  const odds = (extra: string): JSX.Element => (
    <OddsChart lineup={view} who={combatants.indexOf(shown)} rulings={scene.rulings} class={extra} />
  );
  const names = combatants.map(({ party }) => party.name);
  const declaring = (
    <Declarations view={view} scene={scene} roll={roll} note={note}>
      <div ref={form} class="grid grid-cols-1 gap-2 border-t border-line pt-3" style={partyHue(shown.party)}>
        <Choice
          label="Numbers and odds for"
          options={combatants.map(({ party }) => ({ value: party.id, label: party.name }))}
          value={shown.party.id}
          onChange={(id) => select({ id })}
        />
        {odds('hidden low:table')}
        <PartyForm
          key={shown.party.id}
          combatant={shown}
          weapons={scene.weapons}
          roll={roll}
          editor={editor}
          onWeapon={(id) => takeWeapon(shown.party, id)}
          onEditWeapon={(id) => sheets.open('weapon', shown.party.id, id)}
        />
      </div>
    </Declarations>
  );
  const start = view.foes.length > 0 && (
    <>
      {odds('-mt-2 low:hidden')}
      <SubmitButton
        large
        look={gap ? 'tinted' : 'primary'}
        class="leading-none!"
        disabled={gap && !('who' in gap)}
        onClick={() => (gap ? seek(gap) : roll.send({ type: 'roll' }))}
      >
        {gap ? gapWords(gap, names) : 'Roll the dice'}
      </SubmitButton>
    </>
  );
  const body = (
    <>
      <span ref={top} class="absolute" />
      {step === 'declaring' && lead?.(view)}
      {step === 'declaring' ? declaring : <Rolling view={view} roll={roll} />}
      {step !== 'declaring' && view.empty.length === 0 && !view.savesDue && lead?.(view)}
    </>
  );
  const footer = step === 'declaring' ? start : <RollingKeys view={view} roll={roll} finish={finish(view)} />;
  return (
    <>
      {frame({ step, title: TITLES[step], body, footer })}
      {sheets.element}
    </>
  );
}
