import { formatSelector } from '@taintplan/model'
import type { AffinityRule } from '../../cluster/holdings.ts'
import { inGroup, type PodGroup } from '../../cluster/pod-group.ts'
import type { Tally } from '../../cluster/tally.ts'
import type { Attempt, Barrier, Filter } from '../plugin.ts'
import { outside } from './nodes.ts'

function affinityBarriers(attempt: Attempt, companions: PodGroup): Barrier[] {
  const { pod, cluster } = attempt
  const tally = cluster.matching(companions)
  const views = pod.rules
    .filter(({ kind }) => kind === 'requires')
    .map(({ topologyKey }) => tally.by(cluster.table.layout.topology(topologyKey)))
  // Otherwise the first of some pods that want each other could never start.
  const isFirst = views.every(({ counts }) => counts.size === 0) && inGroup(companions, pod, cluster.namespaces)
  return views.map((view) => ({
    reason: "node(s) didn't match pod affinity rules",
    nodes: outside(attempt, isFirst ? view.topology.labelled : view.over(0)),
    eases: true,
    tally,
    topology: view.topology,
    detail: () => `it needs a pod with ${formatSelector(companions.selector)} in the same ${view.topology.key}`,
  }))
}

function repelled({ cluster }: Attempt, rule: AffinityRule, tally: Tally, isOwn: boolean): Barrier {
  const topology = cluster.table.layout.topology(rule.topologyKey)
  const detail = () => {
    const pods = `pods with ${formatSelector(rule.group.selector) || 'any labels'}`
    return isOwn
      ? `it avoids ${pods}, and one is in the same ${topology.key}`
      : `a pod in the same ${topology.key} avoids ${pods}`
  }
  const reason = isOwn
    ? "node(s) didn't match pod anti-affinity rules"
    : "node(s) didn't satisfy existing pods anti-affinity rules"
  return { reason, nodes: tally.neighbourhood(topology), resolvable: true, tally, topology, detail }
}

export const interPodAffinity: Filter = {
  name: 'InterPodAffinity',
  barriers(attempt) {
    const { pod, cluster } = attempt
    const barriers = pod.companions ? affinityBarriers(attempt, pod.companions) : []
    for (const rule of pod.rules) {
      if (rule.kind === 'forbids') barriers.push(repelled(attempt, rule, cluster.matching(rule.group), true))
    }
    for (const rule of cluster.rulesOn(pod)) {
      if (rule.kind === 'forbids') barriers.push(repelled(attempt, rule, cluster.tagged(rule.tag), false))
    }
    return barriers
  },
}
