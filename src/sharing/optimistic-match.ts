import { computed, type ReadonlySignal } from '@preact/signals';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Rules, GameTypes } from '../../machines/kit/rules';
import type { Match, Playable } from '../match/match';
import type { Timeline } from '../match/timeline';
import { newId, type Entry } from '../storage/rows';
import { authorOf, resolveConflicts, lastId, phaseOf } from './protocol/requests';
import { LIMITS, type Action, type Reason, type Request } from './protocol/messages';
import { mayEnter, seatAt } from './protocol/party';
import type { Phone } from './phone';

type Decision = Result<GameTypes['event'], GameTypes['refusal']>;

/** What a shared match's table plays through. Each tap shows at once, and goes to the host with what its player saw. */
export class OptimisticMatch implements Playable {
  readonly rules: Rules;
  readonly timeline: ReadonlySignal<Timeline> = computed(() => this.shown.timeline.peek());

  constructor(
    private readonly phone: Phone,
    private readonly now: () => number,
    /** Tells the player of a tap that is turned down before it is sent, and gives the refusal to return. */
    private readonly decline: (reason: Reason) => GameTypes['refusal'] & { readonly words?: string },
  ) {
    this.rules = phone.game.rules;
  }

  private get shown(): Match {
    const shown = this.phone.replica.shown.value;
    if (!shown) throw new Error('The match has not arrived yet');
    return shown;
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
    return this.shown.preview(command, { by: seatAt(this.phone.place.peek()) });
  }

  submit(command: GameTypes['command']): Decision {
    const tap = this.tap({ kind: 'do', command });
    if (!tap.ok) return fail(this.decline(tap.error));
    const { request, action } = tap.value;
    const longer = this.shown.fork();
    const result = longer.submit(action.kind === 'do' ? action.command : command, authorOf(request));
    if (result.ok) this.phone.enter(request, longer);
    return result;
  }

  undo(): boolean {
    return this.undoOrRedo('undo');
  }

  redo(): boolean {
    return this.undoOrRedo('redo');
  }

  private undoOrRedo(kind: 'undo' | 'redo'): boolean {
    const tap = this.tap({ kind });
    if (!tap.ok) this.decline(tap.error);
    const longer = this.shown.fork();
    if (!tap.ok || !longer[kind](authorOf(tap.value.request))) return false;
    this.phone.enter(tap.value.request, longer);
    return true;
  }

  private tap(asked: Action): Result<{ request: Request; action: Action }, Reason> {
    const { phone, shown } = this;
    const { game, replica } = phone;
    const place = phone.place.peek();
    const { obstacle } = phone.status.peek();
    if (obstacle === 'removed' || obstacle === 'unplayable') return fail({ code: 'closed' });
    if (!mayEnter(place)) return fail({ code: 'no-seat' });
    if (phone.party.waiting.length >= LIMITS.waiting) return fail({ code: 'too-many' });
    const unseen = replica.unseen(this.now());
    const moved = unseen.find(({ before, after }) => phaseOf(game, before) !== phaseOf(game, after));
    const request = {
      id: newId(),
      action: asked,
      seat: seatAt(place),
      phase: phaseOf(game, moved?.before ?? shown),
      seen: unseen[0]?.seen ?? lastId(replica.match ?? shown),
      after: lastId(shown),
    };
    const action = resolveConflicts(game, shown, request);
    return action.ok ? ok({ request, action: action.value }) : action;
  }
}
