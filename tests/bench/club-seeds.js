// Runs one share of the club's simulations, and prints what came of them. `club.ts` starts one for each core.
import { load } from '../support/load.js';

const [first, count] = process.argv.slice(2).map(Number);
const { simulateClubs } = await load('tests/club/simulation.ts');
process.stdout.write(JSON.stringify(await simulateClubs(first, count)), () => process.exit(0));
