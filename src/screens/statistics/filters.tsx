import { ChevronDown, Search, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { findGame } from '../../games/registry';
import type { Players, SeatedMatch } from '../../players/people';
import type { Span } from '../../statistics/periods';
import { gameOf, mostPlayed, placeOf, playerFigures } from '../../statistics/plays';
import { filtered, within, type Filters } from '../../statistics/selection';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { search } from '../search/matching';
import { titleOf, when } from '../summary-words';
import { amount, amountOf } from './words';

type Kind = keyof Filters;

const NAMES = { game: 'Game', player: 'Player', place: 'Place' } as const;
const KINDS = ['game', 'player', 'place'] as const;
/** A longer list is cut here, and its search finds the rest. */
const MOST_LISTED = 40;

/** A game goes by the name in its latest match. A rulebook game's match may have a title of its own, such as a scenario's. */
export function gameName(latest: Summary): string {
  return latest.variant ? titleOf(latest) : (findGame(latest.game)?.title ?? latest.game);
}

interface Props {
  filters: Filters;
  /** Every match that counts. */
  all: readonly SeatedMatch[];
  span: Span;
  players: Players;
  onChange: (filters: Partial<Filters>) => void;
}

interface Option {
  readonly id: string;
  readonly title: string;
  /** How many plays the page would count with it. */
  readonly plays: number;
  readonly latest?: number;
}

/** Everything that was ever played, played at or named, with what has the most plays under the other filters first. */
function optionsOf(kind: Kind, { filters, all, span, players }: Props): Option[] {
  const matches = filtered(within(all, span), { ...filters, [kind]: '' });
  if (kind === 'player') {
    const figures = playerFigures(matches);
    return players.people.map(({ id, name }) => ({ id, title: name, plays: figures.get(id)?.plays ?? 0 }));
  }
  const idOf = kind === 'game' ? gameOf : placeOf;
  const plays = new Map(mostPlayed(matches, idOf).map((group) => [group.id, group.plays]));
  return mostPlayed(all, idOf).map(({ id, latest }) => ({
    id,
    title: kind === 'game' ? gameName(latest) : (latest.place ?? id),
    plays: plays.get(id) ?? 0,
    latest: latest.startedAt,
  }));
}

function Picker({ kind, onClose, ...props }: Props & { kind: Kind; onClose: () => void }): JSX.Element {
  const [query, setQuery] = useState('');
  const options = useMemo(() => optionsOf(kind, props).toSorted((a, b) => b.plays - a.plays), [kind, props.all]);
  const found = search(options, query);
  function pick(id: string): void {
    onClose();
    props.onChange({ [kind]: id });
  }

  const toolbar = (
    <div class="relative flex flex-1 items-center">
      <Search size={20} class="pointer-events-none absolute left-[14px] text-muted" />
      <input
        type="search"
        dir="auto"
        aria-label={`Search ${kind}s`}
        placeholder={`Search ${kind}s`}
        autocomplete="off"
        class="field search-field"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && query && found[0] && pick(found[0].id)}
      />
    </div>
  );
  return (
    <Sheet title={`Choose a ${kind}`} toolbar={toolbar} onClose={onClose}>
      <ul class="px-2">
        {found.slice(0, MOST_LISTED).map(({ id, title, plays, latest }, index) => (
          <li key={id}>
            <button
              type="button"
              // Were the search focused, the keyboard would cover a list that is often short.
              autofocus={index === 0}
              class="press flex min-h-12 w-full items-center justify-between gap-3 rounded-xl px-2 py-1 text-left"
              onClick={() => pick(id)}
            >
              <span class="min-w-0">
                <bdi class="text-lg leading-tight font-bold">{title}</bdi>{' '}
                {latest !== undefined && found.some((other) => other.id !== id && other.title === title) && (
                  <span class="block text-sm text-muted">Last played: {when(latest)}</span>
                )}
              </span>{' '}
              <span class="flex-none text-muted">{amountOf(plays, 'play')}</span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" class="p-4 text-center text-muted">
        {found.length > MOST_LISTED && `Search to find the other ${amount(found.length - MOST_LISTED)}.`}
        {found.length === 0 && (query ? `No ${kind} has such a name.` : `No finished match has a ${kind} yet.`)}
      </p>
    </Sheet>
  );
}

export function FilterBar(props: Props): JSX.Element {
  const { filters, all, players, onChange } = props;
  const [open, setOpen] = useState<Kind>();
  function nameOf(kind: Kind, id: string): string | undefined {
    if (kind === 'player') return players.byId.get(id)?.name;
    const latest = all.find((match) => (kind === 'game' ? gameOf : placeOf)(match) === id);
    if (kind === 'place') return latest?.place ?? id;
    return latest ? gameName(latest) : findGame(id)?.title;
  }

  return (
    <div class="flex flex-wrap gap-1.5">
      {KINDS.map((kind) => {
        const name = filters[kind] && (nameOf(kind, filters[kind]) ?? `Unknown ${kind}`);
        return (
          <div key={kind} class={`flex min-w-0 rounded-xl ${name ? 'flex-[9_8.5rem] bg-accent' : 'flex-auto'}`}>
            <Button
              look={name ? 'primary' : 'plain'}
              aria-label={name ? `${NAMES[kind]}: ${name}` : undefined}
              aria-haspopup="dialog"
              class={`flex-1 justify-between! ${name ? 'pr-0' : ''}`}
              onClick={() => setOpen(kind)}
            >
              <bdi class="truncate">{name || NAMES[kind]}</bdi> {!name && <ChevronDown size={18} />}
            </Button>
            {name && (
              <Button
                look="primary"
                aria-label={`All ${kind}s`}
                class="flex-none"
                onClick={() => onChange({ [kind]: '' })}
              >
                <X size={18} />
              </Button>
            )}
          </div>
        );
      })}
      {open && <Picker {...props} kind={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
