import type { JSX } from 'preact';
import { sameJson } from '../../../../machines/kit/json';
import { GAME_ID, loadShelf, readDefinition, type Definition } from '../../../../machines/own';
import { newGameIds } from '../../../plays/games';
import { newId } from '../../../storage/rows';
import { ClubMark } from '../../../screens/in-club';
import { Button, SubmitButton } from '../../../ui/button';
import { useLoaded } from '../../../ui/loading';
import { navigate } from '../../../ui/navigation';
import { notify, withdrawOffer } from '../../../ui/notices';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { useSheets } from '../../../ui/use-sheets';
import { listed } from '../../../ui/words';
import { tableSentences } from '../wording/definition';
import { faultWords } from '../wording/faults';
import { GAMES_PAGE, savedDefinitions } from './definitions';
import { BLANK, Draft, ownerOf } from './draft';
import { removedBy, withItem } from './edits';
import { OtherFields } from './figure-fields';
import { withIds } from './figure-ids';
import { finished } from './finish-draft';
import { Fold } from './fold';
import { Basics, Extras, Phases, TableRules } from './game-fields';
import type { DraftProps } from './lists';
import { resumed } from './open-draft';
import { Preview } from './preview';
import { Checks, Tiebreaks, Values, Victories } from './rule-fields';
import { Lines } from './score-fields';
import { sizeProblem } from './sharing';
import { Tracks } from './track-fields';

export const COPY_PAGE = `${GAMES_PAGE}/copy/`;

interface Props {
  /** Without them, it is a new game. */
  id?: string;
  saved?: Definition;
  /** The shelf game that a new one starts as. */
  copied?: { id: string; definition: Definition };
}

/** A card that is folded until it is wanted. */
function FoldedCard(props: Parameters<typeof Fold>[0]): JSX.Element {
  return <Fold {...props} class="rounded-3xl bg-surface px-4 py-2 open:pb-4" />;
}

function Fields(props: DraftProps): JSX.Element {
  const { draft, game } = props;
  const others = game.fields.filter(({ id }) => !ownerOf(draft, id)).map(({ name }) => name);
  return (
    <div class="stack">
      <Basics {...props} />
      <Card title="Score lines">
        <Lines {...props} />
      </Card>
      <Card title="Tracks">
        <Tracks {...props} />
      </Card>
      <Card title="Phases">
        <Phases {...props} />
      </Card>
      <Card title="Tiebreaks">
        <Tiebreaks {...props} />
      </Card>
      <FoldedCard title="Teams, ties, dealer and role" hint={tableSentences(game).join(' ')}>
        <TableRules {...props} />
      </FoldedCard>
      <FoldedCard title="Winning at once" hint={listed(game.victories.map(({ name }) => name))}>
        <Victories {...props} />
      </FoldedCard>
      <FoldedCard title="Other figures to write down" hint={listed(others)}>
        <OtherFields {...props} />
      </FoldedCard>
      <FoldedCard title="Named values, checks and notes">
        <h2 class="eyebrow text-tint">Named values</h2>
        <Values {...props} />
        <h2 class="eyebrow mt-2 text-tint">Checks</h2>
        <Checks {...props} />
        <h2 class="eyebrow mt-2 text-tint">Notes and rounds</h2>
        <Extras {...props} />
      </FoldedCard>
    </div>
  );
}

/** Nothing changes in the saved game until Save. Till then the draft waits on the device. */
export function Editor({ id, saved, copied }: Props): JSX.Element {
  const form = useForm(id ?? (copied ? `copy of ${copied.id}` : GAME_ID), 'draft', Draft);
  const original = saved ?? copied?.definition ?? BLANK;
  // A name is typed into the stored draft, whose ids follow only at the next edit of another kind. So “Haystack”, which
  // is briefly “Hay”, never takes over a formula's `hay`.
  const stored = resumed(form.value, original);
  const draft = withIds(stored, original);
  const game = finished(draft);
  const read = readDefinition(game);
  const problem = read.ok ? sizeProblem(game) : faultWords(read.error, game);
  const idFor = useLoaded(async () => (id ? newId : newGameIds()), [id]) ?? newId;
  const sheets = useSheets({
    preview: (onClose) => (
      <Sheet title="How it will play" onClose={onClose}>
        <Preview definition={game} />
      </Sheet>
    ),
  });

  function save(): void {
    withdrawOffer();
    savedDefinitions.put(id ?? idFor(game.name), game);
    form.discard();
    navigate(GAMES_PAGE, 'replace');
  }

  // A notice's Undo restores the whole draft, so it is withdrawn at the next change.
  function keep(next: Draft): void {
    withdrawOffer();
    form.set(next);
  }

  function change(next: Draft, removed?: string): void {
    keep(next);
    const gone = [...(removed ? [removed] : []), ...removedBy(draft, next)];
    const isTurned = next.wins !== draft.wins && !sameJson(next.scores, draft.scores);
    if (gone.length > 0) notify(`Removed ${listed(gone)}.`, { label: 'Undo', run: () => form.set(draft) });
    else if (isTurned)
      notify(
        `Penalties now ${next.wins === 'lowest' ? 'add points, and bonuses take them off' : 'take points off, and bonuses add them'}.`,
      );
  }

  function discard(): void {
    form.discard();
    notify('Your changes are discarded.', { label: 'Undo', run: () => form.set(stored) });
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <div class="grid grid-cols-2 gap-2">
        <Button large disabled={!read.ok} onClick={() => sheets.open('preview')}>
          Preview
        </Button>
        <SubmitButton large disabled={!!problem} onClick={save}>
          Save
        </SubmitButton>
      </div>
    </>
  );
  return (
    <Page
      title={saved ? 'Edit a game' : copied ? 'Copy a game' : 'New game'}
      back={GAMES_PAGE}
      wide
      footer={footer}
      actions={form.value && <Button onClick={discard}>Discard</Button>}
    >
      {id && saved && <ClubMark of="record" id={id} />}
      <div class="split">
        <Fields
          draft={draft}
          game={game}
          onChange={change}
          onRename={(list, key, name) => keep(withItem(stored, list, key, { name }))}
        />
        <div class="pinned">{read.ok && <Preview definition={game} />}</div>
      </div>
      {sheets.element}
    </Page>
  );
}

/** The editor on a copy of a shelf game, which is saved as a new game of the player's own. */
export function CopyEditor({ shelfId }: { shelfId: string }): JSX.Element | null {
  const shelf = useLoaded(loadShelf, []);
  if (!shelf) return null;
  const game = shelf.get(shelfId);
  if (game) return <Editor key={shelfId} copied={{ id: shelfId, definition: { ...game, name: `My ${game.name}` } }} />;
  return (
    <Page title="Copy a game" back={GAMES_PAGE}>
      <Problem>The shelf has no such game. Search for it on the home screen.</Problem>
    </Page>
  );
}
