/** Reads a key that came from the user, for whom `constructor` is an ordinary word. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Where the second list holds another object than the first. Unlike `!==`, `Object.is` reads none that is the same. */
export function differingPositions<T>(before: readonly T[], after: readonly T[]): number[] {
  const positions: number[] = []
  for (let at = 0; before !== after && at < after.length; at++)
    if (!Object.is(after[at], before[at])) positions.push(at)
  return positions
}

/** In a list where all that pass a test come last, the position of the first of them, or else the list's length. */
export function firstPassing<T>(list: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, list.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (passes(list[middle] as T)) high = middle
    else low = middle + 1
  }
  return low
}

const LISTS_AT_ONCE = 20_000

/** Like `flat`, which is many times slower. */
export function joinLists<T>(lists: readonly (readonly T[])[]): T[] {
  let joined: T[] = []
  for (let at = 0; at < lists.length; at += LISTS_AT_ONCE)
    joined = joined.concat(...lists.slice(at, at + LISTS_AT_ONCE))
  return joined
}

/** Adds to a count, and drops it at zero. Returns the new count. */
export function addCount<K>(counts: Map<K, number>, key: K, delta: number): number {
  const total = (counts.get(key) ?? 0) + delta
  if (total === 0) counts.delete(key)
  else counts.set(key, total)
  return total
}

/** Computes once for each immutable object, and forgets with it. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>()
  return (key) => {
    const known = cache.get(key)
    if (known !== undefined || cache.has(key)) return known as V
    const value = compute(key)
    cache.set(key, value)
    return value
  }
}

const setOf = memoize((list: readonly unknown[]) => new Set(list))

/** The members of a list that are in a set, found from whichever is shorter. */
export function among<T>(list: readonly T[], set: ReadonlySet<T>): T[] {
  if (list.length <= set.size) return list.filter((member) => set.has(member))
  return [...set].filter((member) => setOf(list).has(member))
}

/** Orders text the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}
