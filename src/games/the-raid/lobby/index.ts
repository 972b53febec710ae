import type { TheRaid } from '../../../../machines/the-raid';
import type { SetupScreens } from '../../game';
import { RULINGS } from './rulings';
import { Setup } from './setup';
import { rematch } from './start';

export const screens: SetupScreens<TheRaid> = { Setup, rematch, rulings: RULINGS };
