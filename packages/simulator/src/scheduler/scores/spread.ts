import { HOSTNAME_LABEL } from '@taintplan/model'
import type { Spread } from '../candidate.ts'
import { eligibleNodes } from '../filters/spread.ts'
import type { Attempt, Scorer } from '../plugin.ts'
import { MAX_SCORE } from './scale.ts'

/** Marks a node that lacks one of the constraints' labels. It scores 0, and counts for nothing. */
const IGNORED = -1

/** Each of the pods on a node weighs more, the more nodes are scored. */
function addByHost({ cluster }: Attempt, spread: Spread, nodes: readonly number[], sums: Float64Array, scored: number) {
  const { layout } = cluster.table
  const { domainOf } = layout.topology(HOSTNAME_LABEL)
  const column = cluster.matching(spread.group).column(layout.size)
  const weight = Math.log(scored + 2)
  const allowance = spread.constraint.maxSkew - 1
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i] ?? 0
    const sum = sums[i] ?? 0
    const pods = column[node] ?? 0
    if (domainOf[node] !== -1 && sum !== IGNORED) sums[i] = sum + (pods * weight + allowance)
  }
}

/** Likewise by the number of domains, in which the nodes that lack the label count as one more. */
function addByDomain(attempt: Attempt, spread: Spread, nodes: readonly number[], sums: Float64Array): void {
  const topology = attempt.cluster.table.layout.topology(spread.constraint.topologyKey)
  const { counts } = attempt.cluster.matching(spread.group).by(topology, eligibleNodes(attempt, spread))
  const { domainOf } = topology
  const podsBySlot = new Array<number>(topology.values.length + 1).fill(-1)
  let domains = 0
  for (let i = 0; i < nodes.length; i++) {
    const slot = (domainOf[nodes[i] ?? 0] ?? -1) + 1
    if (podsBySlot[slot] !== -1 || sums[i] === IGNORED) continue
    podsBySlot[slot] = counts.get(slot - 1)
    domains++
  }
  const weight = Math.log(domains + 2)
  const allowance = spread.constraint.maxSkew - 1
  for (let i = 0; i < nodes.length; i++) {
    const slot = (domainOf[nodes[i] ?? 0] ?? -1) + 1
    const sum = sums[i] ?? 0
    if (slot > 0 && sum !== IGNORED) sums[i] = sum + ((podsBySlot[slot] ?? 0) * weight + allowance)
  }
}

/** The least crowded node gets 100. */
function normalize(sums: Float64Array): void {
  let least = Infinity
  let most = 0
  for (let i = 0; i < sums.length; i++) {
    const sum = Math.round(sums[i] ?? 0)
    sums[i] = sum
    if (sum !== IGNORED && sum < least) least = sum
    if (sum > most) most = sum
  }
  for (let i = 0; i < sums.length; i++) {
    const sum = sums[i] ?? 0
    if (sum === IGNORED) sums[i] = 0
    else sums[i] = most === 0 ? MAX_SCORE : Math.trunc((MAX_SCORE * (most + least - sum)) / most)
  }
}

export const podTopologySpread: Scorer = {
  name: 'PodTopologySpread',
  weight: 2,
  score(attempt, nodes, scores) {
    const { softSpread } = attempt.pod
    if (softSpread.length === 0) return false
    let scored = nodes.length
    for (const key of softSpread[0]?.requiredKeys ?? []) {
      const { unlabelled } = attempt.cluster.table.layout.topology(key)
      for (let i = 0; i < nodes.length; i++) {
        if (scores[i] === IGNORED || !unlabelled.has(nodes[i] ?? 0)) continue
        scores[i] = IGNORED
        scored--
      }
    }
    for (const spread of softSpread) {
      if (spread.constraint.topologyKey === HOSTNAME_LABEL) addByHost(attempt, spread, nodes, scores, scored)
      else addByDomain(attempt, spread, nodes, scores)
    }
    normalize(scores)
    return true
  },
}
