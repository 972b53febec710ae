import { HeartPulse, ListChecks, Sigma, Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { cleanName, sameName } from '../../../../machines/kit/names';
import { loadShelf, LIMITS, type Own } from '../../../../machines/own';
import { newGameIds } from '../../../plays/games';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { FigureField } from '../../../ui/figure-field';
import { useLoaded } from '../../../ui/loading';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { useRecords } from '../../../ui/use-records';
import { GivenEntrants } from '../../entrants';
import type { SetupProps } from '../../game';
import { setupRoute, SHELF_PREFIX } from '../ids';
import { savedDefinitions, type Chosen } from '../library/definitions';
import { Kind, quickDefinition, quickSettingsOf, READY, USUAL, type Settings } from '../library/quick';
import { keepLastSetup, useLastSetup, useSetupForm } from './form';
import { SetupPage } from './seats';
import { startCommand, type Seating } from './start';

const PICTURES: Record<Kind, JSX.Element> = {
  'ready-points': <Sigma />,
  'ready-life': <HeartPulse />,
  'ready-sheet': <ListChecks />,
  'ready-result': <Trophy />,
};

function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): JSX.Element {
  const options = Kind.options.map((value) => ({
    value,
    label: (
      <>
        {PICTURES[value]} {READY.get(value)?.name}
      </>
    ),
  }));
  return (
    <div class="picks">
      <Choice label="Kind of game" hideLabel options={options} value={kind} onChange={onChange} />
    </div>
  );
}

interface Props extends Pick<SetupProps<Own>, 'begin'> {
  /** A named quick match that the address asks for. Otherwise the name is typed here. */
  opened?: Chosen;
  action: ComponentChildren;
}

export function QuickSetup({ begin, opened, action }: Props): JSX.Element {
  const form = useSetupForm(opened?.id);
  const { edits, change } = form;
  const entrants = useContext(GivenEntrants);
  const isOfEvening = entrants !== undefined && !entrants.phones;
  const name = opened?.definition.name ?? cleanName(edits.name ?? '');
  const saved = useRecords(savedDefinitions);
  const shelf = useLoaded(async () => (name && !opened ? [...(await loadShelf())] : []), [name === '']) ?? [];

  const games = [...(saved ?? [])].map(([id, definition]) => ({ id, definition }));
  const isNamesake = ({ definition }: Chosen): boolean => sameName(definition.name, name);
  const known = opened ?? games.find((game) => isNamesake(game) && quickSettingsOf(game.definition));
  const shelved = shelf.map(([id, definition]) => ({ id: SHELF_PREFIX + id, definition }));
  const namesake = known ? undefined : [...games, ...shelved].find(isNamesake);
  const last = useLastSetup(known?.id);
  const settings: Settings = { ...USUAL, ...(known ? quickSettingsOf(known.definition) : last), ...edits };
  const { kind, life, lowest, target, together } = settings;
  const definition = quickDefinition(settings, known?.definition.name ?? name);
  if (!saved) return <></>;

  async function start(seating: Seating): Promise<string | undefined> {
    const id = known?.id ?? (name ? (await newGameIds())(name) : kind);
    const refusal = await begin([startCommand({ id, definition }, seating)]);
    // An evening can be of a quick match with no name, or of a game that has been deleted. Neither is saved.
    if (refusal || (opened && !saved?.has(id))) return refusal;
    if (name) savedDefinitions.put(id, definition);
    // The next match without a name may be of another game, so it gets no target and no teams.
    if (name) keepLastSetup(id, { teams: seating.teams });
    else keepLastSetup(undefined, { kind, life, lowest });
    return undefined;
  }

  const hasTarget = kind === 'ready-points';
  return (
    <SetupPage
      title={opened ? name : 'Quick match'}
      action={action}
      id={known?.id ?? (name ? undefined : kind)}
      definition={definition}
      form={form}
      lastTeams={last.teams}
      top={!opened && <KindChoice kind={kind} onChange={(value) => change({ kind: value })} />}
      onStart={start}
    >
      {() => (
        <>
          {(!opened || hasTarget) && (
            <div class="flex flex-wrap items-end gap-2 *:flex-[9_1_8rem] *:has-[[inputmode]]:flex-[1_1_4.5rem]">
              {opened ? (
                <p class="leading-tight text-muted">The round in which a total reaches the target is the last.</p>
              ) : (
                <TextField
                  label="Name of the game"
                  placeholder="Optional"
                  value={edits.name ?? ''}
                  suggestions={games.flatMap((game) => (quickSettingsOf(game.definition) ? game.definition.name : []))}
                  onInput={(value) => change({ name: value })}
                />
              )}
              {hasTarget && (
                <FigureField
                  label="Target"
                  value={target}
                  min={1}
                  max={LIMITS.figure}
                  onChange={(value) => change({ target: value })}
                />
              )}
            </div>
          )}
          {name && !opened && (
            <p class="-mt-1 leading-tight text-muted">
              {known ? 'This match joins the history of ' : 'It will be saved, with its own history, as '}
              <bdi>{definition.name}</bdi>.{' '}
              {namesake && (
                <a class="inline-block py-3 font-bold text-tint underline" href={setupRoute(namesake.id)}>
                  Use the score sheet that {namesake.definition.name} has already
                </a>
              )}
            </p>
          )}
          {kind === 'ready-life' && (
            <Stepper
              label="Starting life"
              min={1}
              max={99_999}
              value={life}
              onChange={(value) => change({ life: value })}
            />
          )}
          <div class="chips">
            {definition.fields.length > 0 && !together && (
              <Chip label="The lowest total wins" checked={lowest} onChange={(on) => change({ lowest: on })} />
            )}
            {!isOfEvening && (
              <Chip label="Co-operative" checked={together} onChange={(on) => change({ together: on })} />
            )}
          </div>
        </>
      )}
    </SetupPage>
  );
}
