import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { PhaseBar } from '../../../table/phase-bar';
import { useReady } from '../../../table/ready';
import { WithLog } from '../../../table/with-log';
import { BoxList } from '../result/box-list';
import { useReveal } from '../result/use-reveal';
import { Awards } from './awards';
import { playerName, seatsHere } from './own-phone';
import type { PlayProps } from './props';

const HELP = {
  text: 'The attacker scores 2 for each box carried off. The defender scores 1 for each box that the attacker neither carried off nor destroyed. What the boxes held decides the loot and some Reputation.',
  section: 'Victory',
};

/** The battle is over, and the boxes are still shut, or a free battle's points still open. */
export function Reveal({ play }: PlayProps): JSX.Element {
  const { label, run, sheet } = useReveal(play);
  const { scenario, defender } = play.view;
  // Both players of a free battle may still have points to add.
  const ready = useReady(play, { step: 'points', seats: scenario ? undefined : [], next: { label, run } });
  return (
    <>
      <WithLog play={play}>
        <div class="mx-auto grid w-full max-w-2xl flex-1 grid-cols-1 content-start gap-3 p-3 tablet:max-w-none">
          <section class="tile grid grid-cols-1 justify-items-center gap-2 rounded-3xl p-5 text-center">
            {!scenario && <Lock size={40} strokeWidth={1.5} class="short:hidden low:hidden" />}
            <h2 class="text-3xl leading-none font-bold">The battle is over</h2>
            <p class="text-lg leading-tight">
              {scenario
                ? 'Add the Victory Points that are scored at the end.'
                : !seatsHere(play).includes(defender)
                  ? `${playerName(play, defender)} reveals what each box held, on their own phone.`
                  : play.view.hasManifest
                    ? 'Check what became of each box, then open them together.'
                    : 'The defender has yet to say what each box held.'}
            </p>
          </section>
          <BoxList view={play.view} />
          <Awards play={play} />
        </div>
      </WithLog>
      <PhaseBar
        reminder={ready.reminder}
        {...(!scenario && { help: HELP, reminder: 'Undo if a box is wrong' })}
        next={ready.next}
      />
      {sheet}
      {ready.element}
    </>
  );
}
