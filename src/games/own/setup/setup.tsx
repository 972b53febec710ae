import { Copy, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { readDefinition, roundsFor, type Own } from '../../../../machines/own';
import { LinkButton } from '../../../ui/button';
import { useLoaded } from '../../../ui/loading';
import { ALL_GAMES, navigate } from '../../../ui/navigation';
import { Card, Page } from '../../../ui/page';
import { GivenEntrants } from '../../entrants';
import type { SetupProps, SetupScreens } from '../../game';
import { PASTE_PAGE, SETUP_PAGE, shelfIdOf } from '../ids';
import { definitionOf, gameAt, GAMES_PAGE, type Chosen } from '../library/definitions';
import { Kind, quickSettingsOf } from '../library/quick';
import { outline } from '../wording/definition';
import { changeQuickSetup, useSetupForm } from './form';
import { QuickSetup } from './quick-setup';
import { SetupPage } from './seats';
import { definitionFor, rematch, startCommand, startFor } from './start';

function EditButton({ id }: { id: string }): JSX.Element {
  const shelfId = shelfIdOf(id);
  return shelfId ? (
    <LinkButton href={`${GAMES_PAGE}/copy/${shelfId}`} label="Copy and edit">
      <Copy size={18} /> Copy
    </LinkButton>
  ) : (
    <LinkButton href={`${GAMES_PAGE}/edit/${encodeURIComponent(id)}`}>
      <Pencil size={18} /> Edit
    </LinkButton>
  );
}

function GameSetup({ begin, game }: Pick<SetupProps<Own>, 'begin'> & { game: Chosen }): JSX.Element {
  const { id, definition } = game;
  const compiled = useMemo(() => readDefinition(definition), [definition]);
  return (
    <SetupPage
      title={definition.name}
      action={<EditButton id={id} />}
      id={id}
      definition={definition}
      form={useSetupForm(id)}
      onStart={(seating) => begin([startCommand(game, seating)])}
    >
      {(count) => (
        <div class="stack gap-1 leading-tight">
          <p>{outline({ ...definition, rounds: compiled.ok ? roundsFor(compiled.value, count) : null })}</p>
          {definition.about && <p>{definition.about}</p>}
          {shelfIdOf(id) && (
            <p class="text-muted">This score sheet is unofficial. The game’s rulebook has the last word.</p>
          )}
        </div>
      )}
    </SetupPage>
  );
}

function NoSuchGame(): JSX.Element {
  return (
    <Page title="No such game">
      <Card>
        <p class="text-lg">
          This game isn’t on the shelf or among your own. It may have been deleted, or be saved on another phone.
        </p>
        <LinkButton look="primary" href={ALL_GAMES}>
          All games
        </LinkButton>
        <LinkButton href={PASTE_PAGE}>Paste a link</LinkButton>
      </Card>
    </Page>
  );
}

function Addressed({ begin, variant }: Pick<SetupProps<Own>, 'begin'> & { variant: string }): JSX.Element {
  const entrants = useContext(GivenEntrants);
  const game = useLoaded(async () => {
    if (entrants) {
      const definition = (await definitionFor(entrants, variant)) ?? (await definitionOf(variant));
      return definition ? { id: variant, definition } : null;
    }
    if (!v.is(Kind, variant)) return (await gameAt(variant)) ?? null;
    // The kind can still be changed in the setup, so it moves from the address to the form.
    changeQuickSetup({ kind: variant });
    navigate(SETUP_PAGE, 'replace');
    return undefined;
  }, [variant]);
  if (game === undefined) return <></>;
  if (game === null) return <NoSuchGame />;
  if (!quickSettingsOf(game.definition)) return <GameSetup begin={begin} game={game} />;
  return <QuickSetup begin={begin} opened={game} action={!v.is(Kind, game.id) && <EditButton id={game.id} />} />;
}

function Setup({ begin, variant }: SetupProps<Own>): JSX.Element {
  if (variant) return <Addressed begin={begin} variant={variant} />;
  return <QuickSetup begin={begin} action={<LinkButton href={ALL_GAMES}>All games</LinkButton>} />;
}

export const screens: SetupScreens<Own> = { Setup, rematch, startFor, rulings: [] };
