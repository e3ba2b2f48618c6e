import {
  compareText,
  evictionDelay,
  finish,
  groupBy,
  type Pod,
  podsByWorkload,
  type Taint,
  type Task,
} from '@taintplan/model'
import { minorVersion } from '../admission/features.ts'
import type { NodeTable } from '../cluster/node-table.ts'
import { contested, DaemonSetKeeper, territoryOf } from './controllers/daemon-set.ts'
import { daemonSetsIn } from './declarations.ts'
import { detectionSeconds, evictionSchedule } from './failures.ts'
import type { Life } from './life.ts'
import { awaitEnd, deletePod, endPod, holdsDeletions, reviewEviction, setAvailable, unreserve } from './lifecycle.ts'
import type { World } from './world.ts'

/** The DaemonSets that run, and whose controller will decide otherwise for some node. */
function daemonsConcerned(world: World, before: NodeTable, after: NodeTable): DaemonSetKeeper[] {
  return daemonSetsIn(world.snapshot.workloads).flatMap((workload) => {
    const [pod] = podsByWorkload(world.base.pods).get(workload.id) ?? []
    if (!pod && !workload.deployed && !world.started.has(workload.id)) return []
    const { spec } = pod?.owner?.template ?? workload.template
    const isConcerned =
      world.keepers.has(workload.id) ||
      contested(territoryOf(before, workload, spec), territoryOf(after, workload, spec)).length > 0
    const keeper = isConcerned ? world.keeperOf(workload.id) : undefined
    return keeper instanceof DaemonSetKeeper ? [keeper] : []
  })
}

/** Workload by workload, which keeps each one's records in the processor's cache while they are needed. */
function* eachLife(world: World, pods: readonly Pod[], visit: (life: Life) => void): Task<void> {
  for (const [id, own] of groupBy(pods, ({ workloadId }) => workloadId)) {
    const keeper = world.keeperOf(id)
    if (keeper) for (const pod of own) visit(keeper.lives.lifeOf(pod))
    yield
  }
}

/** In an order that does not depend on the input's. */
const podsOn = ({ cluster }: World, node: number) => cluster.podsOn(node).toSorted((a, b) => compareText(a.id, b.id))

/** Only a pod that will be evicted, or that has a timer already, needs its workload looked at. */
function exposedPods(world: World, node: number): Pod[] {
  const taints = world.taintsAt(node)
  return podsOn(world, node).filter(
    (pod) => world.keepers.has(pod.workloadId) || evictionDelay(taints, pod.spec.tolerations),
  )
}

const evicts = ({ effect }: Taint) => effect === 'NoExecute'

function dismissNominees(world: World, node: number): void {
  const lives = world.cluster
    .podsOn(node)
    .map(({ workloadId, name }) => world.keepers.get(workloadId)?.lives.followed.get(name))
  for (const life of lives) {
    if (life?.state !== 'nominated') continue
    unreserve(life)
    world.queue.add(life)
  }
}

function emptyNode(world: World, node: number): void {
  for (const life of world.livesOf(world.cluster.podsOn(node))) {
    deletePod(life, { cause: 'node-removed' })
    endPod(life)
  }
}

/** Brings the scheduler's nodes up to date with the declared ones and their failures, and lets controllers react. */
export function* syncNodes(world: World): Task<void> {
  const before = world.cluster.table
  const after = before.next(world.failures.apply(world.snapshot.nodes))
  world.epochs.push(after)
  if (after === before) return
  const changed = before.changesIn(after)
  // A DaemonSet's keeper surveys the table when it is made, so it must be made before that changes.
  const daemons = daemonsConcerned(world, before, after)
  for (const node of changed) {
    if (world.hasNominated) dismissNominees(world, node)
    if (!after.slots[node]) emptyNode(world, node)
    yield
  }
  world.cluster.moveTo(after)
  world.queue.wakeAll()
  for (const keeper of daemons) keeper.resurvey()
  const exposed: Pod[] = []
  const silenced: Pod[] = []
  const released: Pod[] = []
  for (const node of changed) {
    const [was, now] = [before.node(node), after.slots[node]]
    if (!now) continue
    if (was.taints !== now.taints && [...was.taints, ...world.taintsAt(node)].some(evicts))
      exposed.push(...exposedPods(world, node))
    if (was.ready && !now.ready) silenced.push(...podsOn(world, node))
    if (holdsDeletions(was) && !holdsDeletions(now)) released.push(...podsOn(world, node))
    yield
  }
  yield* eachLife(world, exposed, reviewEviction)
  yield* eachLife(world, silenced, silence)
  yield* eachLife(world, released, (life) => life.state === 'terminating' && awaitEnd(life))
}

function silence(life: Life): void {
  life.keeper.history.affected = true
  setAvailable(life, false)
}

/** Starts the node lifecycle controller's timers for nodes that fall silent now. */
export function failNodes(world: World, names: readonly string[]): void {
  const { clock, failures } = world
  const { table } = world.cluster
  const found = new Set(names.filter((name) => table.slots[table.layout.position(name)]?.ready ?? true))
  if (found.size === 0) return
  for (const name of found) failures.stages.set(name, 'silent')
  clock.after(detectionSeconds(minorVersion(world.base)), () => {
    for (const name of found) failures.stages.set(name, 'noticed')
    world.nodesAreStale = true
    for (const [name, seconds] of evictionSchedule(failures.apply(world.snapshot.nodes), found)) {
      clock.after(seconds, () => {
        failures.stages.set(name, 'evicting')
        finish(eachLife(world, exposedPods(world, world.cluster.table.layout.position(name)), reviewEviction))
      })
    }
  })
}
