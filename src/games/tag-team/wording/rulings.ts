import type { Ruling } from '../../game';

export const RULINGS: Ruling[] = [
  {
    id: 'scales',
    question: 'Do Scales protect The Dragon?',
    options: [
      { value: 'none', label: 'No, they have no effect of their own' },
      { value: 'discard', label: 'Each is discarded to prevent 1 HP of loss' },
      { value: 'reduce', label: 'Each lowers an Attack by 1' },
    ],
  },
  {
    id: 'brokenBlade',
    question: 'What happens to HP loss aimed at the Broken Blade?',
    options: [
      { value: 'ignored', label: 'It is ignored' },
      { value: 'partner', label: 'It goes to the Partner' },
    ],
  },
];
