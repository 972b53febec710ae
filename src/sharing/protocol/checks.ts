// The parts from which the schemas of messages are made.
import * as v from 'valibot';

export function matching(pattern: RegExp): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

export const hex = (bytes: number): v.GenericSchema<string> => matching(new RegExp(`^[\\da-f]{${2 * bytes}}$`));

/** 128 random bits. */
export const Secret = hex(16);
/** A phone is known by the public half of a key that it makes for a party or a club. */
export const Key = hex(32);

/** The value in a piece of JSON text, or undefined if it is anything else or doesn't fit the schema. */
export function decoded<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | undefined {
  try {
    return typeof text === 'string' ? v.parse(schema, JSON.parse(text), { abortEarly: true }) : undefined;
  } catch {
    return undefined;
  }
}
