import { compareText, firstPassing, joinLists, type Pod, remember } from '@taintplan/model'
import type { Family, Settled } from './pod-store.ts'

const NOTHING: Settled = { pods: [], counts: [] }

/** The pods of some families in one list. An update does not look at the families that it leaves alone. */
export class PodList {
  readonly families: readonly Family[]
  pods: readonly Pod[] = []
  readonly #parts: Settled[]
  /** The lengths of the parts, which are quicker to add up from here. */
  readonly #sizes: Int32Array
  readonly #counts = new Map<string, { families: number; pods: number }>()

  /** The families are in the order of their keys. */
  constructor(families: readonly Family[]) {
    this.families = families
    this.#parts = families.map(() => NOTHING)
    this.#sizes = new Int32Array(families.length)
  }

  /** Those that are not terminating. Undefined for a workload that has no pod at all. */
  countOf(workloadId: string): number | undefined {
    const count = this.#counts.get(workloadId)
    return count?.families ? count.pods : undefined
  }

  positionOf({ key }: Family): number {
    return firstPassing(this.families, (each) => compareText(each.key, key) >= 0)
  }

  /** Settles the families at these positions, which ascend. Returns the workloads whose counts may have changed. */
  update(positions: Iterable<number>, settle: (family: Family, position: number) => Settled): string[] {
    const recounted: string[] = []
    const pieces: (readonly Pod[])[] = []
    let [next, offset] = [0, 0]
    for (const position of positions) {
      const [was = NOTHING, now] = [this.#parts[position], settle(this.families[position] as Family, position)]
      if (now === was) continue
      let start = offset
      while (next < position) start += this.#sizes[next++] ?? 0
      if (start > offset) pieces.push(this.pods.slice(offset, start))
      pieces.push(now.pods)
      next++
      offset = start + was.pods.length
      this.#parts[position] = now
      this.#sizes[position] = now.pods.length
      this.#count(was, -1, recounted)
      this.#count(now, 1, recounted)
    }
    if (pieces.length > 0) this.pods = joinLists([...pieces, this.pods.slice(offset)])
    return recounted
  }

  #count({ counts }: Settled, sign: number, recounted: string[]): void {
    for (const [id, pods] of counts) {
      const count = remember(this.#counts, id, () => ({ families: 0, pods: 0 }))
      count.families += sign
      count.pods += sign * pods
      recounted.push(id)
    }
  }
}
