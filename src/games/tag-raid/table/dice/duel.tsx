import { Dices, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  facesEvent,
  hasDice,
  isBlank,
  remarksOn,
  rollTheRest,
  viewRoll,
  type Combatant,
  type RollView,
  type SavedCards,
  type Scene,
  type Tool,
} from '../../../../../machines/tag-raid';
import { Button } from '../../../../ui/button';
import { roll as rollDie } from '../../../../ui/chance';
import { announce } from '../../../../ui/notices';
import { useSheets } from '../../../../ui/use-sheets';
import { toolsFor } from '../../library/records';
import { ToolEditor } from '../../library/tools';
import { outcomeWords, remarkWords } from '../../wording/dice';
import { GapQuestion } from './gap-question';
import { Odds } from './odds';
import { Opponents, Targets } from './opponents';
import type { CardEditor } from './parties';
import { PartySheet } from './party-sheet';
import { Matchup } from './matchup';
import { Tray } from './tray';
import type { Roll } from './use-roll';

interface Props {
  roll: Roll;
  library: SavedCards;
  scene: Scene;
  editor: CardEditor;
  /** A roll that has been dealt, shown as it was then. */
  dealt?: RollView | undefined;
  /** Takes the keypad's place, and holds the roll up. */
  instead?: JSX.Element | null;
  /** Stands before the large button. */
  aside?: (view: RollView) => ComponentChildren;
  /** The large button once every die is in. */
  finish: (view: RollView) => { label: string; run: () => void };
  /** The large button before that, and what follows the phone's dice. */
  rolling: { label: string; onRolled?: (view: RollView) => void };
  frame: (toolbar: ComponentChildren, body: ComponentChildren) => JSX.Element;
}

/** One Order's roll on one screen, for the page and the sheet alike. */
export function Duel({
  roll,
  library,
  scene,
  editor,
  dealt,
  instead,
  aside,
  finish,
  rolling,
  frame,
}: Props): JSX.Element {
  const view = dealt ?? viewRoll(roll.state, scene);
  const { active, foes, gap, empty } = view;
  const combatants = [active, ...foes];
  const [shown, show] = useState<string>();
  // A missing figure is asked only once, so the answer stays on screen until the first die, in case it was a mistake.
  const [answered, setAnswered] = useState<string>();
  const foe = foes.find(({ party }) => party.id === shown) ?? foes.at(-1);
  const outcome = outcomeWords(view);
  const isRolling = hasDice(roll.state) || outcome !== '';
  useEffect(() => setAnswered(undefined), [isRolling]);
  useEffect(() => {
    if (outcome && !dealt) announce(outcome);
  }, [outcome, dealt]);

  const find = (id: string): Combatant => combatants.find(({ party }) => party.id === id) ?? active;
  function takeWeapon({ party }: Combatant, weapon: string): void {
    roll.send({ type: 'declare', party: party.id, change: { action: 'attack', weapon } });
    editor.setWeapon(party, weapon);
  }

  function weaponsOf({ party, weaponId }: Combatant): Map<string, Tool> {
    const offered = toolsFor(party.card.kind, library, scene.tools);
    const isOffered = (id: string): boolean => offered.has(id) || id === weaponId || party.tools.includes(id);
    return new Map([...scene.tools].filter(([id, { unarmed }]) => !unarmed && isOffered(id)));
  }

  function noteAnswer(words: string): void {
    setAnswered(words);
    announce(words);
  }

  const sheets = useSheets(
    {
      weapon: (close, party: string, id: string | null) => (
        <ToolEditor
          id={id ?? undefined}
          tools={scene.tools}
          isAttack={find(party).threat !== null}
          onSaved={(saved, tool) => {
            const { card } = find(party).party;
            if (!id && card.kind === 'beast') editor.addAttack(card.id, saved);
            if (id) editor.onToolEdited?.(id, tool);
            takeWeapon(find(party), saved);
          }}
          onClose={close}
        />
      ),
      party: (close, party: string): JSX.Element => (
        <PartySheet
          combatant={find(party)}
          lineup={view}
          scene={scene}
          editor={editor}
          onDeclare={(change) => roll.send({ type: 'declare', party, change })}
          onEditWeapon={(id) => sheets.open('weapon', party, id)}
          onClose={close}
        />
      ),
    },
    ['weapon'],
  );
  const weapons = {
    weaponsOf,
    onWeapon: takeWeapon,
    onNewWeapon: ({ party }: Combatant) => sheets.open('weapon', party.id, null),
  };
  const openCard = ({ party, weaponId }: Combatant, ofWeapon = false): void =>
    ofWeapon ? sheets.open('weapon', party.id, weaponId ?? null) : sheets.open('party', party.id);

  function rollForMe(): void {
    const rest = rollTheRest(roll.begin(), scene, () => rollDie(20));
    roll.send(...rest.events);
    rolling.onRolled?.(rest.view);
  }

  const next = empty.length > 0 || gap ? { label: rolling.label, run: rollForMe } : finish(view);
  const toolbar = (
    <div class="flex min-w-0 flex-1" inert={dealt !== undefined}>
      <Opponents view={view} scene={scene} roll={roll} shown={foe?.party} onShow={show} />
    </div>
  );
  const body = (
    <div class="snug flex flex-auto flex-col gap-1 px-2 pb-2 low:flex-row low:flex-wrap low:gap-x-2 low:pb-1">
      <div class={`min-w-0 flex-col gap-1 low:flex-[1_1_14rem] ${foe ? 'flex' : 'hidden'}`} inert={dealt !== undefined}>
        {foe && <Matchup view={view} foe={foe} roll={roll} onOpen={openCard} {...weapons} />}
        {foe && <Odds lineup={view} of={[active, foe]} rulings={scene.rulings} />}
        <p class="px-1 text-sm leading-[1.1] text-muted empty:hidden">
          {(foe && !outcome && remarksOn(active, foe).map(remarkWords).join(' ')) || null}
        </p>
      </div>
      <div class="flex min-w-0 flex-auto flex-col gap-1 low:min-w-[320px] low:flex-[1_1_14rem]">
        {outcome && <p class="px-1 leading-none font-bold">{outcome}</p>}
        {answered && !isRolling && <p class="px-1 text-sm leading-none text-muted">{answered}</p>}
        {instead ? (
          instead
        ) : gap && !foe ? (
          <Targets view={view} scene={scene} roll={roll} />
        ) : gap ? (
          <GapQuestion
            gap={gap}
            combatants={combatants}
            editor={editor}
            roll={roll}
            onAnswered={noteAnswer}
            onCard={openCard}
            {...weapons}
          />
        ) : (
          <Tray
            view={view}
            onRoll={dealt ? undefined : (slot, face) => roll.send(facesEvent(view, { [slot]: face }))}
          />
        )}
        <div class="bottom-0 flex flex-wrap gap-1 in-data-pane:sticky in-data-pane:bg-surface short:*:min-h-11">
          {!dealt && (
            <Button
              large
              class="px-0!"
              aria-label="Clear this roll"
              disabled={isBlank(roll.state)}
              onClick={roll.clear}
            >
              <RotateCcw size={20} />
            </Button>
          )}
          {!dealt && aside?.(view)}
          <Button
            large
            look="primary"
            class="flex-[1_1_7rem] px-1! leading-none!"
            disabled={gap !== undefined || Boolean(instead)}
            onClick={next.run}
          >
            {next.run === rollForMe && <Dices />} {next.label}
          </Button>
        </div>
      </div>
    </div>
  );
  return (
    <>
      {frame(toolbar, body)}
      {sheets.element}
    </>
  );
}
