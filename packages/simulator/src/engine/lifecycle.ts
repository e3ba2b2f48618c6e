import { type EvictionDelay, evictionDelay, type Node, type Pod } from '@taintplan/model'
import { isEviction, type Life, type Reason } from './life.ts'

/** How long a pod is taken to need from being placed to serving. No input says. */
const STARTUP_SECONDS = 10
/** A loop is followed this far, and its last pod is then left where it is. */
const LOOP_ROUNDS = 2

export function enqueue(life: Life): void {
  const { history, world } = life.keeper
  history.entrants.push(life)
  history.firstEpoch = Math.min(history.firstEpoch, Math.max(1, world.epochs.length - 1))
  world.queue.add(life)
}

export function setAvailable(life: Life, available: boolean): void {
  if (life.available === available) return
  const { keeper, revision } = life
  const { world } = keeper
  const delta = available ? 1 : -1
  life.available = available
  revision.available += delta
  if (life.isActive) revision.leaving = undefined
  keeper.history.noteAvailable(world.step, world.clock.now, keeper.available, keeper.available + delta)
  keeper.available += delta
  for (const budget of life.budgets) {
    budget.healthy += delta
    if (available) world.drains.budgetEased(budget)
  }
  world.dirty.add(keeper)
}

/** Replaces the record of a pod, in the scheduler's view too. */
export function amendPod(life: Life, pod: Pod): void {
  const { cluster } = life.keeper.world
  if (life.node >= 0) {
    cluster.remove(life.pod, life.node)
    cluster.add(pod, life.node)
  }
  life.pod = pod
}

function noteMove({ keeper: { world }, pod }: Life, type: 'arrives' | 'leaves'): void {
  world.moves.push({
    step: world.step,
    atSeconds: world.clock.now,
    pod: pod.id,
    workload: pod.workloadId,
    node: pod.nodeName ?? '',
    type,
  })
}

/** Takes room on a node for a pod. */
export function reserve(life: Life, node: number): void {
  const { cluster } = life.keeper.world
  life.state = 'nominated'
  life.node = node
  life.pod = { ...life.pod, nodeName: cluster.table.node(node).name, phase: 'Running', ready: true }
  cluster.add(life.pod, node)
}

/** Gives up the room of a pod that has not been bound yet. */
export function unreserve(life: Life): void {
  const { cluster, queue } = life.keeper.world
  cluster.remove(life.pod, life.node)
  queue.freed(life.node)
  life.state = 'pending'
  life.node = -1
  life.pod = { ...life.pod, nodeName: undefined, phase: 'Pending', ready: false }
}

function noteLanding({ keeper: { history, world }, node, candidate }: Life, pool: string): void {
  history.landings ??= []
  const known = history.landings.find((each) => each.pool === pool)
  const landing = known ?? { pool, pods: 0, despitePreference: 0 }
  if (!known) history.landings.push(landing)
  landing.pods++
  if (candidate?.accessIn(world.cluster.table).taints.avoided.some((nodes) => nodes.has(node)))
    landing.despitePreference++
}

export function bindPod(life: Life, position: number): void {
  const { history, world } = life.keeper
  if (life.state === 'pending') reserve(life, position)
  life.state = 'placed'
  life.bound = world.step
  life.revision.leaving = undefined
  const node = world.cluster.table.node(position)
  history.affected ||= !life.blameless
  noteMove(life, 'arrives')
  noteLanding(life, node.pool)
  const delay = world.evicts ? delayOf(life) : undefined
  if (delay) land(life, node, delay)
  if (delay && delay.seconds < STARTUP_SECONDS) return
  world.clock.after(STARTUP_SECONDS, () => {
    if (life.state === 'placed' && world.cluster.table.node(position).ready) setAvailable(life, true)
  })
}

/** For a pod that has landed where it will be evicted in its turn. */
function land(life: Life, node: Node, delay: EvictionDelay): void {
  const { history, workload, world } = life.keeper
  life.loops = workload.controller.type !== 'Pod'
  if (life.loops) {
    history.loop ??= { taint: delay.taint, everySeconds: delay.seconds, nodes: new Set(), life }
    history.loop.nodes.add(node.name)
  }
  if (life.round < LOOP_ROUNDS) startEviction(life, delay, delay.seconds, life.blameless)
  else world.leftLooping.push(life)
}

export function delayOf({ keeper: { world, workload }, node, pod }: Life): EvictionDelay | undefined {
  const isStatic = workload.controller.type === 'Pod' && workload.controller.static
  return isStatic || node < 0 ? undefined : evictionDelay(world.taintsAt(node), pod.spec.tolerations)
}

export function startEviction(
  life: Life,
  { taint, toleration }: EvictionDelay,
  seconds: number,
  alreadyDue: boolean,
): void {
  life.eviction = life.keeper.world.clock.after(seconds, () =>
    deletePod(life, { cause: 'taint', taint, toleration, alreadyDue }),
  )
}

function cancelEviction(life: Life): void {
  if (life.eviction) life.eviction.action = undefined
  life.eviction = undefined
}

/** What the taint eviction controller does when a pod's tolerations or its node's taints change. */
export function reviewEviction(life: Life): void {
  if (life.state !== 'placed') return
  const delay = delayOf(life)
  // A running timer stands whatever the new delay is, unless a taint is not tolerated at all.
  if (delay?.toleration && life.eviction) return
  if (delay && life.eviction?.at === life.keeper.world.clock.now) return
  cancelEviction(life)
  if (delay) startEviction(life, delay, delay.seconds, false)
}

export function deletePod(life: Life, reason: Reason): void {
  if (!life.isActive) return
  const { keeper, revision } = life
  const { world, history } = keeper
  if (life.state === 'nominated') unreserve(life)
  const [wasPlaced, wasAvailable] = [life.state === 'placed', life.available]
  life.state = 'terminating'
  const { cause, taint, toleration, preemptedBy, alreadyDue } = reason
  life.deletion = { cause, taint, toleration, preemptedBy, alreadyDue, life, step: world.step, at: world.clock.now }
  history.deletions.push(life.deletion)
  history.affected ||= isEviction(reason) && !reason.alreadyDue
  revision.active--
  revision.terminating++
  keeper.active--
  if (life.loops && reason.cause === 'taint') keeper.loopRounds.push(life.round + 1)
  cancelEviction(life)
  setAvailable(life, false)
  if (wasAvailable && isEviction(reason) && !reason.alreadyDue) world.drains.checkBudgets(life)
  if (wasPlaced) noteMove(life, 'leaves')
  keeper.onDeleted(life, reason)
  if (!wasPlaced || life.pod.spec.gracePeriodSeconds === 0) endPod(life)
  else {
    const terminating = { ...life.pod, terminating: true }
    if (life.node >= 0) world.cluster.terminate(life.pod, terminating, life.node)
    life.pod = terminating
    awaitEnd(life)
  }
  world.dirty.add(keeper)
}

const OUT_OF_SERVICE = 'node.kubernetes.io/out-of-service'

/** Only its kubelet can confirm that a pod has ended, unless an operator vouches that the node is off. */
export const holdsDeletions = ({ ready, taints }: Node): boolean =>
  !ready && !taints.some(({ key }) => key === OUT_OF_SERVICE)

/** A terminating pod keeps its room, at worst for its whole grace period. */
export function awaitEnd(life: Life): void {
  const { clock, cluster } = life.keeper.world
  const node = cluster.table.slots[life.node]
  if (node && holdsDeletions(node)) return
  clock.after(node?.ready === false ? 0 : life.pod.spec.gracePeriodSeconds, () => {
    const now = cluster.table.slots[life.node]
    if (!now || !holdsDeletions(now)) endPod(life)
  })
}

export function endPod(life: Life): void {
  if (life.state !== 'terminating') return
  const { keeper } = life
  life.state = 'gone'
  life.revision.terminating--
  keeper.lives.followed.delete(life.pod.name)
  if (life.node >= 0) {
    keeper.world.cluster.remove(life.pod, life.node)
    keeper.world.queue.freed(life.node)
  }
  keeper.onGone(life)
  keeper.world.dirty.add(keeper)
}
