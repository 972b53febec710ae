import { MapPin, NotebookPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shortened } from '../../../machines/kit/names';
import { matchDetails } from '../../match/details';
import type { LiveMatch } from '../../match/live-match';
import { loadPlayers, seated, type SeatedMatch } from '../../players/people';
import { recordRevision } from '../../storage/revisions';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { notify } from '../../ui/notices';
import { OpenQuestions, type Reword } from '../../ui/open-questions';
import { Card } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { useForm } from '../../ui/use-form';
import { useSheets } from '../../ui/use-sheets';
import { dateWords, lengthWords, titleOf, whenPlayed } from '../summary-words';
import { changedDetails, DETAILS_REFUSALS, editDetails, fieldsOf, Typed } from './details-draft';
import { DateFields, PlaceAndNoteFields } from './details-fields';

const FIELD_NAMES = new Map([
  ['date', 'date'],
  ['minutes', 'length'],
  ['place', 'place'],
  ['note', 'note'],
]);

/** A note is cut to this many characters on a button. */
const QUOTED = 400;

function optionWords(field: string, value: unknown): string {
  if (value === undefined) return 'As it was at first';
  if (typeof value === 'number') return lengthWords(value);
  if (typeof value !== 'string' || !value) return `No ${FIELD_NAMES.get(field)}`;
  if (field === 'date') return dateWords(value);
  return value.length > QUOTED ? `${shortened(value, QUOTED)}…` : value;
}

/** Words two phones' edits of one detail, for whichever of these matches it belongs to. */
export function detailsQuestionWords(matches: readonly SeatedMatch[]): Reword {
  return ({ record, path: [field = ''], options }, words) => {
    const match = matches.find(({ origin }) => origin === record);
    const name = match ? `${titleOf(match)}, ${whenPlayed(match, match.startedAt)}` : 'A match';
    const place = FIELD_NAMES.get(field);
    if (!place) return { ...words, name };
    return { name, places: [place], options: options.map(({ value }) => optionWords(field, value)) };
  };
}

interface SheetProps {
  /** The match's key, under which its saved forms are erased with it. */
  owner: string;
  match: SeatedMatch;
  onClose: () => void;
}

function DetailsSheet({ owner, match, onClose }: SheetProps): JSX.Element {
  const form = useForm(owner, 'details', Typed);
  const [isTried, setTried] = useState(false);
  const before = fieldsOf(match);
  const fields = { ...before, ...form.value };
  const changes = changedDetails(before, fields, Date.now());
  const type = (typed: Typed): void => form.set({ ...form.value, ...typed });

  function discard(): void {
    form.discard();
    onClose();
  }

  function save(): void {
    if (!changes.ok) return setTried(true);
    discard();
    if (Object.keys(changes.value).length === 0) return;
    notify('Details saved.', { label: 'Undo', run: editDetails(match.origin, changes.value) });
  }

  const footer = (
    <>
      <Problem>{isTried && !changes.ok && DETAILS_REFUSALS[changes.error]}</Problem>
      <div class="flex gap-2">
        {form.value && <Button onClick={discard}>Discard</Button>}
        <Button look="primary" large class="flex-1" onClick={save}>
          Save details
        </Button>
      </div>
    </>
  );
  return (
    <Sheet title="Match details" onClose={onClose} footer={footer}>
      <DateFields fields={fields} onChange={type} />
      <PlaceAndNoteFields fields={fields} onChange={type} />
    </Sheet>
  );
}

/** A match's place and note, the button that edits its details, and any question about them. A sample has none. */
export function MatchDetails({ live }: { live: LiveMatch }): JSX.Element | null {
  const players = useLoaded(() => loadPlayers(), [recordRevision.value]);
  const match = players && !live.sample ? seated(live.snapshot().summary, players) : undefined;
  const owner = live.match.key;
  const isUnsaved = useForm(owner, 'details', Typed).value !== undefined;
  const sheets = useSheets(
    { details: (onClose) => match && <DetailsSheet owner={owner} match={match} onClose={onClose} /> },
    ['details'],
  );
  if (!match) return null;
  const { place, note, origin } = match;
  return (
    <>
      <OpenQuestions records={matchDetails} id={origin} reword={detailsQuestionWords([match])} />
      {(place || note) && (
        <Card>
          {place && (
            <p class="flex items-center gap-2 text-lg leading-tight font-bold">
              <MapPin size={20} class="text-tint" /> <bdi class="min-w-0">{place}</bdi>
            </p>
          )}
          {note && (
            <p dir="auto" class="text-lg leading-snug whitespace-pre-wrap">
              {note}
            </p>
          )}
        </Card>
      )}
      <Button look={isUnsaved ? 'tinted' : 'plain'} onClick={() => sheets.open('details')}>
        <NotebookPen size={20} /> {isUnsaved ? 'Finish editing the details' : 'Edit date, place or note'}
      </Button>
      {sheets.element}
    </>
  );
}
