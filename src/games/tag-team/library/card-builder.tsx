import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName } from '../../../../machines/kit/names';
import { fail } from '../../../../machines/kit/result';
import {
  asStarting,
  CardChanges,
  checkCard,
  renamed,
  type Board,
  type Card,
  type CardAction,
} from '../../../../machines/tag-team';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { notifyDeleted } from '../../deletion-notice';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { useForm } from '../../../ui/use-form';
import { Emblem } from '../emblem';
import { CardSigns } from '../table/signs';
import { cardActionWords, defaultName, typedName } from '../wording/card-actions';
import { cardFaultWords } from '../wording/faults';
import { ActionEditor } from './action-editor';
import { EditorSheet } from './editor-sheet';
import { CardText } from './explanations';
import { Grid } from './grid';
import { ownCards } from './records';

type Offers = Record<string, CardAction>;

const COMMON: Offers = {
  Attack: { kind: 'attack', target: 'opponent' },
  Block: { kind: 'block' },
  Heal: { kind: 'heal', target: 'self' },
  Damage: { kind: 'damage', target: 'opponent' },
  Power: { kind: 'power', target: 'self' },
  Cancel: { kind: 'cancel' },
};

const RARE: Offers = {
  'Partner Attacks': { kind: 'attack', by: 'partner', target: 'opponent' },
  Deflect: { kind: 'deflect', target: 'opponent' },
  Transfer: { kind: 'transfer' },
  'Pay Power': { kind: 'pay', target: 'self' },
  'No HP loss': { kind: 'immune', target: 'self' },
  'HP to maximum': { kind: 'refill', target: 'self' },
  'Stop their Heals': { kind: 'deny-heal' },
  Redirect: { kind: 'redirect', target: 'opponent-partner', success: true },
  'No other HP change': { kind: 'shelter', target: 'opponents' },
  'Turn this card': { kind: 'turn-card' },
  'Next card twice': { kind: 'double' },
  'Remove both cards': { kind: 'remove' },
  'Knock Out': { kind: 'knock-out', target: 'self' },
  'Loss becomes a win': { kind: 'defy' },
};

/** The Actions that a board's own counters and tokens allow. */
function pieceOffers(board: Board): Offers {
  const { counters, tokens } = board;
  const actions: CardAction[] = [
    ...counters.map(({ id }): CardAction => ({ kind: 'reset', counter: id })),
    ...counters.filter(({ countsSchemes }) => countsSchemes).map((): CardAction => ({ kind: 'unleash' })),
    ...tokens.flatMap(({ id: token, holders, twoSided }): CardAction[] => {
      const target = holders === 'opponents' ? 'opponent' : 'self';
      return [
        { kind: 'give', token, target },
        { kind: 'take', token, target },
        ...(twoSided ? [{ kind: 'turn-token', token } as const] : []),
      ];
    }),
  ];
  return Object.fromEntries(
    actions.map((action) => [cardActionWords({ ...action, target: undefined }, board), action]),
  );
}

interface Props {
  board: Board;
  own: readonly Card[];
  /** The card to edit; without one, a new card is built. */
  id: string | undefined;
  /** Whether a new card begins as a Starting Card. */
  starting: boolean;
  builtAt?: Card['builtAt'];
  onSaved: (card: Card) => void;
  onClose: () => void;
}

export function CardBuilder({ board, own, id, starting, builtAt, onSaved, onClose }: Props): JSX.Element {
  const stored = own.find((each) => each.id === id);
  const [blank] = useState<Card>(() => ({
    id: newId(),
    fighter: board.id,
    name: '',
    ...asStarting(starting),
    actions: [],
  }));
  const changes = useForm(stored?.id ?? board.id, stored ? 'card' : 'new-card', CardChanges);
  const card: Card = stored
    ? { ...stored, name: typedName(stored, board), ...changes.value }
    : { ...blank, ...changes.value, ...(builtAt && { builtAt }) };
  const change = (part: Partial<Card>): void => changes.set({ ...(stored ? changes.value : card), ...part });
  const { actions } = card;
  const checked = checkCard({ ...card, name: cleanName(card.name) || defaultName(card, board) }, own);

  function remove(old: Card): void {
    ownCards.remove(old.id);
    changes.discard();
    onClose();
    notifyDeleted(`Deleted ${old.name} from your cards.`, { label: 'Restore', run: () => ownCards.put(old.id, old) });
  }

  const keys = (offers: Offers): JSX.Element[] =>
    Object.entries(offers).map(([label, action]) => (
      <Button
        key={label}
        look="tinted"
        class="gap-1! px-2!"
        aria-label={`Add ${label}`}
        onClick={() => change({ actions: [...actions, action] })}
      >
        <CardSigns actions={[action]} /> {label}
      </Button>
    ));
  const counters: Offers = Object.fromEntries(
    board.counters.map(({ id, name }) => [name, { kind: 'counter', counter: id }]),
  );

  const preview = (
    <div class="plate tablet:min-h-96">
      <div class="flex items-center gap-2.5">
        <Emblem board={board} class="size-[40px]" />
        <TextField
          hideLabel
          label="Name"
          value={card.name}
          placeholder={defaultName(card, board) || 'Name (optional)'}
          onInput={(name) => change(renamed(card, name))}
        />
      </div>
      <p class="h-[40px] text-center text-[40px] leading-none tablet:my-8">
        {actions.length > 0 ? (
          <CardSigns actions={actions} />
        ) : (
          <span class="block text-[20px] leading-[40px]">Tap each Action on the card.</span>
        )}
      </p>
      {/* The words grow with each Action, which on a phone would move the keys under them. */}
      <div class="hidden text-xl tablet:block">{actions.length > 0 && <CardText card={card} board={board} />}</div>
    </div>
  );

  return (
    <EditorSheet
      title={`${board.name}: ${stored ? 'edit' : 'new'} card`}
      colour={board.hue}
      changes={changes}
      checked={checked.ok ? checked : fail(cardFaultWords(checked.error, board))}
      saveLabel="Save card"
      records={ownCards}
      onSaved={onSaved}
      onClose={onClose}
      preview={preview}
    >
      {/* At full height from the start, so that the keys stay put as Actions are added. */}
      <div class="grid min-h-[calc(92dvh-18rem)] grid-cols-1 content-start gap-2">
        <Grid of="thirds">{keys({ ...COMMON, ...counters })}</Grid>
        <details>
          <summary class="cursor-pointer py-3 text-muted">Other Actions</summary>
          <Grid of="halves">{keys({ ...pieceOffers(board), ...RARE })}</Grid>
          <p class="py-2 text-muted">
            A card can use the counters, tokens and Schemes that are on its Fighter’s board.
          </p>
        </details>
        {actions.map((action, index) => (
          <ActionEditor
            key={index}
            board={board}
            action={action}
            onChange={(part) => change({ actions: actions.with(index, { ...action, ...part }) })}
            onRemove={() => change({ actions: actions.toSpliced(index, 1) })}
          />
        ))}
        <Toggle label="Starting Card" checked={card.starting} onChange={(on) => change(asStarting(on))} />
        <Stepper label="Copies" value={card.copies} min={1} max={9} onChange={(copies) => change({ copies })} />
        {stored && (
          <Button look="danger" onClick={() => remove(stored)}>
            Delete this card
          </Button>
        )}
      </div>
    </EditorSheet>
  );
}
