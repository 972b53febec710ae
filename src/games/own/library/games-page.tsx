import { ClipboardPaste, Download, Link, Pencil, Play, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Definition } from '../../../../machines/own';
import { ImportButton } from '../../../screens/backup/import-button';
import { newId } from '../../../storage/rows';
import { Button, LinkButton } from '../../../ui/button';
import { Empty } from '../../../ui/empty';
import { navigate, route } from '../../../ui/navigation';
import { notify } from '../../../ui/notices';
import { notifyDeleted } from '../../deletion-notice';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { offerFile, shareText } from '../../../ui/share';
import { useForm } from '../../../ui/use-form';
import { useRecords } from '../../../ui/use-records';
import { ADD_PAGE, PASTE_PAGE, setupRoute } from '../ids';
import { outline } from '../wording/definition';
import { gameQuestionWords } from '../wording/differences';
import { GAMES_PAGE, savedDefinitions } from './definitions';
import { Draft } from './draft';
import { COPY_PAGE, CopyEditor, Editor } from './editor';
import { InstalledAppNote, PastePage } from './paste-page';
import { Differences, Preview } from './preview';
import { fileOf, linkTo, readLink } from './sharing';
import { OpenQuestions } from '../../../ui/open-questions';

type Saved = ReadonlyMap<string, Definition>;

function GameCard({ id, definition }: { id: string; definition: Definition }): JSX.Element {
  const { name } = definition;
  const draft = useForm(id, 'draft', Draft);
  function remove(): void {
    savedDefinitions.remove(id);
    notifyDeleted(`Deleted ${name}. Its matches stay in History.`, {
      label: 'Undo',
      run: () => savedDefinitions.put(id, definition),
    });
  }
  return (
    <section class="plate">
      <h2 class="text-2xl leading-none font-bold">{name}</h2>
      <p class="leading-tight text-muted">{outline(definition)}</p>
      {draft.value && (
        <p class="leading-tight font-bold">It has changes that aren’t saved. Tap Edit to save or discard them.</p>
      )}
      <div role="group" aria-label={name} class="flex flex-wrap gap-1.5 *:flex-auto">
        <Button look="primary" class="basis-2/5!" onClick={() => navigate(setupRoute(id))}>
          <Play size={18} /> Play
        </Button>
        <LinkButton href={`${GAMES_PAGE}/edit/${encodeURIComponent(id)}`} class="basis-2/5!">
          <Pencil size={18} /> Edit
        </LinkButton>
        <Button onClick={() => void shareText(linkTo(id, definition))}>
          <Link size={18} /> Link
        </Button>
        <Button onClick={() => void offerFile(fileOf(id, definition), 'Exported.')}>
          <Download size={18} /> File
        </Button>
        <Button aria-label={`Delete ${name}`} onClick={remove}>
          <Trash2 size={18} />
        </Button>
      </div>
    </section>
  );
}

function GameList({ saved }: { saved: Saved }): JSX.Element {
  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <ImportButton large />
      <LinkButton large look="primary" href={`${GAMES_PAGE}/new`}>
        New game
      </LinkButton>
    </div>
  );
  const paste = (
    <LinkButton href={PASTE_PAGE}>
      <ClipboardPaste size={18} /> Paste a link
    </LinkButton>
  );
  return (
    <Page title="Your games" wide footer={footer} actions={paste}>
      <OpenQuestions records={savedDefinitions} reword={gameQuestionWords((id) => saved.get(id))} />
      {saved.size === 0 && (
        <Empty icon={<Pencil />}>
          <h2 class="text-2xl font-bold">No games yet</h2>
          <p>
            Describe a game once, with its phases, tracks and score lines. Then play it, or send it to the group as a
            link.
          </p>
        </Empty>
      )}
      <div class="split">
        {[...saved]
          .toSorted(([, a], [, b]) => a.name.localeCompare(b.name))
          .map(([id, definition]) => (
            <GameCard key={id} id={id} definition={definition} />
          ))}
      </div>
    </Page>
  );
}

/** A game that has arrived by a link or a file. Nothing is saved until the player says so. */
function Arrival({ part, saved }: { part: string; saved: Saved }): JSX.Element {
  const read = readLink(part);
  if (!read.ok) {
    return (
      <Page title="Add a game" back={GAMES_PAGE}>
        <Problem>{`${read.error} Nothing was added.`}</Problem>
      </Page>
    );
  }
  const { id = newId(), definition } = read.value;
  const present = saved.get(id);
  function add(as: string): void {
    savedDefinitions.put(as, definition);
    navigate(GAMES_PAGE, 'replace');
    if (present && as === id)
      notify(`Replaced ${present.name}.`, { label: 'Undo', run: () => savedDefinitions.put(id, present) });
  }
  const footer = (
    <div class="flex flex-wrap gap-2 *:flex-auto">
      {present && (
        <Button large onClick={() => add(newId())}>
          Keep both
        </Button>
      )}
      <Button large look="primary" onClick={() => add(id)}>
        {present ? `Replace ${present.name}` : 'Add to my games'}
      </Button>
    </div>
  );
  return (
    <Page title="Add a game" back={GAMES_PAGE} footer={footer}>
      <InstalledAppNote />
      {present && <Differences from={present} to={definition} />}
      <Preview definition={definition} />
    </Page>
  );
}

/** The players' own games, the editor, or a game that the address carries. */
export function GamesPage(): JSX.Element | null {
  const saved = useRecords(savedDefinitions);
  if (!saved) return null;
  if (route.value.startsWith(ADD_PAGE)) return <Arrival part={route.value.slice(ADD_PAGE.length)} saved={saved} />;
  if (route.value === PASTE_PAGE) return <PastePage />;
  if (route.value.startsWith(COPY_PAGE)) return <CopyEditor shelfId={route.value.slice(COPY_PAGE.length)} />;
  if (route.value === `${GAMES_PAGE}/new`) return <Editor />;
  const id = [...saved.keys()].find((each) => route.value === `${GAMES_PAGE}/edit/${encodeURIComponent(each)}`);
  return id ? <Editor id={id} saved={saved.get(id)} /> : <GameList saved={saved} />;
}
