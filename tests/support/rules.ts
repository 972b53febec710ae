import type { Rules, GameTypes } from '../../machines/kit/rules';

export const PLAYERS = [
  { id: 'amy', name: 'Amy' },
  { id: 'zara', name: 'Zara' },
];

/** The ways in which a test drives one game's rules, with no match around them. */
export function harness<G extends GameTypes>(rules: Rules<G>) {
  /** The event goes through JSON and the schema, as a stored one does. */
  function store(state: G['state'], event: G['event']): G['state'] {
    const parsed = rules.parse(JSON.parse(JSON.stringify(event)));
    const after = parsed.ok && rules.apply(state, parsed.value);
    if (!after) throw new Error(`Could not store and apply ${event.type}`);
    return after;
  }

  function take(state: G['state'], command: G['command']): G['state'] {
    const decided = rules.decide(state, command);
    if (!decided.ok) throw new Error(`Refused ${command.type}: ${JSON.stringify(decided.error)}`);
    return store(state, decided.value);
  }

  return {
    view: (state: G['state']): G['view'] => rules.view(state),
    play: (from: G['state'], ...commands: G['command'][]): G['state'] => commands.reduce(take, from),
    replay: (events: readonly G['event'][]): G['state'] => events.reduce(store, rules.initial),
    refusal: (state: G['state'], command: G['command']): G['refusal']['code'] | undefined => {
      const decided = rules.decide(state, command);
      return decided.ok ? undefined : decided.error.code;
    },
    /** The events of those commands that the rules accept. */
    accepted: (state: G['state'], commands: readonly G['command'][]): G['event'][] =>
      commands.flatMap((command) => {
        const decided = rules.decide(state, command);
        return decided.ok ? [decided.value] : [];
      }),
  };
}
