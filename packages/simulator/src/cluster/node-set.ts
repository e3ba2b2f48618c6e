export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** Some nodes as only the words of a set that hold them, which is quicker to count within when they are few. */
export class Part {
  readonly indexes: number[]
  readonly words: number[]

  constructor(members: readonly number[]) {
    const words = new Map<number, number>()
    for (const node of members) words.set(node >> 5, (words.get(node >> 5) ?? 0) | (1 << node))
    this.indexes = [...words.keys()]
    this.words = [...words.values()]
  }
}

/**
 * Nodes by position, a bit each, so that a filter judges 32 nodes in one operation.
 * `keep`, `drop` and `join` change the set in place: `copy` one that is shared.
 */
export class NodeSet {
  readonly #words: number[]

  private constructor(words: number[]) {
    this.#words = words
  }

  static of(size: number, members: Iterable<number> = []): NodeSet {
    const set = new NodeSet(new Array<number>((size + 31) >> 5).fill(0))
    for (const member of members) set.put(member, true)
    return set
  }

  copy(): NodeSet {
    return new NodeSet(this.#words.slice())
  }

  has(node: number): boolean {
    return ((this.#words[node >> 5] ?? 0) & (1 << node)) !== 0
  }

  put(node: number, member: boolean): void {
    const word = this.#words[node >> 5] ?? 0
    this.#words[node >> 5] = member ? word | (1 << node) : word & ~(1 << node)
  }

  keep(other: NodeSet): this {
    const mine = this.#words
    const theirs = other.#words
    for (let i = 0; i < mine.length; i++) mine[i] = (mine[i] ?? 0) & (theirs[i] ?? 0)
    return this
  }

  drop(other: NodeSet): this {
    const mine = this.#words
    const theirs = other.#words
    for (let i = 0; i < mine.length; i++) mine[i] = (mine[i] ?? 0) & ~(theirs[i] ?? 0)
    return this
  }

  join(other: NodeSet): this {
    const mine = this.#words
    const theirs = other.#words
    for (let i = 0; i < mine.length; i++) mine[i] = (mine[i] ?? 0) | (theirs[i] ?? 0)
    return this
  }

  count(within: NodeSet = this): number {
    const mine = this.#words
    const theirs = within.#words
    let total = 0
    for (let i = 0; i < mine.length; i++) total += countBits((mine[i] ?? 0) & (theirs[i] ?? 0))
    return total
  }

  countIn({ indexes, words }: Part): number {
    let total = 0
    for (let i = 0; i < words.length; i++) total += countBits((this.#words[indexes[i] ?? 0] ?? 0) & (words[i] ?? 0))
    return total
  }

  meets(other: NodeSet): boolean {
    const mine = this.#words
    const theirs = other.#words
    for (let i = 0; i < mine.length; i++) if (((mine[i] ?? 0) & (theirs[i] ?? 0)) !== 0) return true
    return false
  }

  /** The nodes that are in only one of the two. The other set may be of an earlier, smaller table. */
  differences(other: NodeSet): number[] {
    return new NodeSet(this.#words.map((word, i) => word ^ (other.#words[i] ?? 0))).list()
  }

  isEmpty(): boolean {
    return !this.meets(this)
  }

  /** A copy, less the nodes of these sets. */
  without(others: readonly NodeSet[]): NodeSet {
    return others.reduce((set, other) => set.drop(other), this.copy())
  }

  /** Members in order from `start`, wrapping around. It reads no further than it must, in `barred` too. */
  list(most = this.count(), start = 0, barred: readonly NodeSet[] = []): number[] {
    const words = this.#words
    const found = new Array<number>(most)
    let size = 0
    let index = start >> 5
    // The first word is visited twice: for its bits from `start` on, and at the end for those before.
    for (let visit = 0; visit <= words.length; visit++, index++) {
      if (index >= words.length) index = 0
      let bits = words[index] ?? 0
      if (visit === 0) bits &= -1 << start
      else if (visit === words.length) bits &= ~(-1 << start)
      for (let i = 0; i < barred.length && bits !== 0; i++) bits &= ~((barred[i] as NodeSet).#words[index] ?? 0)
      while (bits !== 0) {
        const lowest = bits & ((0 - bits) | 0)
        bits ^= lowest
        found[size++] = (index << 5) + 31 - Math.clz32(lowest)
        if (size === most) return found
      }
    }
    return found.slice(0, size)
  }
}
