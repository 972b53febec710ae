// The editor's controls for tracks.
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { LIMITS, namesIn } from '../../../../machines/own';
import { Chip } from '../../../ui/chip';
import { Stepper } from '../../../ui/stepper';
import { listed } from '../../../ui/words';
import { trackWords } from '../wording/definition';
import { ANY_FIGURE, FigurePick, Optional, stepper } from './choices';
import { isKept, nameOf, ownerOf, type Draft, type Item } from './draft';
import { withItem, withShared, withTrackCounted } from './edits';
import { Fold, Hint } from './fold';
import { Items, NameField, type DraftProps } from './lists';

/** The names of the lines that count a figure, other than its own. */
export function otherLinesOn(draft: Draft, id: string): string[] {
  return draft.scores
    .filter((line) => isKept(line) && line.owns !== id && namesIn(line.points).includes(id))
    .map((line) => nameOf(draft, 'scores', line));
}

export function TeamChip({
  draft,
  game,
  onChange,
  list,
  item,
}: DraftProps & { list: 'tracks' | 'fields'; item: Item<'tracks' | 'fields'> }): JSX.Element | null {
  if (game.teams === null && game.wins !== 'together' && !item.shared) return null;
  return (
    <Chip
      label="A team shares it"
      checked={item.shared}
      onChange={(on) => onChange(withShared(draft, list, item, on))}
    />
  );
}

function TrackFields({ track, ...props }: DraftProps & { track: Item<'tracks'> }): JSX.Element {
  const { draft, game, onChange } = props;
  const { id, start, held } = track;
  const set = (part: Partial<typeof track>): void => onChange(withItem(draft, 'tracks', track.key, part));
  const optional = { item: track, onChange: set };
  const others = game.tracks.filter((other) => other.id !== id && !other.held && !other.perOpponent);
  const other = others[0]?.id ?? null;
  const lines = otherLinesOn(draft, id);
  return (
    <>
      <NameField {...props} list="tracks" item={track} />
      {!held && <Stepper label="Starts at" {...ANY_FIGURE} value={start} onChange={(value) => set({ start: value })} />}
      <div class="chips">
        <Chip
          label="It counts towards the total"
          hint={lines.length > 0 ? `Either way, it is scored by ${listed(lines)}` : undefined}
          checked={ownerOf(draft, id)?.isOff === false}
          onChange={(on) => onChange(withTrackCounted(draft, track, on))}
        />
        <Optional {...optional} label="It has a floor" name="min" suggested={Math.min(0, start)}>
          {stepper('Lowest')}
        </Optional>
        <Optional {...optional} label="It has a ceiling" name="max" suggested={Math.max(10, start)}>
          {stepper('Highest')}
        </Optional>
        <Optional {...optional} label="It can put a player out" name="out" suggested={start === 0 ? 10 : 0}>
          {stepper('Out at')}
        </Optional>
      </div>
      <Fold
        title="More about this track"
        titleClass="text-tint"
        isOpen={held || !!(track.perOpponent ?? track.moves ?? track.upTo)}
      >
        <div class="chips">
          <Chip label="One player holds it at a time" checked={held} onChange={(on) => set({ held: on })} />
          <TeamChip {...props} list="tracks" item={track} />
          {!held && (
            <Optional {...optional} label="It has a counter for each opponent" name="perOpponent" suggested={1}>
              {stepper('Counters for each opponent', { min: 1, max: LIMITS.perOpponent })}
            </Optional>
          )}
          {(other ?? track.moves) && (
            <Optional
              {...optional}
              label="It also moves another track"
              name="moves"
              suggested={{ track: other ?? '', by: -1 }}
            >
              {(moves, setMoves) => (
                <>
                  <FigurePick
                    label="The track that it moves"
                    figures={others}
                    value={moves.track}
                    onChange={(to) => setMoves({ ...moves, track: to })}
                  />
                  <Stepper
                    label="Each 1 moves that by"
                    {...ANY_FIGURE}
                    value={moves.by}
                    onChange={(by) => setMoves({ ...moves, by })}
                  />
                </>
              )}
            </Optional>
          )}
          {(other ?? track.upTo) && (
            <Optional {...optional} label="It can’t rise above another track" name="upTo" suggested={other}>
              {(upTo, setUpTo) => (
                <FigurePick label="The track that it stops at" figures={others} value={upTo} onChange={setUpTo} />
              )}
            </Optional>
          )}
        </div>
        {!other && <Hint>With a second track, this one can also move that, or stop at it.</Hint>}
      </Fold>
    </>
  );
}

export function Tracks(props: DraftProps): JSX.Element {
  const { game } = props;
  return (
    <Items
      {...props}
      list="tracks"
      hint="Figures that go up and down during play, such as coins or lives."
      summary={(place) => [at(game.tracks, place).name, trackWords(game, at(game.tracks, place))]}
    >
      {(track) => <TrackFields {...props} track={track} />}
    </Items>
  );
}
