import { firstPassing } from '@taintplan/model'
import type { Demand } from './demand.ts'
import type { Layout } from './layout.ts'
import type { NodeSet } from './node-set.ts'

function resized(column: Float64Array | undefined, size: number): Float64Array {
  const copy = new Float64Array(size)
  if (column) copy.set(column)
  return copy
}

function addAt(column: Float64Array, nodes: readonly number[], amount: number): void {
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i] ?? 0
    column[node] = (column[node] ?? 0) + amount
  }
}

/** The nodes with less than this free. */
interface Shortage {
  readonly amount: number
  readonly nodes: NodeSet
}

/** The position of the first shortage that is of more than this amount. */
const firstAbove = (shortages: readonly Shortage[], amount: number) =>
  firstPassing(shortages, (each) => each.amount > amount)

/** One resource, by node. */
interface Column {
  readonly capacity: Float64Array
  readonly used: Float64Array
  /** For the amounts that have been asked about, the smallest first. */
  readonly shortages: Shortage[]
}

/** Only the shortages between what was free and what is free now have changed. */
function review({ capacity, used, shortages }: Column, node: number, taken: number): void {
  const free = (capacity[node] ?? 0) - (used[node] ?? 0)
  const end = firstAbove(shortages, Math.max(free, free + taken))
  for (let i = firstAbove(shortages, Math.min(free, free + taken)); i < end; i++)
    shortages[i]?.nodes.put(node, taken > 0)
}

/** What the pods on each node have requested. */
export class Room {
  readonly scoredCpu: Float64Array
  readonly scoredMemory: Float64Array
  readonly #layout: Layout
  readonly #columns = new Map<string, Column>()

  /** Starts as a copy of `from`, whose layout may have fewer positions. */
  constructor(layout: Layout, from?: Room) {
    this.#layout = layout
    this.scoredCpu = resized(from?.scoredCpu, layout.size)
    this.scoredMemory = resized(from?.scoredMemory, layout.size)
    if (from) for (const [resource, { used }] of from.#columns) this.#addColumn(resource, used)
  }

  #addColumn(resource: string, used?: Float64Array): Column {
    const layout = this.#layout
    const column = { capacity: layout.capacity(resource), used: resized(used, layout.size), shortages: [] }
    this.#columns.set(resource, column)
    return column
  }

  #column(resource: string): Column {
    return this.#columns.get(resource) ?? this.#addColumn(resource)
  }

  resources(): string[] {
    return [...this.#columns.keys()]
  }

  used(resource: string): Float64Array {
    return this.#column(resource).used
  }

  free(resource: string, node: number): number {
    const { capacity, used } = this.#column(resource)
    return (capacity[node] ?? 0) - (used[node] ?? 0)
  }

  fits({ needs }: Demand, node: number): boolean {
    return needs.every(({ resource, amount }) => amount <= this.free(resource, node))
  }

  /** One such pod on each of the nodes. */
  add(demand: Demand, nodes: readonly number[], sign: number): void {
    for (const { resource, amount } of demand.needs) {
      const column = this.#column(resource)
      addAt(column.used, nodes, sign * amount)
      if (column.shortages.length > 0) for (const node of nodes) review(column, node, sign * amount)
    }
    addAt(this.scoredCpu, nodes, sign * demand.scoredCpu)
    addAt(this.scoredMemory, nodes, sign * demand.scoredMemory)
  }

  /** The nodes with less than this free. The set is kept up to date. */
  lacking(resource: string, amount: number): NodeSet {
    const { capacity, used, shortages } = this.#column(resource)
    const position = firstAbove(shortages, amount)
    const known = position > 0 ? shortages[position - 1] : undefined
    if (known?.amount === amount) return known.nodes
    const nodes = this.#layout.none.copy()
    for (let node = 0; node < used.length; node++)
      if (amount > (capacity[node] ?? 0) - (used[node] ?? 0)) nodes.put(node, true)
    shortages.splice(position, 0, { amount, nodes })
    return nodes
  }

  /** For each resource, the nodes without room for this. */
  lackingFor({ needs }: Demand): NodeSet[] {
    return needs.map(({ resource, amount }) => this.lacking(resource, amount))
  }
}
