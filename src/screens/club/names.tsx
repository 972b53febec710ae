import type { JSX } from 'preact';
import * as v from 'valibot';
import { cleanName } from '../../../machines/kit/names';
import type { Club } from '../../club/club';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { TextField } from '../../ui/text-field';
import { useForm } from '../../ui/use-form';

/** Only what the player has typed, so that saving never takes back another member's renaming. */
const Names = v.partial(v.object({ club: v.string(), phone: v.string() }));

export function NamesSheet({ club, onClose }: { club: Club; onClose: () => void }): JSX.Element {
  const { value: typed = {}, set, discard } = useForm(`club ${club.id}`, 'names', Names);
  const { settings, phoneName } = club.membership.value;
  const name = settings.name?.value ?? '';

  function save(): void {
    if (cleanName(typed.club ?? name) !== name) club.set('name', cleanName(typed.club ?? name));
    club.change({ phoneName: cleanName(typed.phone ?? phoneName) });
    discard();
    onClose();
  }

  const done = (
    <Button look="primary" onClick={save}>
      Save the names
    </Button>
  );
  return (
    <Sheet title="Names" onClose={onClose} footer={done}>
      <TextField
        label="This phone’s name"
        value={typed.phone ?? phoneName}
        onInput={(phone) => set({ ...typed, phone })}
      />
      <TextField label="The club’s name" value={typed.club ?? name} onInput={(text) => set({ ...typed, club: text })} />
      <p class="text-muted">Every member sees both.</p>
    </Sheet>
  );
}
