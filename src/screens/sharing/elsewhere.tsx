import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { Message } from '../message';

export function Elsewhere(): JSX.Element {
  return (
    <Message
      title="Open in another tab"
      extra={
        <Button look="primary" large onClick={() => location.reload()}>
          Play here instead
        </Button>
      }
    >
      Only one tab at a time can play this match with the other phones, and another has opened it. No tap is lost.
    </Message>
  );
}
