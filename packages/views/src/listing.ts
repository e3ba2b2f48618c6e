import { compareText, memoize, nodesByPool, shortName, type Workload } from '@taintplan/model'
import type { Scene } from './scene.ts'
import { textIndex } from './text-index.ts'
import { changedIn } from './touched.ts'

/** A part of a list, with the exact length of the whole. */
export interface Listing<T> {
  readonly items: readonly T[]
  readonly offset: number
  readonly total: number
}

/** Only the entries in the window are described. */
export function listing<T, Item>(
  all: readonly T[],
  { offset = 0, limit = 100 }: { offset?: number; limit?: number },
  describe: (entry: T) => Item,
): Listing<Item> {
  return { items: all.slice(offset, offset + limit).map(describe), offset, total: all.length }
}

/** In the order of their names. Every word of the query must be in the workload's id or short name, in any case. */
export function filteredWorkloads(
  scene: Scene,
  { query = '', difference }: { query?: string; difference?: boolean },
): readonly Workload[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean)
  if (words.length === 0) return difference ? inOrderOfNames(changedIn(scene)) : sortedWorkloads(scene)
  const { before, snapshot } = scene
  const found = words.map((word) => new Set(workloadsWith(before.workloads, word)))
  return positionsByName(before.workloads)
    .filter((position) => found.every((positions) => positions.has(position)))
    .map((position) => snapshot.workloads[position] as Workload)
    .filter((workload) => !difference || changedIn(scene).has(workload))
}

/** A task group has its application's kind, and would pass for a second copy of the pods that it makes room for. */
export const kindOf = ({ kind, controller }: Workload): string => (controller.type === 'Gang' ? 'Task group' : kind)

export const searchText = (workload: Workload): string => `${workload.id} ${shortName(workload)}`

export const workloadsWith = textIndex(searchText)

export function sum<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let total = 0
  for (const item of items) total += amountOf(item)
  return total
}

/** `node-2` comes before `node-10`. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare

export const positionsByName = memoize((workloads: readonly Workload[]) =>
  workloads
    .map((workload, position) => ({ position, id: workload.id, name: shortName(workload) }))
    .sort((a, b) => compareNames(a.name, b.name) || compareText(a.id, b.id))
    .map(({ position }) => position),
)

export function inOrderOfNames(workloads: Iterable<Workload>): Workload[] {
  const list = [...workloads]
  return positionsByName(list).map((position) => list[position] as Workload)
}

/** No plan adds or renames a workload, so the order is found once. */
export const sortedWorkloads = memoize(({ snapshot: { workloads }, before }: Scene): readonly Workload[] =>
  positionsByName(before.workloads).map((position) => workloads[position] as Workload),
)

/** Pools that have nodes come before those that are only defined. Each has its position in the Snapshot. */
export const sortedPools = memoize(({ snapshot, before }: Scene) => {
  const rank = (name: string) => Number(!nodesByPool(before.nodes).has(name))
  return snapshot.pools.map(({ name }, index) => ({ name, index })).sort((a, b) => rank(a.name) - rank(b.name))
})
