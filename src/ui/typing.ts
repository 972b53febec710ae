// A typed number counts when its field is left, so every way out of a screen leaves the field first.
import { saving } from '../storage/queue';

export function isTextField(element: unknown): element is HTMLElement {
  return element instanceof HTMLElement && element.matches(':read-write');
}

/** False if no field had the focus. */
export function leaveField(): boolean {
  const { activeElement } = document;
  if (isTextField(activeElement)) activeElement.blur();
  return isTextField(activeElement);
}

/** Keeps what is being typed through Back, a switch to another app, and a reload, which asks while it is unsaved. */
export function guardTyping(): void {
  addEventListener('popstate', leaveField, true);
  document.addEventListener('visibilitychange', leaveField);
  addEventListener('beforeunload', (event) => {
    if (leaveField() && saving.peek()) event.preventDefault();
  });
}
