import { addCount } from '@taintplan/model'
import { Counts } from './counts.ts'
import { NodeSet } from './node-set.ts'
import type { Topology } from './topology.ts'

/** For fewer nodes or domains than this, building a set or a column when asked is cheaper than keeping one. */
const MANY = 100

/** A tally summed by domain, over the eligible nodes. */
export class DomainCounts {
  readonly topology: Topology
  readonly eligible: NodeSet | undefined
  readonly counts = new Counts()
  /** How many domains have each count, which gives the lowest count without a scan. */
  #frequencies: Map<number, number> | undefined
  #crowded: { readonly limit: number; readonly nodes: NodeSet } | undefined

  constructor(topology: Topology, eligible: NodeSet | undefined) {
    this.topology = topology
    this.eligible = eligible
  }

  add(node: number, delta: number): void {
    const domain = this.topology.domainOf[node] ?? -1
    if (domain < 0 || this.eligible?.has(node) === false) return
    const now = this.counts.add(domain, delta)
    const was = now - delta
    if (this.#frequencies && was > 0) addCount(this.#frequencies, was, -1)
    if (this.#frequencies && now > 0) addCount(this.#frequencies, now, 1)
    const crowded = this.#crowded
    if (crowded && was > crowded.limit !== now > crowded.limit) {
      this.topology.mark(crowded.nodes, domain, now > crowded.limit)
    }
  }

  at(node: number): number {
    return this.counts.get(this.topology.domainOf[node] ?? -1)
  }

  /** The lowest count among this many domains, empty ones included. */
  lowest(domains: number): number {
    if (this.counts.size < domains || domains === 0) return 0
    if (this.#frequencies) return Math.min(...this.#frequencies.keys())
    const frequencies = this.counts.size < MANY ? undefined : new Map<number, number>()
    let lowest = Infinity
    this.counts.forEach((count) => {
      lowest = Math.min(lowest, count)
      if (frequencies) addCount(frequencies, count, 1)
    })
    this.#frequencies = frequencies
    return lowest
  }

  /** The nodes of the domains with more pods than this. Good until the next change. */
  over(limit: number): NodeSet {
    const { topology, counts } = this
    if (topology.hasFewDomains) {
      let bits = 0
      for (let domain = 0; domain < topology.values.length; domain++)
        if (counts.get(domain) > limit) bits |= 1 << domain
      return topology.union(bits)
    }
    if (this.#crowded?.limit === limit) return this.#crowded.nodes
    const nodes = topology.union(0).copy()
    counts.forEach((count, domain) => {
      if (count > limit) topology.mark(nodes, domain, true)
    })
    if (counts.size >= MANY) this.#crowded = { limit, nodes }
    return nodes
  }
}

const NO_VIEWS: readonly DomainCounts[] = []

/** Lent to one small tally at a time. */
const spare = { column: new Int32Array(), filled: [] as number[] }

function lendColumn(byNode: Counts, size: number): Int32Array {
  if (spare.column.length < size) spare.column = new Int32Array(size)
  const { column, filled } = spare
  while (filled.length > 0) column[filled.pop() ?? 0] = 0
  byNode.forEach((count, node) => {
    column[node] = count
    filled.push(node)
  })
  return column
}

/** How many pods of some kind each node has, kept up to date as pods come and go. */
export class Tally {
  readonly byNode = new Counts()
  /** No pod that it counts has less. */
  lowestPriority = -Infinity
  #watchers: Set<() => void> | undefined
  #views = NO_VIEWS
  #occupied: NodeSet | undefined
  #column: Int32Array | undefined

  /** For a change that will be taken back, and that watchers therefore need not hear of. */
  adjust(node: number, delta: number): void {
    const now = this.byNode.add(node, delta)
    this.#occupied?.put(node, now > 0)
    if (this.#column) this.#column[node] = now
    for (const view of this.#views) view.add(node, delta)
  }

  add(node: number, delta: number): void {
    this.adjust(node, delta)
    const watchers = this.#watchers
    this.#watchers = undefined
    if (watchers) for (const watcher of watchers) watcher()
  }

  onNextChange(watcher: () => void): void {
    this.#watchers ??= new Set()
    this.#watchers.add(watcher)
  }

  occupied(size: number): NodeSet {
    if (this.#occupied) return this.#occupied
    const nodes = NodeSet.of(size)
    this.byNode.forEach((_, node) => void nodes.put(node, true))
    this.#occupied = nodes
    return nodes
  }

  /** The nodes that share a domain with one of its pods. Good until the next change. */
  neighbourhood(topology: Topology): NodeSet {
    if (topology.largestDomain > 1 || this.byNode.size >= MANY) return this.by(topology).over(0)
    const nodes = topology.union(0).copy()
    this.byNode.forEach((_, node) => void nodes.put(node, topology.labelled.has(node)))
    return nodes
  }

  /** Its counts by position. Good until any tally is next asked. */
  column(size: number): Int32Array {
    if (this.byNode.size >= MANY) this.#column ??= lendColumn(this.byNode, size).slice()
    return this.#column ?? lendColumn(this.byNode, size)
  }

  by(topology: Topology, eligible?: NodeSet): DomainCounts {
    for (const view of this.#views) if (view.topology === topology && view.eligible === eligible) return view
    const view = new DomainCounts(topology, eligible)
    this.byNode.forEach((count, node) => void view.add(node, count))
    this.#views = this.#views.concat(view)
    return view
  }

  /** For when the nodes have changed. */
  forgetViews(): void {
    this.#views = NO_VIEWS
    this.#occupied = this.#column = undefined
  }
}
