import type { TheRaid } from '../../../../machines/the-raid';
import type { LobbyScreens } from '../../game';
import { RULINGS } from './rulings';
import { Setup } from './setup';
import { rematch } from './start';

export const screens: LobbyScreens<TheRaid> = { Setup, rematch, rulings: RULINGS };
