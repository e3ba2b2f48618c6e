import { compareText, type Pod, type Workload } from '@taintplan/model'
import { isServing } from '../engine/budgets.ts'
import { homeOf } from '../engine/controllers/daemon-set.ts'
import type { Keeper } from '../engine/keeper.ts'
import type { World } from '../engine/world.ts'
import type { CountsAfter, PodCounts } from '../outcome.ts'

function withNodes(counts: PodCounts, { controller }: Workload, pods: () => readonly Pod[]): PodCounts {
  if (controller.type !== 'DaemonSet') return counts
  const { placed, pending, available } = counts
  return {
    placed,
    pending,
    available,
    nodes: [...new Set(pods().flatMap((pod) => homeOf(pod) ?? []))].sort(compareText),
  }
}

/** Written out, because V8 gives each object its own hidden class when keys are added after a spread. */
export function withCertainty({ placed, pending, available, nodes }: PodCounts, certain: boolean): CountsAfter {
  return nodes ? { placed, pending, available, nodes, certain } : { placed, pending, available, certain }
}

export function countPods(workload: Workload, pods: readonly Pod[]): PodCounts {
  let placed = 0
  let pending = 0
  let available = 0
  for (const pod of pods) {
    if (pod.terminating) continue
    if (pod.nodeName === undefined) pending++
    else placed++
    if (isServing(pod)) available++
  }
  return withNodes({ placed, pending, available }, workload, () => pods.filter(({ terminating }) => !terminating))
}

/** The same as `countPods` of its pods in the Snapshot, without a look at each. */
export function countAtStart({ workload, census }: Keeper): PodCounts {
  const total = (field: 'active' | 'available') => census.revisions.reduce((sum, revision) => sum + revision[field], 0)
  const pending = census.unsettled.filter(({ terminating }) => !terminating).length
  const counts = { placed: total('active') - pending, pending, available: total('available') }
  return withNodes(counts, workload, () => census.pods.filter(({ terminating }) => !terminating))
}

export function countLives({ workload, lives, active, available }: Keeper): PodCounts {
  const pending = lives.waiting().length
  const pods = () =>
    lives
      .all()
      .filter(({ isActive }) => isActive)
      .map(({ pod }) => pod)
  return withNodes({ placed: active - pending, pending, available }, workload, pods)
}

/** By workload. */
export function podsOnFailedNodes({ failures, cluster }: World): Map<string, number> {
  const counts = new Map<string, number>()
  for (const name of failures.stages.keys()) {
    for (const { workloadId, terminating } of cluster.podsOn(cluster.table.layout.position(name)))
      if (!terminating) counts.set(workloadId, (counts.get(workloadId) ?? 0) + 1)
  }
  return counts
}
