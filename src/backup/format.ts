// Apart from the writer, so that the export of last resort needs no file that an update may have taken away.
export const FORMAT = 'roundkeeper';
export const FORMAT_VERSION = 3;
