import { ClipboardPaste, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  blankFighter,
  FIGHTER_LIMIT,
  isClaimedBy,
  opponentsOf,
  type Fighter,
  type Gang,
} from '../../../../machines/the-raid';
import { newId } from '../../../storage/rows';
import { ClubMark } from '../../../screens/in-club';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { FigureField } from '../../../ui/figure-field';
import { FigureStepper } from '../../../ui/figure-stepper';
import { notify } from '../../../ui/notices';
import { OpenQuestions } from '../../../ui/open-questions';
import { Card, Page } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import { debtNotes, stepWords } from '../wording/gangs';
import { raidQuestionWords } from '../wording/questions';
import { Membership } from './campaigns/membership';
import { TurfQuestions } from './campaigns/turf';
import { Exports } from './exports';
import { Battles, RatingPlot, WorthTile } from './figures';
import { FighterRow, FighterSheet } from './fighter-sheet';
import { ImportSheet } from './import-sheet';
import { NameField } from './name-field';
import { NameList } from './name-list';
import { PendingRewards } from './pending-rewards';
import { MOST } from './roster/imported';
import { changeGang, GANGS_PAGE, savedGangs } from './saved-gangs';
import { Stash } from './stash';

export function GangEditor({ gang, gangs }: { gang: Gang; gangs: readonly Gang[] }): JSX.Element {
  const change = (part: (now: Gang) => Partial<Gang>): void => changeGang(gang, part);
  const set = (part: Partial<Gang>): void => change(() => part);
  const last = gang.battles.at(-1)?.sheet;
  const opponents = opponentsOf(gang, gangs);
  const claimed = (gang.campaignTurf ?? []).filter((turf) => isClaimedBy(turf, gang.id));
  const sheets = useSheets(
    {
      import: (onClose) => <ImportSheet name="import" into={gang} onClose={onClose} />,
      fighter: (onClose, id: string) => fighterSheet(id, onClose),
    },
    ['import', 'fighter'],
  );

  function fighterSheet(id: string, onClose: () => void): JSX.Element | undefined {
    const fighter = gang.fighters.find((each) => each.id === id);
    if (!fighter) return undefined;
    return (
      <FighterSheet
        gang={gang}
        fighter={fighter}
        opponents={opponents}
        onRemove={() => remove(fighter)}
        onAdd={add}
        onClose={onClose}
      />
    );
  }

  function insert(fighter: Fighter, index: number): void {
    change(({ fighters }) =>
      fighters.length >= FIGHTER_LIMIT || fighters.some(({ id }) => id === fighter.id)
        ? {}
        : { fighters: fighters.toSpliced(index, 0, fighter) },
    );
  }

  function add(): void {
    if (gang.fighters.length >= FIGHTER_LIMIT) return notify(`A gang holds at most ${FIGHTER_LIMIT} fighters.`);
    const fighter = blankFighter(newId(), `Fighter ${gang.fighters.length + 1}`);
    insert(fighter, FIGHTER_LIMIT);
    sheets.open('fighter', fighter.id);
  }

  function remove(fighter: Fighter): void {
    change(({ fighters }) => ({ fighters: fighters.filter(({ id }) => id !== fighter.id) }));
    sheets.close();
    notify(`Removed ${fighter.name}.`, { label: 'Undo', run: () => insert(fighter, gang.fighters.indexOf(fighter)) });
  }

  return (
    <Page title={gang.name} back={GANGS_PAGE} wide>
      <OpenQuestions
        records={savedGangs}
        reword={raidQuestionWords}
        id={gang.id}
        stepWords={(changes) => stepWords(changes, gangs)}
      />
      <PendingRewards gangIds={[gang.id]} />
      <div class="split">
        <div class="stack">
          <WorthTile gang={gang}>
            <RatingPlot gang={gang} />
          </WorthTile>
          <ClubMark of="record" id={gang.id} />
          {debtNotes(gang).map((note) => (
            <p key={note} class="px-2 text-lg leading-tight text-warn">
              {note}
            </p>
          ))}
          <Card>
            <div class="grid grid-cols-[repeat(auto-fit,minmax(min(max(8.75rem,40%),100%),1fr))] items-end gap-2">
              <NameField label="Gang name" value={gang.name} onChange={(name) => set({ name })} />
              <NameField label="Gang type" optional value={gang.type} onChange={(type) => set({ type })} />
              <FigureField
                label="Stash credits"
                max={MOST.credits}
                value={gang.credits}
                onChange={(credits) => set({ credits: credits ?? 0 })}
              />
              <FigureStepper
                label="Reputation"
                max={MOST.reputation}
                value={gang.reputation}
                onChange={(reputation) => set({ reputation: reputation ?? 1 })}
              />
            </div>
          </Card>
          <Card title="Fighters">
            <div class="grid grid-cols-1 gap-1.5 empty:hidden">
              {gang.fighters.map((fighter) => (
                <FighterRow
                  key={fighter.id}
                  fighter={fighter}
                  opponents={opponents}
                  onClick={() => sheets.open('fighter', fighter.id)}
                />
              ))}
            </div>
            <div class="flex flex-wrap gap-2 *:flex-auto">
              <Button look="tinted" onClick={add}>
                <Plus size={18} /> Add a fighter
              </Button>
              <Button look="tinted" onClick={() => sheets.open('import')}>
                <ClipboardPaste size={18} /> Import
              </Button>
            </div>
          </Card>
        </div>
        <div class="stack">
          <Card title="Stash">
            <Stash gang={gang} />
          </Card>
          <Membership gang={gang} />
          <Card title="Turf">
            {last?.unusableTurf && (
              <p class="text-lg text-warn">
                {last.unusableTurf} can’t be used in the Post-Battle Sequence after the loss to {last.opponent.name}.
              </p>
            )}
            <NameList
              owner={gang.id}
              noun="Turf"
              names={gang.turf}
              onChange={(next) => change(({ turf }) => ({ turf: next(turf) }))}
            />
          </Card>
          <TurfQuestions turfs={claimed} gangs={gangs} />
          <Battles gang={gang} gangs={gangs} />
          <Card title="Gangs already fought">
            <p class="text-muted">
              {opponents.size > 0
                ? 'Only a first meeting earns the Diversity Incentive.'
                : 'Other gangs appear here once you have saved them.'}
            </p>
            <div class="chips">
              {[...opponents].map(([id, name]) => (
                <Chip
                  key={id}
                  label={name}
                  checked={gang.fought.includes(id)}
                  onChange={(met) =>
                    change(({ fought }) => ({
                      fought: [...fought.filter((other) => other !== id), ...(met ? [id] : [])],
                    }))
                  }
                />
              ))}
            </div>
          </Card>
          <Exports gang={gang} />
        </div>
      </div>
      {sheets.element}
    </Page>
  );
}
