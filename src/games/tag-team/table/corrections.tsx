import { Fragment, type JSX } from 'preact';
import {
  SCHEMES,
  type Card,
  type CardActionKind,
  type Correction,
  type FighterView,
  type TagTeam,
} from '../../../../machines/tag-team';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import type { Play } from '../../game';
import { Folded } from '../library/explanations';
import { SCHEME_NAMES } from '../wording/card-actions';

interface Props {
  play: Play<TagTeam>;
  fighter: FighterView;
  cards: readonly Card[];
}

/** Every figure on one Fighter's board, set at once. */
export function Corrections({ play, fighter, cards }: Props): JSX.Element {
  const { place: target, name: whose, board, face, track, hp, maxHp, power, counters, tokens } = fighter;
  const correct = (correction: Correction): void => void play.submit({ type: 'correct', correction });
  const cardsThat = (kind: CardActionKind): Card[] =>
    cards.filter(({ actions }) => actions.some((action) => action.kind === kind));
  return (
    <>
      {board.faces.length > 1 && face.now !== null && (
        <Choice<number>
          label={board.choosesFace ? 'Wrong track? Swap it for' : 'Side showing'}
          options={board.faces.map(({ name }, value) => ({ value, label: name }))}
          value={face.now}
          onChange={(value) => correct({ field: 'face', target, value })}
        />
      )}
      {track && (
        <Stepper
          label="HP"
          owner={whose}
          value={hp.now}
          min={track.floor}
          max={maxHp.now}
          onChange={(value) => correct({ field: 'hp', target, value })}
        />
      )}
      <Stepper
        label="Power"
        owner={whose}
        value={power.now}
        onChange={(value) => correct({ field: 'power', target, value })}
      />
      {counters.map(({ index: counter, name, now, min, max }) => (
        <Stepper
          key={counter}
          label={name}
          owner={whose}
          value={now}
          min={min}
          max={max}
          onChange={(value) => correct({ field: 'counter', target, counter, value })}
        />
      ))}
      {tokens.map(({ owner, index: token, name, now, most, twoSided, sides = ['Front', 'Back'], turned, unseen }) => (
        <Fragment key={`${owner}.${token}`}>
          <Stepper
            label={`${name} tokens`}
            owner={whose}
            value={now}
            max={most}
            onChange={(value) => correct({ field: 'token', target, owner, token, value })}
          />
          {twoSided && (
            <Choice
              label={`${name} side`}
              options={sides.map((label, back) => ({ value: back === 1, label }))}
              value={unseen ? undefined : turned.now}
              onChange={(value) => correct({ field: 'side', target: owner, token, turned: value })}
            />
          )}
        </Fragment>
      ))}
      {cardsThat('turn-card').map(({ id: card, name }) => (
        <Toggle
          key={card}
          label={`${name} is turned`}
          checked={fighter.turnedCards.includes(card)}
          onChange={(turned) => correct({ field: 'card', target, card, turned })}
        />
      ))}
      {cardsThat('double').length > 0 && (
        <Toggle
          label="The team’s next card is resolved twice"
          checked={fighter.doubles}
          onChange={(doubles) => correct({ field: 'doubles', target, doubles })}
        />
      )}
      {counters.some(({ countsSchemes }) => countsSchemes) && (
        <Folded title="Schemes already revealed">
          {SCHEMES.map(({ id: scheme, copies }) => (
            <Stepper
              key={scheme}
              label={SCHEME_NAMES[scheme] ?? scheme}
              owner={whose}
              value={fighter.schemes.filter((id) => id === scheme).length}
              max={copies}
              onChange={(value) => correct({ field: 'scheme', target, scheme, value })}
            />
          ))}
        </Folded>
      )}
    </>
  );
}
