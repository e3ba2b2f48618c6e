import type { Pod } from '@taintplan/model'
import { priorityOf } from '../cluster/tenants.ts'
import { type Attempt, attemptOf } from '../scheduler/plugin.ts'
import { choosePreemption, type Preemption } from '../scheduler/preemption.ts'
import { sampleFor } from '../scheduler/sample.ts'
import { bestNode } from '../scheduler/schedule.ts'
import type { Life } from './life.ts'
import { bindPod, deletePod, reserve, unreserve } from './lifecycle.ts'
import type { World } from './world.ts'

export function attemptFor({ candidate, keeper, revision, pod }: Life, cluster = keeper.world.cluster): Attempt {
  const only = pod.daemonNode === undefined ? undefined : cluster.table.layout.position(pod.daemonNode)
  return attemptOf(candidate ?? keeper.candidateOf(revision), cluster, only)
}

export function chooseNode({ sampler }: World, attempt: Attempt): number | undefined {
  // The kubelet refuses such a pod under NoExecute, but only after it has been bound.
  if (attempt.pod.nodeName !== undefined && attempt.access.wanted.meets(attempt.access.taints.expelled)) {
    return attempt.access.wanted.list(1)[0]
  }
  return bestNode(attempt, sampleFor(attempt, sampler))
}

/** A pod whose earlier victims are still ending does not look for more. */
function awaitsVictims({ cluster }: World, pod: Pod): boolean {
  const node = cluster.table.layout.position(pod.nominatedNode)
  return node >= 0 && cluster.podsOn(node).some((other) => other.terminating && priorityOf(other) < priorityOf(pod))
}

export function findPreemption(life: Life, attempt: Attempt): Preemption | undefined {
  const { world } = life.keeper
  if (!world.evicts || attempt.pod.nodeName !== undefined || awaitsVictims(world, life.pod)) return undefined
  return choosePreemption(attempt, world.sampler, (pod) => world.budgets.covering(pod))
}

function preempt(life: Life, { node, victims }: Preemption): void {
  const { world } = life.keeper
  let wait = 0
  for (const victim of victims.map(({ pod }) => world.lifeOf(pod))) {
    if (victim?.state === 'nominated') {
      unreserve(victim)
      world.queue.add(victim)
    } else if (victim) {
      deletePod(victim, { cause: 'preemption', preemptedBy: life.pod.workloadId, alreadyDue: life.blameless })
      const left = (victim.deletion?.at ?? 0) + victim.pod.spec.gracePeriodSeconds - world.clock.now
      wait = Math.max(wait, left)
    }
  }
  reserve(life, node)
  world.hasNominated = true
  const reserved = life.pod
  world.clock.after(wait, () => {
    if (life.state === 'nominated' && life.pod === reserved) bindPod(life, node)
  })
}

/** One scheduling cycle. Returns whether the pod got a node, or the promise of one. */
export function place(life: Life): boolean {
  const attempt = attemptFor(life)
  if (attempt.pod.spec.gated) return false
  const node = chooseNode(life.keeper.world, attempt)
  const preemption = node === undefined ? findPreemption(life, attempt) : undefined
  if (node !== undefined) bindPod(life, node)
  else if (preemption) preempt(life, preemption)
  return life.state !== 'pending'
}
