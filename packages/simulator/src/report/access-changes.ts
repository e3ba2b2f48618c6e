import { compareText, memoize, type Pod, type Task, type Workload, workloadsById } from '@taintplan/model'
import { append } from '../cache.ts'
import type { NodeTable } from '../cluster/node-table.ts'
import { declaredIn } from '../engine/declarations.ts'
import type { World } from '../engine/world.ts'
import type { WorkloadOutcome } from '../outcome.ts'
import { type Access, accessOf, type Constraints } from '../scheduler/access.ts'
import { nextNodesOf, welcomes } from '../scheduler/growth.ts'
import { sharedConstraints } from '../shared-constraints.ts'
import { constraintsOf } from '../templates.ts'

const WORKLOADS_BETWEEN_YIELDS = 100

/** How the plan has moved the bounds of where a workload's next pods may go. */
export type AccessChange = Pick<WorkloadOutcome, 'cannotReturn' | 'opened'>

/** The nodes and workloads before and after the plan. */
class Comparison {
  readonly #world: World
  readonly #before: NodeTable
  readonly #after: NodeTable
  readonly changedNodes: number[]
  readonly #openedBetween = memoize((was: Constraints) =>
    memoize((now: Constraints): AccessChange['opened'] => {
      const [{ open: before }, { open }] = [accessOf(this.#before, was), accessOf(this.#after, now)]
      const gained = open.differences(before).filter((node) => open.has(node) && this.#before.slots[node])
      const pools = [...new Set(gained.map((node) => this.#after.node(node).pool))].sort(compareText)
      return pools.length > 0 ? pools : undefined
    }),
  )

  constructor(world: World) {
    this.#world = world
    this.#before = world.epochs[0] ?? world.cluster.table
    this.#after = world.cluster.table
    this.changedNodes = this.#before.changesIn(this.#after).filter((node) => this.#after.slots[node]?.ready)
  }

  /** Only a node that has lost a taint or a cordon, or has other labels, can be open to more pods. */
  get anyNodeOpens(): boolean {
    return this.changedNodes.some((position) => {
      const [was, now] = [this.#before.node(position), this.#after.node(position)]
      return (
        was.labels !== now.labels ||
        was.unschedulable > now.unschedulable ||
        was.taints.some((taint) => !now.taints.includes(taint))
      )
    })
  }

  #access(workload: Workload, pod?: Pod): { was: Access; now: Access; constraints: Constraints } {
    const { base, snapshot } = this.#world
    const earlier = declaredIn(base.workloads, workload.id) ?? workload
    const constraints = constraintsOf(snapshot, workload, pod)
    const was = accessOf(this.#before, earlier === workload ? constraints : constraintsOf(base, earlier, pod))
    return { was, now: accessOf(this.#after, constraints), constraints }
  }

  opened(position: number): AccessChange['opened'] {
    const { base, snapshot } = this.#world
    const workload = snapshot.workloads[position] as Workload
    const earlier = Object.is(workload, base.workloads[position])
      ? workload
      : (declaredIn(base.workloads, workload.id) ?? workload)
    const now = sharedConstraints(snapshot).at(position)
    return this.#openedBetween(Object.is(earlier, workload) ? now : sharedConstraints(base).ofWorkload(earlier))(now)
  }

  cannotReturn(workload: Workload, running: readonly Pod[]): AccessChange['cannotReturn'] {
    const { type } = workload.controller
    if (type === 'Pod' || running.length === 0) return undefined
    const shared = type === 'StatefulSet' ? undefined : this.#access(workload)
    let stranded = type === 'DaemonSet'
    const pods = running.filter((pod) => {
      const { was, now, constraints } = shared ?? this.#access(workload, pod)
      const node = this.#after.layout.position(pod.nodeName)
      const wasOpen = was.open.has(node) || !this.#before.slots[node]
      if (!this.#after.slots[node]?.ready || !wasOpen || now.open.has(node)) return false
      const grows = () =>
        [...nextNodesOf(this.#world.snapshot).values()].some((next) => next.headroom > 0 && welcomes(next, constraints))
      stranded ||= now.open.isEmpty() && !grows()
      return true
    })
    return pods.length > 0 ? { pods: pods.map(({ id }) => id).sort(compareText), stranded } : undefined
  }
}

/** By position among the workloads as last declared, for those that have one. */
export function* accessChanges(world: World): Task<Map<number, AccessChange>> {
  const { base, snapshot, cluster, keepers } = world
  const comparison = new Comparison(world)
  const onChangedNodes = new Map<string, Pod[]>()
  for (const node of comparison.changedNodes) {
    for (const pod of cluster.podsOn(node)) if (!pod.terminating) append(onChangedNodes, pod.workloadId, pod)
  }
  const edited = new Set<string>()
  for (const [id, { history }] of snapshot.workloads === base.workloads ? [] : keepers)
    if (history.retemplated) edited.add(id)
  const changes = new Map<number, AccessChange>()
  const positionOf = (id: string) => workloadsById(snapshot.workloads).positionOf(id)
  let looked = 0
  for (const position of comparison.anyNodeOpens ? snapshot.workloads.keys() : [...edited].map(positionOf)) {
    const opened = position < 0 ? undefined : comparison.opened(position)
    if (opened) changes.set(position, { cannotReturn: undefined, opened })
    if (++looked % WORKLOADS_BETWEEN_YIELDS === 0) yield
  }
  for (const id of new Set([...onChangedNodes.keys(), ...edited])) {
    const position = positionOf(id)
    const workload = snapshot.workloads[position]
    const running = edited.has(id) ? runningPods(world, id) : onChangedNodes.get(id)
    const cannotReturn = workload && comparison.cannotReturn(workload, running ?? [])
    if (cannotReturn) changes.set(position, { cannotReturn, opened: changes.get(position)?.opened })
    if (++looked % WORKLOADS_BETWEEN_YIELDS === 0) yield
  }
  return changes
}

function runningPods({ keepers }: World, id: string): Pod[] {
  return (keepers.get(id)?.lives.all() ?? []).filter(({ state }) => state === 'placed').map(({ pod }) => pod)
}
