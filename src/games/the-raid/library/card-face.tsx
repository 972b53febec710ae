import type { JSX } from 'preact';
import { LISTS, type Fighter } from '../../../../machines/the-raid';
import { Statline } from '../table/statline';
import { LIST_NAMES, listOn, tallied } from '../wording/cards';
import { fighterLine } from '../wording/gangs';

/** All that a fighter's card says under their name. */
export function CardFace({ fighter }: { fighter: Fighter }): JSX.Element {
  const lists = LISTS.filter((list) => fighter[list].length > 0);
  return (
    <div class="grid grid-cols-1 gap-1.5 leading-tight">
      <p class="text-muted">{fighterLine(fighter)}</p>
      <Statline profile={fighter} class="rounded-xl border border-line py-1.5 text-[1.0625rem]" />
      {lists.map((list) => (
        <p key={list}>
          <b class="text-tint print:after:content-[':']">{LIST_NAMES[list]}</b> {tallied(listOn(fighter, list))}
        </p>
      ))}
      {fighter.note && <p class="whitespace-pre-line text-muted">{fighter.note}</p>}
    </div>
  );
}
