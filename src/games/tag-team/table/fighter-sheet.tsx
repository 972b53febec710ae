import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  cardsOf,
  SCHEMES,
  type Card,
  type CardActionKind,
  type Correction,
  type FighterView,
  type TagTeam,
} from '../../../../machines/tag-team';
import { Button, SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import type { Play } from '../../game';
import { Emblem } from '../emblem';
import { CardDetails, Folded, RuleList, SchemeDetails } from '../library/explanations';
import { actionWords } from '../wording/actions';
import { boardRules, tokenRule } from '../wording/board-text';
import { SCHEME_NAMES } from '../wording/card-actions';
import { correctionHint } from '../wording/corrections';
import { explain, unbroken } from '../wording/explain';
import { EntryList } from './entry-list';
import { MoreActions } from './hand-pad';
import { owedTrack } from './questions';

interface CorrectionsProps {
  play: Play<TagTeam>;
  fighter: FighterView;
  cards: readonly Card[];
}

/** Every figure on one Fighter's board, set at once. */
function Corrections({ play, fighter, cards }: CorrectionsProps): JSX.Element {
  const { place: target, name: whose, board, face, track, hp, maxHp, power, counters, tokens } = fighter;
  const correct = (correction: Correction): void => void play.submit({ type: 'correct', correction });
  const stepper = (
    label: string,
    value: number,
    set: (value: number) => Correction,
    max?: number,
    min?: number,
  ): JSX.Element => (
    <Stepper label={label} owner={whose} value={value} min={min} max={max} onChange={(next) => correct(set(next))} />
  );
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
      {track && stepper('HP', hp.now, (value) => ({ field: 'hp', target, value }), maxHp.now, track.floor)}
      {stepper('Power', power.now, (value) => ({ field: 'power', target, value }))}
      {counters.map(({ index: counter, name, now, min, max }) =>
        stepper(name, now, (value) => ({ field: 'counter', target, counter, value }), max, min),
      )}
      {tokens.map(({ owner, index: token, name, now, most, twoSided, sides = ['Front', 'Back'], turned, unseen }) => (
        <Fragment key={`${owner}.${token}`}>
          {stepper(`${name} tokens`, now, (value) => ({ field: 'token', target, owner, token, value }), most)}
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
          {SCHEMES.map(({ id: scheme, copies }) => {
            const revealed = fighter.schemes.filter((id) => id === scheme).length;
            const name = SCHEME_NAMES[scheme] ?? scheme;
            return stepper(name, revealed, (value) => ({ field: 'scheme', target, scheme, value }), copies);
          })}
        </Folded>
      )}
    </>
  );
}

/** What the sheet opens on. */
export type Purpose = 'add' | 'late' | 'correct';

interface Props {
  play: Play<TagTeam>;
  own: readonly Card[];
  place: number;
  purpose: Purpose;
  onTrees: () => void;
  /** Opens the steps at which the figure just corrected may have gone wrong. */
  onBackdate: () => void;
  onClose: () => void;
}

type Tab = 'add' | 'pending' | 'correct';

function Pending({ play }: { play: Play<TagTeam> }): JSX.Element {
  const { view } = play;
  if (view.pending.length === 0) return <p class="text-muted">Nothing has been entered this Turn.</p>;
  // On a player's own phone, one tap mustn't clear what the other player is entering.
  const seat = play.phones?.seat ?? undefined;
  return (
    <>
      <EntryList
        entries={view.pending.map((action) => actionWords(action, view))}
        onRemove={(index) => play.submit({ type: 'remove', index, action: at(view.pending, index) })}
      />
      <Button look="danger" onClick={() => play.submit({ type: 'clear', ...(seat !== undefined && { seat }) })}>
        {seat === undefined ? 'Clear them all' : 'Clear my Fighters’ Actions'}
      </Button>
    </>
  );
}

export function FighterSheet({ play, own, place, purpose, onTrees, onBackdate, onClose }: Props): JSX.Element {
  const { view } = play;
  const fighter = at(view.fighters, place);
  const { board } = fighter;
  const cards = cardsOf(board.id, own);
  // The list is fixed when the sheet opens, so that rows don't appear or vanish above a stepper in use.
  const [visiting] = useState(() => fighter.tokens.filter(({ owner, now }) => owner !== place && now > 0));
  const fighting = view.step === 'fight';
  const [chosen, choose] = useState<Tab>(purpose === 'correct' ? purpose : 'add');
  const tab = fighting ? chosen : 'correct';
  const tabs: { value: Tab; label: string }[] = [
    { value: 'add', label: 'Add' },
    { value: 'pending', label: `Entered (${view.pending.length})` },
    { value: 'correct', label: 'Board' },
  ];
  const [preview = 'No change so far this Turn.'] = explain(view, view.preview, [place]);
  const { event } = play.last;
  // Only a figure that play has used since can have led to other wrong figures.
  const asksWhen = event.type === 'correct' && event.correction.target === place && view.lastTurn !== null;
  // Correcting HP to 0 spends a track. Asking for the next one on that tab would move the stepper while it is in use.
  const asksTrack = fighter.facesOnOffer.length > 0 && (tab === 'add' || fighter.face.now === null);

  return (
    <Sheet
      title={fighter.name}
      icon={
        <span class="text-tint" style={hue(board.hue)}>
          <Emblem board={board} class="size-8" />
        </span>
      }
      onClose={onClose}
      footer={
        <div class="flex flex-wrap gap-2 *:flex-1" style={hue(board.hue)}>
          {asksWhen && (
            <Button look="tinted" class="px-2!" aria-haspopup="dialog" onClick={onBackdate}>
              It was wrong earlier
            </Button>
          )}
          <SubmitButton class="px-2!" onClick={onClose}>
            {asksWhen ? 'Only from now on' : 'Done'}
          </SubmitButton>
        </div>
      }
    >
      {/* The fixed heights keep buttons from moving under a run of taps. */}
      <div class="grid min-h-[27.25rem] grid-cols-1 content-start gap-3" style={hue(fighter.board.hue)}>
        {fighting && <Choice label="Show" hideLabel options={tabs} value={tab} onChange={choose} />}
        <p class="flex min-h-14 items-center rounded-xl bg-wash px-3 leading-[1.1] text-tint">
          {unbroken(tab === 'correct' ? correctionHint(view, play.last, place) : preview)}
        </p>
        {tab === 'correct' && <RuleList rules={[...boardRules(board), ...visiting.map(tokenRule)]} />}
        {fighter.hasTrees && (
          <Button look="tinted" aria-haspopup="dialog" onClick={onTrees}>
            The Trees
          </Button>
        )}
        {asksTrack && owedTrack(play, fighter)}
        {tab === 'add' && (
          <MoreActions
            view={view}
            fighter={fighter}
            startsLate={purpose === 'late'}
            onEnter={(action) => play.submit({ type: 'enter', action })}
          />
        )}
        {tab === 'pending' && <Pending play={play} />}
        {tab === 'correct' && (
          <>
            <Corrections play={play} fighter={fighter} cards={cards} />
            <Folded title="Cards">
              {cards.map((card) => (
                <CardDetails key={card.id} card={card} board={board} />
              ))}
              <SchemeDetails board={board} />
            </Folded>
          </>
        )}
      </div>
    </Sheet>
  );
}
