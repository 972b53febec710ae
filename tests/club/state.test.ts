// What the club's page and home say of the club.
import { describe, expect, it } from 'vitest';
import type { ServerStatus } from '../../src/club/links/server-link';
import type { Whereabouts } from '../../src/club/status';
import type { Contents } from '../../src/screens/club/holdings';
import type { Running } from '../../src/screens/club/running';
import { nextStep, stateOf } from '../../src/screens/club/state';

interface Situation {
  relay?: ServerStatus | undefined;
  standing?: string;
  members?: number;
  isLinked?: boolean;
  toReceive?: number;
  outdated?: 'here';
  failure?: Error;
}

function said(situation: Situation, ...unshared: Whereabouts[]) {
  const { relay, members = 2, isLinked, failure, ...rest } = situation;
  const everyone = ['me', 'Bo'].slice(0, members).map((key) => ({ key, name: key, isMe: key === 'me' }));
  const club = {
    status: { value: { standing: 'member', members: everyone, items: 9, toReceive: 0, ...rest } },
    reading: {},
    failure: { value: failure },
    membership: { value: {} },
    exchanges: isLinked ? [{ peer: 'Bo', theirs: new Map(), toSend: 0 }] : [],
  };
  const running = { club, isBehind: {}, relay: { value: relay && { status: relay } } } as unknown as Running;
  const state = stateOf(running, 0);
  const onlyHere = unshared.map((whereabouts) => ({ whereabouts })) as unknown as Contents['onlyHere'];
  return { ...state, step: nextStep(running, state, onlyHere)?.words };
}

describe('the state of a club', () => {
  it('is in step only if the phone can read and store what has come', () => {
    expect(said({ isLinked: true }).title).toBe('In step');
    expect(said({ isLinked: true, outdated: 'here' }).title).toBe('Not in step');
    expect(said({ isLinked: true, toReceive: 1, failure: new Error('Full') }).title).toBe('Not in step');
  });

  it.each(['club-full', 'relay-full'] as const)('names a relay that is %s, and doesn’t ask for a link', (relay) => {
    expect(said({ relay })).toMatchObject({ title: 'The relay is full', step: 'Ask the relay’s owner for more room.' });
    expect(said({ relay }, 'unsent').step).toBe('1 match exists nowhere else. See why.');
  });

  it('asks for a link only where there is another member', () => {
    expect(said({}, 'unsent').step).toContain('Link to the club');
    expect(said({ members: 1 }, 'unsent').step).toContain('See why');
  });

  it.each(['member', 'joining'])('tells a %s phone what would really bring it news', (standing) => {
    expect(said({ standing }).detail).toContain('Pair with a member');
    for (const relay of ['keeps-nothing', 'not-admitted'] as const)
      expect(said({ standing, relay }).detail).toContain('has the app open too');
    expect(said({ standing, relay: 'unreachable' }).detail).toContain('relay');
  });
});
