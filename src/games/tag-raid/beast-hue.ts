export const BEAST_HUE = 310;
