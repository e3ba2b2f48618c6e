import { Lookup } from './lookup.ts'
import type { Node } from './node.ts'
import type { Pod } from './pod.ts'
import { groupBy, joinLists, memoize } from './records.ts'
import { remember } from './remember.ts'
import type { Workload } from './workload.ts'

// Each index keys on the list and not the Snapshot, so an edited Snapshot reuses those of the lists that it shares.
// A list that comes from `replace...` derives its indexes from those of the list before, at the cost of what changed.

function keyedList<T>(keyOf: (item: T) => string) {
  const lookups = new WeakMap<readonly T[], Lookup<string, T>>()
  const edits = new WeakMap<readonly T[], { parent: readonly T[]; changed: readonly T[] }>()
  const index = (list: readonly T[]) =>
    lookups.get(list) ?? remember(lookups, list, () => Lookup.of(list.map(keyOf), list))

  function replace(parent: readonly T[], changed: ReadonlyMap<string, T>): readonly T[] {
    if (changed.size === 0) return parent
    const lookup = index(parent).with(changed)
    const list = lookup.slots as readonly T[]
    lookups.set(list, lookup)
    edits.set(list, { parent, changed: [...changed.values()] })
    return list
  }

  /** The earliest list from which this one came by edits that `isAlike` does not notice. */
  function earliestAlike(list: readonly T[], isAlike: (was: T, now: T) => boolean): readonly T[] {
    const edit = edits.get(list)
    const isUnnoticed = edit?.changed.every((now) => isAlike(index(edit.parent).get(keyOf(now)) as T, now))
    return edit && isUnnoticed ? earliestAlike(edit.parent, isAlike) : list
  }

  return { index, replace, earliestAlike }
}

export const { index: nodesByName, replace: replaceNodes } = keyedList<Node>(({ name }) => name)
export const { index: workloadsById, replace: replaceWorkloads, earliestAlike } = keyedList<Workload>(({ id }) => id)

export const nodesByPool = memoize(
  (nodes: readonly Node[]): ReadonlyMap<string, readonly Node[]> => groupBy(nodes, (node) => node.pool),
)

type Pods = readonly Pod[]

interface Descent {
  readonly parent: Pods
  /** By workload. */
  readonly changed: ReadonlyMap<string, Pods>
}

const descents = new WeakMap<Pods, Descent>()
const byWorkload = new WeakMap<Pods, Lookup<string, Pods>>()

/** Past this share of the workloads, grouping all pods afresh is quicker. */
const FEW_WORKLOADS = 0.1

function grouped<K>(pods: Pods, keyOf: (pod: Pod) => K): Lookup<K, Pods> {
  const groups = groupBy(pods, keyOf)
  return Lookup.of(groups.keys(), [...groups.values()])
}

const unlessEmpty = (pods: Pods) => (pods.length > 0 ? pods : undefined)

export const podsByWorkload = (pods: Pods): Lookup<string, Pods> =>
  byWorkload.get(pods) ?? remember(byWorkload, pods, () => grouped(pods, ({ workloadId }) => workloadId))

/** Pending pods are under `undefined`. */
export const podsByNode = memoize((pods: Pods): Pick<Lookup<string | undefined, Pods>, 'get'> => {
  const descent = descentOf(pods, FEW_WORKLOADS)
  if (!descent) return grouped(pods, ({ nodeName }) => nodeName)
  const { changed } = descent
  const earlier = podsByNode(descent.parent)
  const arrived = groupBy(joinLists([...changed.values()]), ({ nodeName }) => nodeName)
  const known = new Map<string | undefined, Pods>()
  const podsOn = (name: string | undefined) =>
    (earlier.get(name) ?? []).filter(({ workloadId }) => !changed.has(workloadId)).concat(arrived.get(name) ?? [])
  return { get: (name) => unlessEmpty(remember(known, name, () => podsOn(name))) }
})

/** How `replacePods` made a list, unless it replaced those of more than this share of the workloads. */
export function descentOf(pods: Pods, share = 1): Descent | undefined {
  const descent = descents.get(pods)
  return descent && descent.changed.size <= podsByWorkload(pods).slots.length * share ? descent : undefined
}

/** The pods workload by workload, and where those of each begin. */
const laidOut = memoize((pods: Pods) => {
  const lists = podsByWorkload(pods).slots.map((own) => own ?? [])
  const starts = new Int32Array(lists.length + 1)
  lists.forEach(({ length }, position) => {
    starts[position + 1] = (starts[position] ?? 0) + length
  })
  return { joined: descents.has(pods) ? pods : joinLists(lists), starts }
})

/** With other pods for some workloads. It reads none of the other lists. */
export function replacePods(parent: Pods, changed: ReadonlyMap<string, Pods>): Pods {
  const lookup = podsByWorkload(parent).with([...changed].map(([id, own]) => [id, unlessEmpty(own)]))
  const { joined, starts } = laidOut(parent)
  const pieces: Pods[] = []
  let copied = 0
  for (const position of Int32Array.from(changed.keys(), (id) => lookup.positionOf(id)).sort()) {
    pieces.push(joined.slice(copied, starts[position]), lookup.slots[position] ?? [])
    copied = starts[position + 1] ?? joined.length
  }
  const pods = joinLists([...pieces, joined.slice(copied)])
  byWorkload.set(pods, lookup)
  descents.set(pods, { parent, changed })
  // Or the last list of a long series would keep all the others, and their indexes.
  descents.delete(parent)
  return pods
}
