import { ChevronLeft, Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RollView } from '../../../../../machines/tag-raid/dice/view';
import { Button } from '../../../../ui/button';
import { roll as rollDie } from '../../../../ui/chance';
import { announce } from '../../../../ui/notices';
import { handfulWords, strikeWords } from '../../wording/dice';
import { Tray, type Row } from './tray';
import type { Roll } from './use-roll';

/** The last button of a roll. */
export interface Finish {
  readonly label: string;
  readonly run: () => void;
}

interface Props {
  view: RollView;
  roll: Roll;
}

function rowsOf({ step, handfuls, strikes }: RollView): Row[] {
  return step === 'saving'
    ? strikes.map((strike) => ({ party: strike.to, slots: strike.slots, ...strikeWords(strike) }))
    : handfuls.map((handful) => ({
        party: handful.from,
        slots: handful.slots,
        againstThreat: handful.to.card.kind === 'beast',
        ...handfulWords(handful),
      }));
}

function enter({ view, roll }: Props, faces: Record<string, number>): void {
  roll.send({ type: view.step === 'saving' ? 'saves' : 'dice', faces });
}

/** The second and third steps: the dice, then the Saving Rolls. */
export function Rolling(props: Props): JSX.Element {
  const { step, empty } = props.view;
  const rows = rowsOf(props.view);
  const results = rows.flatMap(({ result }) => result ?? []);
  const said = empty.length === 0 ? `${results.join('. ') || 'Nothing happens'}.` : '';
  useEffect(() => {
    if (said) announce(said);
  }, [said]);
  return (
    <>
      <Tray key={step} rows={rows} next={empty[0]} onRoll={(slot, face) => enter(props, { [slot]: face })} />
      {empty.length === 0 && results.length === 0 && <p class="text-center text-xl font-bold">Nothing happens</p>}
    </>
  );
}

export function RollingKeys({ finish, ...props }: Props & { finish: Finish }): JSX.Element {
  const { view, roll } = props;
  const rest = {
    label: 'Roll for me',
    run: () => enter(props, Object.fromEntries(view.empty.map((slot) => [slot, rollDie(20)]))),
  };
  const saves = { label: 'Make the Saving Rolls', run: () => roll.send({ type: 'make-saves' }) };
  const next = view.empty.length > 0 ? rest : view.savesDue ? saves : finish;
  return (
    <div class="flex gap-2">
      <Button
        large
        aria-label="Previous step"
        onClick={() => roll.send({ type: view.step === 'saving' ? 'back' : 'revise' })}
      >
        <ChevronLeft />
      </Button>
      <Button large look="primary" class="flex-1" onClick={next.run}>
        {next === rest && <Dices />}
        {next.label}
      </Button>
    </div>
  );
}
