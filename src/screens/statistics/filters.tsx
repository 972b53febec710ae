import { ChevronDown, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { findGame } from '../../games/registry';
import type { Players, SeatedMatch } from '../../players/people';
import type { Span } from '../../statistics/periods';
import { gameOf, mostPlayed, placeOf, playerFigures } from '../../statistics/plays';
import { filtered, within, type Filters } from '../../statistics/selection';
import { Button } from '../../ui/button';
import { PickSheet, type Pickable } from '../search/pick-sheet';
import { gameName, when } from '../summary-words';
import { amountOf } from './words';

type Kind = keyof Filters;

const NAMES = { game: 'Game', player: 'Player', place: 'Place' } as const;
const KINDS = ['game', 'player', 'place'] as const;

interface Props {
  filters: Filters;
  /** Every match that counts. */
  all: readonly SeatedMatch[];
  span: Span;
  players: Players;
  onChange: (filters: Partial<Filters>) => void;
}

/** Everything that was ever played, played at or named. Each has the plays that the page would count with it, the most first. */
function optionsOf(kind: Kind, { filters, all, span, players }: Props): Pickable[] {
  const matches = filtered(within(all, span), { ...filters, [kind]: '' });
  const idOf = kind === 'game' ? gameOf : placeOf;
  const volumes = kind === 'player' ? playerFigures(matches).values() : mostPlayed(matches, idOf);
  const plays = new Map([...volumes].map((each) => [each.id, each.plays]));
  const playsOf = (id: string): number => plays.get(id) ?? 0;
  const note = (id: string): string => amountOf(playsOf(id), 'play');
  const options: Pickable[] =
    kind === 'player'
      ? players.people.map(({ id, name }) => ({ id, title: name, note: () => note(id) }))
      : mostPlayed(all, idOf).map(({ id, latest }) => ({
          id,
          title: kind === 'game' ? gameName(latest) : (latest.place ?? id),
          // The date also tells games with one name apart.
          note: () => `${note(id)} · ${when(latest.startedAt)}`,
        }));
  return options.toSorted((a, b) => playsOf(b.id) - playsOf(a.id));
}

function Picker({ kind, onClose, ...props }: Props & { kind: Kind; onClose: () => void }): JSX.Element {
  const options = useMemo(() => optionsOf(kind, props), [kind, props.all]);
  return (
    <PickSheet
      title={`Choose a ${kind}`}
      label={`Search for a ${kind}`}
      options={options}
      chosen={props.filters[kind]}
      onPick={({ id }) => props.onChange({ [kind]: id })}
      onClose={onClose}
    >
      {options.length === 0 && <p class="px-1 text-muted">No finished match has a {kind} yet.</p>}
    </PickSheet>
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
