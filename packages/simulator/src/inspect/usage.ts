import { addCount, groupBy, type Node, type Snapshot } from '@taintplan/model'
import type { Usage } from '../explanation.ts'
import { clusterOf } from './cluster-of.ts'

/** How full some of the Snapshot's nodes are, together. */
export function usageOf(snapshot: Snapshot, nodes: readonly Node[]): Usage {
  const cluster = clusterOf(snapshot)
  const { table, room } = cluster
  const positions = nodes.map(({ name }) => table.layout.position(name))
  const total = (resource: string) => {
    const used = room.used(resource)
    return positions.reduce((sum, position) => sum + (used[position] ?? 0), 0)
  }
  const requested = Object.fromEntries(
    [...new Set(['cpu', 'memory', 'pods', ...room.resources()])].map((name) => [name, total(name)]),
  )
  const terminating = positions.reduce((sum, position) => sum + (position < 0 ? 0 : cluster.terminatingOn(position)), 0)
  if (nodes.some(({ allocatable }) => !allocatable)) return { requested, terminating }
  const sums = new Map<string, number>()
  for (const [allocatable = {}, alike] of groupBy(nodes, (node) => node.allocatable)) {
    for (const [name, amount] of Object.entries(allocatable)) addCount(sums, name, amount * alike.length)
  }
  return { requested, terminating, allocatable: Object.fromEntries(sums) }
}
