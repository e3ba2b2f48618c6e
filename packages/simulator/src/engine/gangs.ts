import { groupBy, memoize, type Pod, type Workload } from '@taintplan/model'
import { GangKeeper } from './controllers/gang.ts'
import type { Keeper } from './keeper.ts'
import type { Life } from './life.ts'
import { amendPod, bindPod } from './lifecycle.ts'
import { attemptFor, chooseNode, place } from './placement.ts'
import type { World } from './world.ts'

const applicationOf = ({ controller, namespace }: Workload) =>
  controller.type === 'Gang' ? `${namespace}/${controller.application}` : undefined
const applications = memoize((workloads: readonly Workload[]) => groupBy(workloads, applicationOf))

function groupsWith({ world, workload }: Keeper): Keeper[] {
  return (applications(world.snapshot.workloads).get(applicationOf(workload)) ?? []).flatMap(
    ({ id }) => world.keeperOf(id) ?? [],
  )
}

/** A node for each placeholder, or nothing if one of them has none. */
function tryAll(world: World, lives: readonly Life[]): number[] | undefined {
  const held: { pod: Pod; node: number }[] = []
  for (const life of lives) {
    const node = chooseNode(world, attemptFor(life))
    if (node === undefined) break
    held.push({ pod: life.pod, node })
    world.cluster.add(life.pod, node)
  }
  for (const { pod, node } of held) world.cluster.remove(pod, node)
  return held.length === lives.length ? held.map(({ node }) => node) : undefined
}

/** Places the placeholders of all an application's groups, or none. */
export function placeGang(group: Keeper): boolean {
  const groups = groupsWith(group)
  // Placeholders that have just been given up are asked for again first, or a part would pass for the whole.
  for (const each of groups) if (!each.removed) each.reconcile()
  const waiting = groups.flatMap(({ lives }) => lives.waiting())
  const nodes = tryAll(group.world, waiting)
  if (!nodes) {
    for (const each of groups) {
      if (each instanceof GangKeeper) each.release('surplus')
      each.history.affected ||= group.history.affected
    }
    return false
  }
  // One placeholder's eviction can make them all start over, so they go round a loop together.
  const round = waiting.reduce((most, life) => Math.max(most, life.round), 0)
  waiting.forEach((life, i) => {
    life.round = round
    bindPod(life, nodes[i] ?? 0)
  })
  if (waiting.length > 0) group.world.queue.wakeAll()
  return true
}

/** A placeholder that a real pod has taken over stays listed, but holds nothing. */
const isTakenOver = ({ pod }: Life) => pod.spec.containers.length === 0

function takeOver(member: Life, group: Keeper): boolean {
  const { access } = attemptFor(member)
  const { room } = group.world.cluster
  for (const placeholder of group.lives.all()) {
    if (placeholder.state !== 'placed' || isTakenOver(placeholder) || !access.open.has(placeholder.node)) continue
    const whole = placeholder.pod
    amendPod(placeholder, { ...whole, spec: { ...whole.spec, containers: [] } })
    if (member.candidate && room.fits(member.candidate.demand, placeholder.node)) {
      bindPod(member, placeholder.node)
      return true
    }
    amendPod(placeholder, whole)
  }
  return false
}

/**
 * A pod of a task group takes a placeholder's room. With none placed it waits, unless the gang is Soft or under way.
 */
export function placeMember(member: Life, group: Keeper): boolean {
  const { controller } = group.workload
  if (takeOver(member, group)) return true
  const isUnplaced = group.lives.waiting().length > 0
  const isHard = controller.type === 'Gang' && controller.style === 'Hard'
  return isUnplaced && isHard && member.keeper.available === 0 ? false : place(member)
}
