import type { JSX } from 'preact';
import { Page } from '../../../ui/page';

export function DicePage(): JSX.Element {
  return <Page title="Dice">{null}</Page>;
}
