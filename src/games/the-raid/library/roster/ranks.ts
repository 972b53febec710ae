import type { Rank } from '../../../../../machines/the-raid';
import { words } from './cells';

const anyOf = (types: string): RegExp => new RegExp(`\\b(${types.replace(/,\s+/g, '|')})\\b`);

// "Captain" and "Leader" also find the longer titles that hold them.
const LEADER = anyOf(`leader, butcher, captain, charter master, cult adept, cult alpha, demagogue, gang queen,
  forge tyrant, khatragi chieftain, master of shadows?, overboss, redemptor priest, prime, word keeper`);

const CHAMPION = anyOf(`champion, archeotek, arms ?master, augmek, deacon, death ?maiden, drill ?master, firebrand,
  forge ?boss, gang matriarch, hybrid acolyte, acolyte hybrid, nacht ?ghul, palanite sergeant, phantom, road sergeant,
  stimmer, subjugator sergeant, cutter, disciple, nakutaari watcher, underboss, witch, wytari stormcaller`);

const JUVE = anyOf(`juves?, bone ?picker, bully, greenhorn, initiate, little sister, palanite rookie, prospector digger,
  runtaani dust runner, shadow, sub ?tek, zealot, prospects?, forge ?born, neo ?tek, psy ?gheist, tarhnoki dust rider,
  wrecker, wyld runner`);

const HANGER_ON =
  anyOf(`hangers? ?on, brute handler, claim jumper, enforcer haunt, hive preacher, psychoteric thrall, spyker,
  agitator, ammo jack, apprentice clan chymist, arthromite herder, bullet merchant,
  cadaver merchant, chem dealer, cogitator core servitor, data scrivener, dome runner, fixer, flagellator,
  gang look ?out, grease monkey, heretek, narker, pit trainer, prize fighter, propagandist, proxy, rogue doc, scabber,
  shivver, slopper, tech merchant, underhive trader, whisper merchant`);

/** What a fighter's type suggests. */
export function ranksOf(type: string): Record<Rank, boolean> {
  const text = words(type);
  const champion = CHAMPION.test(text);
  const hangerOn = HANGER_ON.test(text);
  const leader = !champion && !hangerOn && LEADER.test(text);
  const specialist = anyOf('specialist').test(text);
  // A Master of Shadow is no Shadow.
  const juve = !leader && !champion && !hangerOn && JUVE.test(text);
  return { leader, champion, specialist, juve, hangerOn };
}
