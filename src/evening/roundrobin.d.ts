declare module 'roundrobin' {
  /** The pairs of each round. With an odd number of players, one sits out each round. */
  export default function roundRobin<T>(count: number, players: readonly T[]): [T, T][][];
}
