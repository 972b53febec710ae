import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Card } from '../../../../machines/tag-team/cards/card';
import type { FighterView } from '../../../../machines/tag-team/fighters/view';
import { teamOf } from '../../../../machines/tag-team/teams';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { hue } from '../../../ui/hue';
import type { Play } from '../../game';
import { ActionIcon } from './signs';
import { useTrees } from './use-trees';
import type { Turn } from './use-turn';

const TALL = 'min-h-14!';

interface Props {
  play: Play<TagTeam>;
  seat: number;
  turn: Turn;
  card: Card | undefined;
  onTrees: (place: number) => void;
}

function TargetQuestion({ play, seat, turn, card, active }: Props & { active: number }): JSX.Element {
  return (
    <Question text="Which opponent?" detail={`HP doesn’t settle the target of ${card?.name}.`} onCancel={turn.cancel}>
      {teamOf(1 - seat).map((place) => {
        const { name, board } = at(play.view.fighters, place);
        return (
          <Key
            key={place}
            look="tinted"
            class={TALL}
            style={hue(board.hue)}
            caption={place === active ? 'Active' : 'Partner'}
            onClick={() => turn.aim(seat, place)}
          >
            {name}
          </Key>
        );
      })}
    </Question>
  );
}

interface TrackProps {
  play: Play<TagTeam>;
  fighter: FighterView;
  onLater?: () => void;
}

export function TrackQuestion({ play, fighter, onLater }: TrackProps): JSX.Element {
  const { place, board, facesOnOffer } = fighter;
  return (
    <Question text={`${board.name}: which track?`} style={hue(board.hue)} onCancel={onLater}>
      {facesOnOffer.map((face) => {
        const { name, track } = at(board.faces, face);
        return (
          <Key
            key={face}
            look="tinted"
            class={TALL}
            caption={track && `${track.max} HP`}
            aria-label={`${board.name}: put ${name} in play`}
            onClick={() => play.submit({ type: 'track', place, face })}
          >
            {name}
          </Key>
        );
      })}
    </Question>
  );
}

function TreesQuestion({
  play,
  fighter: { place, name, board },
  onTrees,
}: Props & { fighter: FighterView }): JSX.Element {
  const { leaveAsTheyAre } = useTrees(play, place);
  return (
    <Question text={`What did ${name}’s Ancient Knowledge give?`} style={hue(board.hue)}>
      <Key look="tinted" class={TALL} caption="Update the Trees" aria-haspopup="dialog" onClick={() => onTrees(place)}>
        <ActionIcon name="tree" />
      </Key>
      <Key class={TALL} caption="No change" onClick={leaveAsTheyAre} />
    </Question>
  );
}

/** What the table is waiting to hear from one seat, if anything. It takes the place of their pad. */
export function questionFor(props: Props): JSX.Element | undefined {
  const { play, seat, turn } = props;
  const { question } = turn;
  if (question?.code === 'target-needed' && question.seat === seat)
    return <TargetQuestion {...props} active={question.active} />;
  const team = teamOf(seat).map((place) => at(play.view.fighters, place));
  const learned = team.find(({ place }) => play.view.treesDue.includes(place));
  if (learned) return <TreesQuestion {...props} fighter={learned} />;
  const spent = team.find(({ facesOnOffer }) => facesOnOffer.length > 0);
  if (!spent || turn.isPutOff(seat)) return undefined;
  return <TrackQuestion play={play} fighter={spent} onLater={() => turn.putOff(seat)} />;
}
