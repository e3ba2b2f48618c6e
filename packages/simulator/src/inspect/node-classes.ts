import {
  addCount,
  earliestAlike,
  formatTaint,
  groupBy,
  type Labels,
  memoize,
  type Node,
  type NodeSelectorTerm,
  own,
  remember,
  type Snapshot,
  type Taint,
  type Workload,
} from '@taintplan/model'
import { lazy, memoizeOn } from '../cache.ts'
import { changedPositions, unedited } from '../engine/declarations.ts'
import type { NodeClass } from '../explanation.ts'
import { nextNodesOf } from '../scheduler/growth.ts'

interface Distinctions {
  readonly keys: readonly string[]
  readonly names: readonly string[]
}

interface Picks {
  readonly selectors: Map<Labels, number>
  readonly terms: Map<readonly NodeSelectorTerm[], number>
  readonly names: Map<string, number>
}

const picksAlike = ({ template: was }: Workload, { template: now }: Workload) =>
  was.nodeName === now.nodeName &&
  was.spec.nodeSelector === now.spec.nodeSelector &&
  was.spec.requiredNodeTerms === now.spec.requiredNodeTerms

/** How many workloads have each node selector, list of terms and node name. Most share theirs with many others. */
const picksOf: (workloads: readonly Workload[]) => Picks = memoize((workloads) => {
  const originals = unedited(workloads)
  const known = originals === workloads ? undefined : picksOf(originals)
  const picks = { selectors: new Map(known?.selectors), terms: new Map(known?.terms), names: new Map(known?.names) }
  const count = ({ template: { spec, nodeName } }: Workload, sign: number) => {
    addCount(picks.selectors, spec.nodeSelector, sign)
    if (spec.requiredNodeTerms) addCount(picks.terms, spec.requiredNodeTerms, sign)
    if (nodeName !== undefined) addCount(picks.names, nodeName, sign)
  }
  for (const position of known ? changedPositions([originals, workloads]) : workloads.keys()) {
    if (known) count(originals[position] as Workload, -1)
    count(workloads[position] as Workload, 1)
  }
  return picks
})

/** The labels and names by which something in the Snapshot picks nodes. */
const distinctionsIn = memoizeOn(
  (s: Snapshot) => [
    earliestAlike(s.workloads, picksAlike),
    s.volumes,
    s.storageClasses,
    s.runtimeClasses,
    s.namespaces,
  ],
  ({ workloads, volumes, storageClasses, runtimeClasses, namespaces }): Distinctions => {
    const picks = picksOf(workloads)
    const terms = [
      ...picks.terms.keys(),
      ...volumes.map(({ requiredNodeTerms = [] }) => requiredNodeTerms),
      ...storageClasses.map(({ allowedNodeTerms = [] }) => allowedNodeTerms),
    ].flat()
    const selectors = [...runtimeClasses, ...namespaces].map(({ nodeSelector = {} }) => nodeSelector)
    const keys = new Set([
      ...[...picks.selectors.keys(), ...selectors].flatMap(Object.keys),
      ...terms.flatMap(({ labels }) => labels.map(({ key }) => key)),
      ...volumes.flatMap(({ labels }) =>
        Object.keys(labels).filter((key) => /\.kubernetes\.io\/(zone|region)$/.test(key)),
      ),
    ])
    const names = new Set([
      ...picks.names.keys(),
      ...terms.flatMap(({ fields }) => fields.flatMap(({ values }) => values)),
    ])
    return { keys: [...keys].sort(), names: [...names].sort() }
  },
)

const taintsKey = memoize((taints: readonly Taint[]) => taints.map(formatTaint).join())

const classKeys = memoize((_node: Node) => new Map<string, string>())

/** `signature` is the same for equal distinctions, so that an edit to one node keys only that one anew. */
function classify(snapshot: Snapshot, { keys, names }: Distinctions, signature: string): NodeClass[] {
  const named = new Set(names)
  const describe = ({ pool, taints, unschedulable, labels, name }: Node) =>
    JSON.stringify([
      pool,
      taintsKey(taints),
      unschedulable,
      named.has(name) && name,
      keys.map((key) => own(labels, key)),
    ])
  const keyOf = (node: Node) => remember(classKeys(node), signature, () => describe(node))
  const selected = (labels: Node['labels']) =>
    Object.fromEntries(Object.entries(labels).filter(([key]) => keys.includes(key)))
  const present = [...groupBy(snapshot.nodes, keyOf).values()].flatMap((nodes) =>
    nodes
      .slice(0, 1)
      .map(({ pool, taints, labels }) => ({ pool, taints, labels: selected(labels), nodes, growable: false })),
  )
  const populated = new Set(present.map(({ pool }) => pool))
  const future = [...nextNodesOf(snapshot).values()]
    .filter(({ pool, headroom }) => headroom > 0 || !populated.has(pool))
    .map(({ pool, definition, labels, headroom }) => ({
      pool,
      taints: definition.taints,
      labels: selected(labels),
      nodes: [],
      growable: headroom > 0,
    }))
  return [...present, ...future].map((each, index) => ({ index, ...each }))
}

const classifications = memoizeOn(
  ({ nodes, pools }: Snapshot) => [nodes, pools],
  () => new Map<string, () => readonly NodeClass[]>(),
)

/** One function for all Snapshots with the same classes. It works them out when it is first called. */
export const classifierOf = memoize((snapshot: Snapshot) => {
  const distinctions = distinctionsIn(snapshot)
  const signature = JSON.stringify(distinctions)
  return remember(classifications(snapshot), signature, () => lazy(() => classify(snapshot, distinctions, signature)))
})

/** Like nodes together, and then one class for the next node of each pool that is empty or can grow. */
export const nodeClasses = (snapshot: Snapshot): readonly NodeClass[] => classifierOf(snapshot)()
