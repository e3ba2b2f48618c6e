import {
  addCount,
  among,
  finish,
  memoize,
  nodesByName,
  podsByNode,
  type Task,
  type Workload,
  workloadsById,
} from '@taintplan/model'
import { reach, redeclared } from '@taintplan/simulator'
import { affectedResults, inSlices, isPlaced, nodeNamed, originOf, perScene, podsOf, type Scene } from './scene.ts'

export const editedIn = memoize(
  ({ snapshot, before }: Scene) => new Set(redeclared(before.workloads, snapshot.workloads)),
)

export const named = ({ snapshot }: Scene, ids: Iterable<string>) =>
  [...new Set(ids)].flatMap((id) => workloadsById(snapshot.workloads).get(id) ?? [])

/** The workloads that the plan edits or affects. */
export const changedIn = memoize(
  (scene: Scene): ReadonlySet<Workload> =>
    new Set([...editedIn(scene), ...named(scene, affectedResults(scene).keys())]),
)

export const isEdited = (scene: Scene, workload: Workload): boolean => editedIn(scene).has(workload)
export const isChanged = (scene: Scene, workload: Workload): boolean => changedIn(scene).has(workload)

/** While the nodes that it is on stay as they are, it has a place, whatever happens to the others. */
function isAnchored(scene: Scene, workload: Workload): boolean {
  const home = nodeNamed(scene, podsOf(scene.snapshot, workload.id).find(isPlaced)?.nodeName ?? '')
  const state = home && reach(scene.declared, workload).at(home).state
  return workload.controller.type !== 'DaemonSet' && (state === 'open' || state === 'avoided')
}

const knownAdrift = new WeakMap<Scene, readonly string[]>()

function* adriftIn(scene: Scene): Task<readonly string[]> {
  const known = knownAdrift.get(scene)
  if (known) return known
  const ids: string[] = []
  yield* inSlices(scene.snapshot.workloads, (workload) => isAnchored(scene, workload) || ids.push(workload.id))
  knownAdrift.set(scene, ids)
  return ids
}

/**
 * The workloads that are changed, have a pod that moves or is on an edited node, or may gain or lose their last place.
 */
const touchedIn = memoize((scene: Scene): ReadonlySet<Workload> => {
  const { snapshot, before, outcome } = scene
  const nodes = nodesByName(snapshot.nodes)
  const edited = before.nodes.filter((node, at) => snapshot.nodes[at] !== node && nodes.get(node.name) !== node)
  const sameNodes = edited.length === 0 && snapshot.nodes.length === before.nodes.length
  const ids = [
    ...(outcome?.moves ?? []).map(({ workload }) => workload),
    ...edited.flatMap(({ name }) => podsByNode(before.pods).get(name) ?? []).map(({ workloadId }) => workloadId),
    ...(sameNodes && snapshot.pools === before.pools ? [] : finish(adriftIn(originOf(scene)))),
  ]
  return new Set([...changedIn(scene), ...named(scene, ids)])
})

export interface PerWorkload<T> {
  (scene: Scene, workload: Workload): T
  /** Fills the cache a slice at a time, so that the view which then reads it for every workload is quick. */
  prepare(scene: Scene): Task<void>
}

/**
 * For what depends only on a workload, its pods, their nodes, and whether it has anywhere to go. Most plans leave all
 * that alone for most workloads, and then the answer from before the plan is used again.
 */
export function perWorkload<T>(compute: (scene: Scene, workload: Workload) => T): PerWorkload<T> {
  const readerOf = memoize((scene: Scene): ((workload: Workload) => T) => {
    const own = memoize((workload: Workload) => compute(scene, workload))
    if (scene.when === 'before') return own
    const [touched, earlier] = [touchedIn(scene), readerOf(originOf(scene))]
    return (workload) => (touched.has(workload) ? own(workload) : earlier(workload))
  })
  const prepared = new WeakSet<Scene>()
  function* prepare(scene: Scene): Task<void> {
    if (prepared.has(scene)) return
    // The first edit to a node then does not wait for it.
    if (scene.when === 'before') yield* adriftIn(scene)
    else yield* prepare(originOf(scene))
    yield* inSlices(scene.when === 'before' ? scene.snapshot.workloads : touchedIn(scene), readerOf(scene))
    prepared.add(scene)
  }
  return Object.assign((scene: Scene, workload: Workload) => readerOf(scene)(workload), { prepare })
}

type Count<K> = (key: K, amount: number) => void

/**
 * Adds up what each of some workloads counts for, on the terms of `perWorkload`. Keys that come to zero are left out.
 */
export function perGroup<K>(countOne: (scene: Scene, workload: Workload, count: Count<K>) => void) {
  const totalsOf = perScene((scene, members: readonly Workload[]): ReadonlyMap<K, number> => {
    const origin = originOf(scene)
    const touched = scene === origin ? members : among(members, touchedIn(scene))
    const isAfresh = touched.length * 2 >= members.length || touched.some((workload) => isEdited(scene, workload))
    const totals = new Map(isAfresh ? [] : totalsOf(origin, members))
    const add: Count<K> = (key, amount) => addCount(totals, key, amount)
    for (const workload of isAfresh ? [] : touched) countOne(origin, workload, (key, amount) => add(key, -amount))
    for (const workload of isAfresh ? members : touched) countOne(scene, workload, add)
    return totals
  })
  return totalsOf
}
