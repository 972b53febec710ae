import { fail, ok, type Result } from '../../machines/kit/result';

/** Stops a reading. `attempt` turns it into a Result, so it never leaves its reader. */
export class Unreadable extends Error {}

export function refuse(message: string): never {
  throw new Unreadable(message);
}

export async function attempt<T>(read: () => T | Promise<T>): Promise<Result<T, string>> {
  try {
    return ok(await read());
  } catch (error) {
    if (error instanceof Unreadable) return fail(error.message);
    throw error;
  }
}
