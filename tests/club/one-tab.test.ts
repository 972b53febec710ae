import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { OneTab } from '../../src/screens/club/one-tab';

afterEach(() => void vi.unstubAllGlobals());

/** Tabs that share a localStorage. One that is frozen hears of no change to it. */
function browser() {
  const values = new Map<string, string>();
  const tabs = new Set<Tab>();
  const unheard: Tab[] = [];
  /** The tab that last began the job, and so the only one whose memory is right. */
  let latest: Tab | undefined;

  class Tab extends EventTarget {
    isFrozen = false;
    readonly own: OneTab;

    constructor(public hidden: boolean) {
      super();
      this.enter();
      this.own = new OneTab('job');
      this.own.isChosen.subscribe((isChosen) => isChosen && began(this));
      tabs.add(this);
    }

    enter() {
      const tell = () => unheard.push(...[...tabs].filter((tab) => tab !== this && !tab.isFrozen));
      vi.stubGlobal('document', this);
      vi.stubGlobal('addEventListener', this.addEventListener.bind(this));
      vi.stubGlobal('localStorage', {
        getItem: (key: string) => values.get(key) ?? null,
        setItem: (key: string, value: string) => values.get(key) === value || (values.set(key, value), tell()),
        removeItem: (key: string) => values.delete(key) && tell(),
      });
    }

    fire(type: string) {
      this.enter();
      this.dispatchEvent(new Event(type));
    }
  }
  const began = (tab: Tab) => (latest = tab);
  const visible = () => [...tabs].find(({ hidden }) => !hidden);

  function hide() {
    const tab = visible();
    if (tab) tab.hidden = true;
    tab?.fire('visibilitychange');
  }
  const actions = {
    open: () => (hide(), new Tab(false)),
    openBehind: () => new Tab(true),
    show: (tab?: Tab) => tab && (hide(), (tab.hidden = tab.isFrozen = false), tab.fire('visibilitychange')),
    freeze: (tab?: Tab) => tab?.hidden && (tab.isFrozen = true),
    close(tab?: Tab) {
      if (!tab || tab.isFrozen) return;
      tabs.delete(tab);
      tab.fire('pagehide');
      tab.hidden = true;
      tab.fire('visibilitychange');
    },
  };
  function act(action: keyof typeof actions, index: number) {
    actions[action]([...tabs][index % tabs.size]);
    for (let tab; (tab = unheard.shift());) tab.fire('storage');
    const awake = [...tabs].filter(({ isFrozen }) => !isFrozen);
    const chosen = awake.filter(({ own }) => own.isChosen.value);
    expect(chosen.length).toBeLessThanOrEqual(1);
    if (awake.length === tabs.size) expect(chosen.length).toBe(Math.min(1, tabs.size));
    if (visible()) expect(chosen[0] === visible() && latest === visible()).toBe(true);
  }
  return act;
}

test('one tab has the job: the visible one, which begins it again if another has had it since', () => {
  const step = fc.tuple(fc.constantFrom('open', 'openBehind', 'show', 'show', 'freeze', 'close'), fc.nat(5));
  const law = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const act = browser();
    for (const [action, index] of steps) act(action, index);
  });
  fc.assert(law, { seed: 26, numRuns: 300 });
});
