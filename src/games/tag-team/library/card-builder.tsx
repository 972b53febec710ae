import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { check } from '../../../../machines/kit/check';
import { NAME_LIMIT } from '../../../../machines/kit/events';
import { fail, type Result } from '../../../../machines/kit/result';
import type { Board } from '../../../../machines/tag-team/boards/board';
import { Card, type CardAction } from '../../../../machines/tag-team/cards/card';
import { CARDS } from '../../../../machines/tag-team/cards/catalogue';
import { flawWords } from '../../../match/flaw-words';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { useByName } from '../../../ui/use-records';
import { PAIR, THIRDS } from './grid';
import { CardSigns } from '../table/signs';
import { ActionEditor } from './action-editor';
import { cardActionWords } from '../wording/card-actions';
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
};

/** An unnamed card is called after its Actions, so that nobody has to type in the middle of a Fight. */
function defaultName({ actions }: Card, board: Board): string {
  const words = actions.map((action) => cardActionWords({ ...action, target: undefined }, board));
  return words.length > 2 ? `${words[0]} and ${words.length - 1} more` : words.join(', ');
}

function checked(draft: Card, board: Board, cards: readonly Card[]): Result<Card, string> {
  const name = draft.name.trim() || defaultName(draft, board).slice(0, NAME_LIMIT);
  if (!name) return fail('Add an Action, or name a card that has none.');
  const others = cards.filter(({ id, fighter }) => id !== draft.id && fighter === board.id);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    return fail(`${board.name} already has a card called ${name}. Give this one another name.`);
  }
  const { actions } = draft;
  const canSucceed = actions.some(({ kind, success }) => !success && ['attack', 'block', 'deflect'].includes(kind));
  if (!canSucceed && actions.some(({ success }) => success)) {
    return fail('Success needs an Attack, a Block or a Deflect to earn it.');
  }
  if (actions.some(({ when }) => when === 'paid') && !actions.some(({ kind }) => kind === 'pay')) {
    return fail('An Action waits for Power to be paid, so add Pay Power.');
  }
  const card = check(Card, { ...draft, name });
  return card.ok ? card : fail(flawWords(card.error));
}

interface Props {
  board: Board;
  /** The card to edit; without one, a new card is built. */
  card?: Card;
  /** Whether a new card begins as a Starting Card. */
  starting?: boolean;
  onSave: (card: Card) => void;
  onClose: () => void;
}

export function CardBuilder({ board, card, starting = false, onSave, onClose }: Props): JSX.Element {
  const own = useByName(ownCards) ?? [];
  const [draft, setDraft] = useState<Card>(
    () => card ?? { id: newId(), fighter: board.id, name: '', copies: starting ? 1 : 2, starting, actions: [] },
  );
  const [problem, setProblem] = useState('');
  const { actions } = draft;

  function change(part: Partial<Card>): void {
    setDraft({ ...draft, ...part });
    setProblem('');
  }

  function save(): void {
    const result = checked(draft, board, [...CARDS, ...own]);
    if (!result.ok) return setProblem(result.error);
    ownCards.put(draft.id, result.value);
    onSave(result.value);
  }

  function remove(kept: Card): void {
    ownCards.remove(kept.id);
    notify(`Deleted ${kept.name} from your cards.`, { label: 'Restore', run: () => ownCards.put(kept.id, kept) });
    onClose();
  }

  const keys = (offers: Offers): JSX.Element[] =>
    Object.entries(offers).map(([label, action]) => (
      <Button
        key={label}
        look="tinted"
        class="gap-1! px-1!"
        aria-label={`Add ${label}`}
        onClick={() => change({ actions: [...actions, action] })}
      >
        <CardSigns actions={[action]} /> {label}
      </Button>
    ));
  const perCounter = (kind: 'counter' | 'reset', prefix = ''): Offers =>
    Object.fromEntries(board.counters.map(({ id, name }) => [prefix + name, { kind, counter: id }]));

  return (
    <Sheet
      title={`${board.name}: ${card ? 'edit' : 'new'} card`}
      onClose={onClose}
      footer={
        <>
          <Problem>{problem}</Problem>
          <Button large look="primary" style={hue(board.hue)} onClick={save}>
            Keep this card
          </Button>
        </>
      }
    >
      {/* At full height from the start, so that the keys stay put as Actions are added. */}
      <div class="grid min-h-[calc(92dvh-10.5rem)] grid-cols-1 content-start gap-2" style={hue(board.hue)}>
        <TextField
          hideLabel
          label="Name"
          value={draft.name}
          placeholder={defaultName(draft, board) || 'Name (optional)'}
          onInput={(name) => change({ name })}
        />
        <p class="text-muted">Tap each Action on the card.</p>
        <div class={THIRDS}>{keys({ ...COMMON, ...perCounter('counter') })}</div>
        <details>
          <summary class="cursor-pointer py-3 text-muted">Other Actions</summary>
          <div class={PAIR}>{keys({ ...RARE, ...perCounter('reset', 'Reset ') })}</div>
          <p class="py-2 text-muted">For anything else, such as a token, use Adjust when the card is played.</p>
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
        <Toggle
          label="Starting Card"
          checked={draft.starting}
          onChange={(on) => change({ starting: on, copies: on ? 1 : 2 })}
        />
        {!draft.starting && (
          <Stepper label="Copies" value={draft.copies} min={1} max={9} onChange={(copies) => change({ copies })} />
        )}
        {own.some(({ id }) => id === draft.id) && card && (
          <Button look="danger" onClick={() => remove(card)}>
            Delete this card
          </Button>
        )}
      </div>
    </Sheet>
  );
}
