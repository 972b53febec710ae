import { formSlot } from '../../storage/forms';
import { CLUB } from '../../ui/navigation';

export const JOIN = `${CLUB}/join`;
export const RESTORE = `${CLUB}/restore`;
export const INVITATION = `${CLUB}/invitation`;
export const CONTENTS = `${CLUB}/contents`;

/** The text of the invitation that waits for an answer. It is a saved form, so that its secret can leave the address. */
export const invitationSlot = formSlot('club', 'invitation');
