import { remember } from '@taintplan/model'
import type { NodeSet } from '../cluster/node-set.ts'
import { NEIGHBOUR_FILTERS } from './filters/index.ts'
import type { Attempt, Barrier } from './plugin.ts'
import { SCORERS } from './scores/index.ts'

/** The nodes that would take the pod if they were empty and unlimited. The set must not be changed. */
export function openNodes({ pod, access, cluster, only }: Attempt): NodeSet {
  const { layout } = cluster.table
  if (pod.volumes.rejection || (only !== undefined && !access.open.has(only))) return layout.none
  if (only === undefined) return access.open
  const nodes = layout.none.copy()
  nodes.put(only, true)
  return nodes
}

/** The sets of nodes that other pods shut to this one. */
export function barredNodes(attempt: Attempt): NodeSet[] {
  const barred = attempt.cluster.room.lackingFor(attempt.pod.demand)
  for (const filter of NEIGHBOUR_FILTERS) for (const { nodes } of filter.barriers(attempt)) barred.push(nodes)
  return barred
}

export const feasibleNodes = (attempt: Attempt): NodeSet => openNodes(attempt).without(barredNodes(attempt))

export function neighbourBarriers(attempt: Attempt, filters = NEIGHBOUR_FILTERS): Barrier[] {
  const barriers: Barrier[] = []
  for (const filter of filters) for (const barrier of filter.barriers(attempt)) barriers.push(barrier)
  return barriers
}

/** Weighted, by plugin, for each of the nodes. */
export function scoreNodes(attempt: Attempt, nodes: readonly number[]): Record<string, number>[] {
  const columns = SCORERS.flatMap(({ name, weight, score }) => {
    const scores = new Float64Array(nodes.length)
    return score(attempt, nodes, scores) ? [{ name, weight, scores }] : []
  })
  return nodes.map((_, i) =>
    Object.fromEntries(columns.map(({ name, weight, scores }) => [name, weight * (scores[i] ?? 0)])),
  )
}

/** By length. Making these for each pod would cost more than scoring it. */
const scratch = new Map<number, { scores: Float64Array; totals: Float64Array }>()

function addWeighted(totals: Float64Array, scores: Float64Array, weight: number): void {
  for (let i = 0; i < totals.length; i++) totals[i] = (totals[i] ?? 0) + weight * (scores[i] ?? 0)
}

/** The top score. Where the scheduler would toss a coin, the node with the fewest pods, and then the first. */
export function bestNode(attempt: Attempt, nodes: readonly number[]): number | undefined {
  const { length } = nodes
  if (length < 2) return nodes[0]
  const { scores, totals } = remember(scratch, length, () => ({
    scores: new Float64Array(length),
    totals: new Float64Array(length),
  }))
  totals.fill(0)
  for (const { weight, score } of SCORERS)
    if (score(attempt, nodes, scores.fill(0))) addWeighted(totals, scores, weight)
  const pods = attempt.cluster.room.used('pods')
  let best = 0
  for (let i = 1; i < length; i++) {
    const lead = (totals[i] ?? 0) - (totals[best] ?? 0)
    if (lead > 0 || (lead === 0 && (pods[nodes[i] ?? 0] ?? 0) < (pods[nodes[best] ?? 0] ?? 0))) best = i
  }
  return nodes[best]
}
