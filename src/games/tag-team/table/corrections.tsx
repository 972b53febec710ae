import { Fragment, type JSX } from 'preact';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Correction } from '../../../../machines/tag-team/corrections/correction';
import type { FighterView } from '../../../../machines/tag-team/fighters/view';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import type { Play } from '../../game';

const SIDES = [
  { value: false, label: 'Front' },
  { value: true, label: 'Back' },
];

/** Every figure on one Fighter's board, set at once. */
export function Corrections({ play, fighter }: { play: Play<TagTeam>; fighter: FighterView }): JSX.Element {
  const { place: target, name: whose, board, face, track, hp, maxHp, power, counters, tokens } = fighter;
  const correct = (correction: Correction): void => void play.submit({ type: 'correct', correction });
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
      {tokens.map(({ owner, index: token, name, now, most, twoSided, turned }) => (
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
              options={SIDES}
              value={turned.now}
              onChange={(value) => correct({ field: 'side', target: owner, token, turned: value })}
            />
          )}
        </Fragment>
      ))}
    </>
  );
}
