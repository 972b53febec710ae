import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  BEAST_HUE,
  beastName,
  Corporation,
  CORPORATIONS,
  equipmentOf,
  Figure,
  figuresOf,
  GAME_ID,
  savedTag,
  type SavedBeast,
  type SavedTag,
} from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { navigate, route } from '../../../ui/navigation';
import { OpenQuestions } from '../../../ui/open-questions';
import { Page } from '../../../ui/page';
import { useRecords } from '../../../ui/use-records';
import { useSheets } from '../../../ui/use-sheets';
import { ImportButton } from '../../../screens/backup/import-button';
import { ExportButton } from '../../record-file';
import { FIGURES } from '../wording/names';
import { cardQuestionWords } from '../wording/questions';
import { eventWords, toolWords } from '../wording/tools';
import { BeastPage, CARDS_PAGE, TagPage, ToolPage } from './card-pages';
import { deleteCard, isAttack, savedBeasts, savedEvents, savedTags, savedTools } from './records';
import { SameNames } from './same-names';
import { byName, ToolEditor } from './tools';
import { useLibrary, type Library } from './use-library';

const KINDS = ['tag', 'beast', 'weapon', 'event'];
const GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(max(9rem,22%),100%),1fr))] gap-2';

const pageOf = (kind: string, id: string): string => `${CARDS_PAGE}/${kind}/${encodeURIComponent(id)}`;

function summary(library: Library, card: SavedTag | SavedBeast): string {
  const figures = figuresOf(card);
  const entered = Figure.options.flatMap((name) =>
    (figures[name] ?? null) === null ? [] : `${FIGURES[name]} ${figures[name]}`.replaceAll(' ', '\u00A0'),
  );
  return [...entered, ...equipmentOf(library, card).map(({ name }) => name)].join(' · ') || 'Nothing entered yet';
}

function CardLink({
  href,
  name,
  words,
  colour,
}: {
  href: string;
  name: string;
  words: string;
  colour?: number;
}): JSX.Element {
  return (
    <a
      href={href}
      class={`press grid content-start gap-1 rounded-2xl p-3 tablet:min-h-24 ${colour ? 'tile' : 'bg-surface'}`}
      style={colour ? hue(colour) : undefined}
    >
      <b class="text-xl leading-none wrap-anywhere">{name}</b> <span class="text-sm leading-tight">{words}</span>
    </a>
  );
}

/** The Events that have been pinned in a match, which offers them again. */
function Events(): JSX.Element | null {
  const events = useRecords(savedEvents);
  if (!events?.size) return null;
  return (
    <>
      <h2 class="eyebrow text-muted">Events that you have pinned</h2>
      {byName(events).map(([id, card]) => (
        <p key={id} class="snug flex items-center rounded-2xl bg-surface pl-3 leading-tight font-bold">
          <span class="min-w-0 flex-1">{eventWords(card)}</span>
          <Button
            look="quiet"
            aria-label={`Delete ${card.name}`}
            onClick={() => deleteCard(savedEvents, id, card, card.name)}
          >
            <X size={20} />
          </Button>
        </p>
      ))}
    </>
  );
}

function Index({ library }: { library: Library }): JSX.Element {
  const sheets = useSheets({ tool: (close) => <ToolEditor tools={library.tools} onClose={close} /> }, ['tool']);
  const toolLinks = (attacks: boolean): JSX.Element[] =>
    byName(library.tools)
      .filter(([id]) => isAttack(library, id) === attacks)
      .map(([id, tool]) => <CardLink key={id} href={pageOf('tool', id)} name={tool.name} words={toolWords(tool)} />);
  return (
    <Page title="TAG Raid cards" wide>
      <OpenQuestions records={savedTags} reword={cardQuestionWords(library)} />
      <OpenQuestions records={savedBeasts} reword={cardQuestionWords(library)} />
      <OpenQuestions records={savedTools} reword={cardQuestionWords(library)} />
      <OpenQuestions records={savedEvents} reword={cardQuestionWords(library)} />
      <SameNames library={library} />
      <p class="leading-tight text-muted">
        Copy the numbers from your cards once, here or when a roll asks. One player can enter a box, and send the file
        to everyone.
      </p>
      <h2 class="eyebrow text-muted">TAGs</h2>
      <div class={GRID}>
        {Corporation.options.map((id) => (
          <CardLink
            key={id}
            href={pageOf('tag', id)}
            name={CORPORATIONS[id].tag}
            words={summary(library, savedTag(library, id))}
            colour={CORPORATIONS[id].hue}
          />
        ))}
      </div>
      <h2 class="eyebrow text-muted">Tools and Weapons</h2>
      <div class={GRID}>
        {toolLinks(false)}
        <Button class="min-h-16" onClick={() => sheets.open('tool')}>
          <Plus size={18} /> New Tool
        </Button>
      </div>
      <h2 class="eyebrow text-muted">MegaBeasts and their Attacks</h2>
      <div class={GRID}>
        {byName(library.beasts).map(([id, beast]) => (
          <CardLink
            key={id}
            href={pageOf('beast', id)}
            name={beastName(beast)}
            words={summary(library, beast)}
            colour={BEAST_HUE}
          />
        ))}
        {toolLinks(true)}
        <Button class="min-h-16" onClick={() => navigate(pageOf('beast', newId()))}>
          <Plus size={18} /> New MegaBeast
        </Button>
      </div>
      <Events />
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <ExportButton what="cards" isWanted={({ game, kind }) => game === GAME_ID && KINDS.includes(kind)} />
        <ImportButton />
      </div>
      {sheets.element}
    </Page>
  );
}

/** The library at `#/tools/tag-raid/cards`, and each card's page under it. */
export function CardsPage(): JSX.Element | null {
  const library = useLibrary();
  if (!library) return null;
  const isOpen =
    (kind: string) =>
    (id: string): boolean =>
      route.value === pageOf(kind, id);
  const [corporation, tool] = [Corporation.options.find(isOpen('tag')), [...library.tools.keys()].find(isOpen('tool'))];
  const fresh = /\/beast\/(\w+)$/.exec(route.value)?.[1];
  const beast = [...library.beasts.keys()].find(isOpen('beast')) ?? fresh;
  if (corporation) return <TagPage library={library} id={corporation} />;
  if (tool) return <ToolPage library={library} id={tool} />;
  return beast ? <BeastPage library={library} id={beast} /> : <Index library={library} />;
}
