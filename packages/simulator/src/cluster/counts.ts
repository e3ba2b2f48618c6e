import { addCount } from '@taintplan/model'

/** Up to this many keys, a scan is as quick as a Map, which takes three times the memory. */
const FEW_KEYS = 48

/** A count for each of some numbered things, such as nodes. Those whose count is zero are left out. */
export class Counts {
  /** Keys, each followed by its count. */
  readonly #pairs: number[] = []
  #many: Map<number, number> | undefined = undefined

  get size(): number {
    return this.#many ? this.#many.size : this.#pairs.length >> 1
  }

  #find(key: number): number {
    const pairs = this.#pairs
    for (let at = 0; at < pairs.length; at += 2) if (pairs[at] === key) return at
    return -1
  }

  get(key: number): number {
    if (this.#many) return this.#many.get(key) ?? 0
    const at = this.#find(key)
    return at < 0 ? 0 : (this.#pairs[at + 1] ?? 0)
  }

  /** Returns the new count. */
  add(key: number, delta: number): number {
    if (this.#many) return addCount(this.#many, key, delta)
    const pairs = this.#pairs
    const at = this.#find(key)
    if (at < 0) {
      if (delta !== 0 && pairs.push(key, delta) > 2 * FEW_KEYS) this.#outgrow()
      return delta
    }
    const count = (pairs[at + 1] ?? 0) + delta
    pairs[at + 1] = count
    if (count === 0) {
      pairs[at] = pairs.at(-2) ?? 0
      pairs[at + 1] = pairs.at(-1) ?? 0
      pairs.pop()
      pairs.pop()
    }
    return count
  }

  #outgrow(): void {
    const many = new Map<number, number>()
    this.forEach((count, key) => void many.set(key, count))
    this.#many = many
    this.#pairs.length = 0
  }

  /** In no particular order. */
  forEach(visit: (count: number, key: number) => void): void {
    this.#many?.forEach(visit)
    const pairs = this.#pairs
    for (let at = 0; at < pairs.length; at += 2) visit(pairs[at + 1] ?? 0, pairs[at] ?? 0)
  }
}
