// The app shares these figures with the relay, which Node runs as plain JavaScript.
export const RELAY_VERSION: number, FORWARD: number, LEFT: number, ADDRESS_LENGTH: number, HEADER_LENGTH: number;
export const EVERYONE: string;
