import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Rules, GameTypes } from '../../machines/kit/rules';
import { RUN_PAUSE, type Match, type Playable } from '../match/match';
import type { Step, Timeline } from '../match/timeline';
import { newId, type Entry } from '../storage/rows';
import type { Phone } from './phone';
import { LIMITS, type Action, type Reason, type Request } from './protocol/messages';
import { mayEnter, seatAt } from './protocol/party';
import { applyTap, lastId, phaseOf } from './protocol/requests';
import { ownLastStep, tapsOf } from './protocol/undo';
import type { Replica } from './replica';

type Decision = Result<GameTypes['event'], GameTypes['refusal']>;

const CLOSED: readonly unknown[] = ['removed', 'unplayable', 'wrong-secret'];

/** What a shared match's table plays through. Each tap shows at once, and goes to the host with what its player saw. */
export class OptimisticMatch implements Playable {
  readonly rules: Rules;
  readonly timeline: ReadonlySignal<Timeline> = computed(() => this.shown.timeline.peek());
  /** The player's own last step if later ones don't depend on it, and otherwise the last step. */
  readonly undoable: ReadonlySignal<Step> = computed(() => {
    const [{ last }, by] = [this.timeline.value, seatAt(this.phone.place.value)];
    const own = by === undefined || last.by === by ? last : ownLastStep(this.replica.game, this.shown, by);
    return own && own !== this.dependedOn.value ? own : last;
  });

  /** A step that Undo has tried and failed to take from under later ones. */
  private readonly dependedOn: Signal<Step | undefined> = signal();
  /** An entry's own time is when it was last decided, which may be long after its tap. */
  private tappedAt = -Infinity;

  constructor(
    private readonly phone: Phone,
    private readonly replica: Replica,
    private readonly now: () => number,
    /** Tells the player of a tap that is turned down before it is sent, and gives the refusal to return. */
    private readonly decline: (reason: Reason) => GameTypes['refusal'] & { readonly words?: string },
  ) {
    this.rules = replica.game.rules;
  }

  private get shown(): Match {
    const shown = this.replica.shown.value;
    if (!shown) throw new Error('The match has not arrived yet');
    return shown;
  }

  private get hasPaused(): boolean {
    return Date.now() - this.tappedAt >= RUN_PAUSE;
  }

  get key(): string {
    return this.shown.key;
  }

  get entries(): Entry[] {
    return this.shown.entries;
  }

  get state(): GameTypes['state'] {
    return this.shown.state;
  }

  record(kind: string, id: string): unknown {
    return this.shown.record(kind, id);
  }

  preview(command: GameTypes['command']): Decision {
    return this.shown.preview(command, { by: seatAt(this.phone.place.peek()), isSeparate: this.hasPaused });
  }

  submit(command: GameTypes['command']): Decision {
    const longer = this.tap({ kind: 'do', command, isSeparate: this.hasPaused });
    if (longer.ok) this.tappedAt = Date.now();
    if (longer.ok) return ok(longer.value.timeline.peek().last.event);
    return fail(longer.error.code === 'rules' ? longer.error.refusal : this.decline(longer.error));
  }

  undo(): boolean {
    return this.undoOrRedo({ kind: 'undo', entries: tapsOf(this.shown, this.undoable.peek()) });
  }

  redo(): boolean {
    return this.undoOrRedo({ kind: 'redo' });
  }

  private undoOrRedo(action: Action): boolean {
    const longer = this.tap(action);
    if (longer.ok) return true;
    if (longer.error.code === 'depended-on') this.dependedOn.value = this.undoable.peek();
    if (longer.error.code !== 'no-step') this.decline(longer.error);
    return false;
  }

  private tap(action: Action): Result<Match, Reason> {
    const { phone, replica, shown } = this;
    const { game } = replica;
    const place = phone.place.peek();
    if (CLOSED.includes(phone.status.peek().obstacle) || phone.replica !== replica) return fail({ code: 'closed' });
    if (!mayEnter(place)) return fail({ code: 'no-seat' });
    if (phone.party.waiting.length >= LIMITS.waiting) return fail({ code: 'too-many' });
    const unseen = replica.unseen(this.now());
    const moved = unseen.find(({ before, after }) => phaseOf(game, before) !== phaseOf(game, after));
    const request: Request = {
      id: newId(),
      action,
      seat: seatAt(place),
      phase: phaseOf(game, moved?.before ?? shown),
      seen: unseen[0]?.seen ?? lastId(replica.match ?? shown),
      after: lastId(shown),
    };
    // The finger was already on its way, so it was meant for a step that the player had seen.
    if (action.kind === 'undo' && unseen.length > 0 && this.undoable.peek().by !== request.seat) {
      return fail({ code: 'overtaken', by: shown.entries.at(-1)?.by });
    }
    const longer = applyTap(game, shown, request, phone.store.permission);
    if (!longer.ok) return longer;
    const isSeparate = longer.value.entries.at(-1)?.kind === 'do';
    phone.enter(action.kind === 'do' ? { ...request, action: { ...action, isSeparate } } : request, longer.value);
    return longer;
  }
}
