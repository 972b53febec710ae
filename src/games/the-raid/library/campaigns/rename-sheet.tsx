import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName } from '../../../../../machines/kit/names';
import { turfNamed, type Turf } from '../../../../../machines/the-raid';
import { Button } from '../../../../ui/button';
import { Problem } from '../../../../ui/problem';
import { Sheet } from '../../../../ui/sheet';
import { TextField } from '../../../../ui/text-field';
import { useForm } from '../../../../ui/use-form';
import { takenWords } from '../../wording/campaigns';

const Typed = v.string();

interface Props {
  turf: Turf;
  /** Every Turf that the campaign has or has had. */
  known: readonly Turf[];
  onRename: (name: string) => void;
  onClose: () => void;
}

/** A Turf keeps every name that it is given, so the typed one counts only when the sheet closes, in whichever way. */
export function RenameSheet({ turf, known, onRename, onClose }: Props): JSX.Element {
  const form = useForm(turf.campaignId, `rename ${turf.id}`, Typed);
  const typed = form.value ?? turf.name;
  const name = cleanName(typed);
  const other = turfNamed(known, name);
  const problem = other && other.id !== turf.id && takenWords(name, other);
  const save = useRef<() => void>(undefined);
  save.current = () => {
    form.discard();
    if (name && name !== turf.name && !problem) onRename(name);
  };
  useLayoutEffect(() => () => save.current?.(), []);
  const footer = (
    <Button large look="primary" disabled={!name || !!problem} onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Sheet title={`Rename ${turf.name}`} footer={footer} onClose={onClose}>
      <TextField label="Name of the Turf" value={typed} onInput={form.set} />
      <Problem>{problem}</Problem>
    </Sheet>
  );
}
