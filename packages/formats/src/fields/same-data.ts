/** Deep equality of plain data, several times faster than node:util's on the small values that pods are made of. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => sameData(x, b[i]))
  }
  if (a instanceof Map && b instanceof Map) return sameData([...a], [...b])
  const left = a as Record<string, unknown>
  const right = b as Record<string, unknown>
  let keys = 0
  for (const key in left) {
    if (!sameData(left[key], right[key])) return false
    if (left[key] !== undefined) keys++
  }
  for (const key in right) if (right[key] !== undefined) keys--
  return keys === 0
}

/** Keeps the earlier of two equal values, so that caches keyed on it stay valid. */
export const reuse = <T>(earlier: T | undefined, next: T): T =>
  earlier !== undefined && sameData(earlier, next) ? earlier : next

/** Keeps the earlier list if it has the same entries. */
export function sameList<T>(earlier: readonly T[], next: readonly T[]): readonly T[] {
  if (earlier === next || earlier.length !== next.length) return next
  return next.every((item, index) => Object.is(item, earlier[index])) ? earlier : next
}

/** Keeps each earlier entry that equals the new one of its name. */
export function reuseAll<T>(earlier: readonly T[], next: readonly T[], nameOf: (item: T) => string): readonly T[] {
  let known: Map<string, T> | undefined
  const match = (item: T, index: number) => {
    const aligned = earlier[index]
    if (aligned && nameOf(aligned) === nameOf(item)) return aligned
    known ??= new Map(earlier.map((each) => [nameOf(each), each]))
    return known.get(nameOf(item))
  }
  return sameList(
    earlier,
    next.map((item, index) => reuse(match(item, index), item)),
  )
}
