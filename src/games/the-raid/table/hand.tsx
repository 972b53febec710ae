import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { isSealed } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { opened } from './own-phone';
import type { SeatProps } from './props';

const Text = v.string();
/** The name that is being typed, and its card's place in the hand. */
const Typed = v.object({ card: v.number(), name: Text });

/**
 * Only behind the curtain: the cards' names. On several phones a name is sealed once it is whole, as an entry for each
 * letter would give its length away.
 */
export function Hand({ play, seat }: SeatProps): JSX.Element {
  const { phones } = play;
  const typed = useForm(play.key, `Tactics card ${seat}`, Typed);
  const mustReturn = at(play.view.surplus, seat) > 0;

  function cardAt(card: number): { name: string; salt?: string } | undefined {
    const held = at(play.secret().hands, seat)[card] ?? '';
    if (!isSealed(held)) return { name: held };
    const opening = opened(play, held, Text);
    return opening && { name: opening.value, salt: opening.salt };
  }

  function seal(): void {
    const { card, name } = typed.value ?? {};
    typed.discard();
    if (card === undefined || name === undefined || name === cardAt(card)?.name) return;
    play.submit({
      type: 'name-card',
      seat,
      card,
      ...(phones && name ? { commitment: phones.commit(seat, name) } : { name }),
    });
  }

  function type(card: number, name: string): void {
    if (typed.value && (typed.value.card !== card || !phones)) seal();
    if (phones) typed.set({ card, name });
    else play.submit({ type: 'name-card', seat, card, name });
  }

  function lay(action: 'play-card' | 'return-card', card: number): void {
    seal();
    play.submit({ type: action, seat, card, ...(action === 'play-card' && cardAt(card)) });
  }

  const sealLatest = useRef(seal);
  sealLatest.current = seal;
  useEffect(() => () => sealLatest.current(), []);

  return (
    <>
      {at(play.secret().hands, seat).map((_, card) => (
        <div key={card} class="flex gap-2">
          <TextField
            label={`Card ${card + 1}`}
            hideLabel
            placeholder={cardAt(card) ? `Name of card ${card + 1}` : 'Named on another phone'}
            value={typed.value?.card === card ? typed.value.name : (cardAt(card)?.name ?? '')}
            onInput={(name) => type(card, name)}
          />
          <Button look="tinted" aria-label={`Play card ${card + 1}`} onClick={() => lay('play-card', card)}>
            Play
          </Button>
          {mustReturn && (
            <Button aria-label={`Put back card ${card + 1}`} onClick={() => lay('return-card', card)}>
              Put back
            </Button>
          )}
        </div>
      ))}
    </>
  );
}
