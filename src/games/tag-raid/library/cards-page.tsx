import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  BEAST_HUE,
  beastName,
  Corporation,
  CORPORATIONS,
  figuresOf,
  GAME_ID,
  Figure,
  type SavedBeast,
  type SavedTag,
} from '../../../../machines/tag-raid/cards';
import { equipmentOf, savedTag } from '../../../../machines/tag-raid/setup';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { navigate, route } from '../../../ui/navigation';
import { Page } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import { RecordFile } from '../../record-file';
import { FIGURES } from '../wording/names';
import { toolWords } from '../wording/tools';
import { BeastPage, CARDS_PAGE, TagPage, ToolPage } from './card-pages';
import { ToolEditor } from './tool-editor';
import { byName } from './tool-list';
import { useLibrary, type Library } from './use-library';

const KINDS = ['tag', 'beast', 'weapon', 'event'];
const GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(9.5rem,100%),1fr))] gap-2';

const pageOf = (kind: string, id: string): string => `${CARDS_PAGE}/${kind}/${encodeURIComponent(id)}`;

function summary(library: Library, card: SavedTag | SavedBeast): string {
  const figures = figuresOf(card);
  const entered = Figure.options.flatMap((name) =>
    (figures[name] ?? null) === null ? [] : `${FIGURES[name]} ${figures[name]}`,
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
      class={`press grid content-start gap-1 rounded-2xl p-3 ${colour ? 'tile' : 'bg-surface'}`}
      style={colour ? hue(colour) : undefined}
    >
      <b class="text-xl leading-none wrap-anywhere">{name}</b> <span class="text-sm leading-tight">{words}</span>
    </a>
  );
}

function Index({ library }: { library: Library }): JSX.Element {
  const sheets = useSheets({ tool: (close) => <ToolEditor tools={library.tools} onClose={close} /> }, ['tool']);
  return (
    <Page title="TAG Raid cards">
      <p class="leading-tight text-muted">
        No source gives the cards’ numbers, so copy them from yours, here or when a roll asks. One player can enter a
        box, and send the file to everyone.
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
        {byName(library.tools).map(([id, tool]) => (
          <CardLink key={id} href={pageOf('tool', id)} name={tool.name} words={toolWords(tool)} />
        ))}
        <Button class="min-h-16" onClick={() => sheets.open('tool')}>
          <Plus size={18} /> New Tool
        </Button>
      </div>
      <h2 class="eyebrow text-muted">MegaBeasts</h2>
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
        <Button class="min-h-16" onClick={() => navigate(pageOf('beast', newId()))}>
          <Plus size={18} /> New MegaBeast
        </Button>
      </div>
      <RecordFile what="cards" isWanted={({ game, kind }) => game === GAME_ID && KINDS.includes(kind)} />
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
