import {
  CORDON_TAINT,
  isTolerated,
  memoize,
  type NodeSelectorTerm,
  type PodSpec,
  remember,
  selectorFromLabels,
  type Toleration,
} from '@taintplan/model'
import type { Layout } from '../cluster/layout.ts'
import type { NodeSet } from '../cluster/node-set.ts'
import type { NodeTable } from '../cluster/node-table.ts'
import type { TaintEffects } from '../cluster/taint-index.ts'
import { NO_VOLUMES, type VolumeNeeds } from './volumes.ts'

/** What a pod asks of a node whatever other pods do. */
export interface Constraints {
  readonly spec: PodSpec
  readonly nodeName?: string
  readonly volumes: VolumeNeeds
}

/** Which nodes meet some Constraints. Equal constraints share one object, and its sets must not be changed. */
export interface Access {
  readonly taints: TaintEffects
  readonly cordoned: NodeSet
  /** The nodes that pass each test, from here on. */
  readonly named: NodeSet
  readonly bySelector: NodeSet
  /** By the node selector and required node affinity together. */
  readonly selected: NodeSet
  readonly byBoundVolumes: NodeSet
  readonly byProvisioning: NodeSet
  readonly byVolumeZone: NodeSet
  /** All of the above. */
  readonly wanted: NodeSet
  /** Wanted, and barred by no taint or cordon. */
  readonly open: NodeSet
}

const textOf = memoize((part: object) => JSON.stringify(part))
const volumesKey = memoize(({ bound, toProvision, zoned }: VolumeNeeds) => JSON.stringify([bound, toProvision, zoned]))

const selectionKey = ({ nodeSelector, requiredNodeTerms }: PodSpec) =>
  requiredNodeTerms ? `${textOf(nodeSelector)} ${textOf(requiredNodeTerms)}` : textOf(nodeSelector)

/** Equal for constraints that want the same nodes, taints aside. */
export function wantsKey({ spec, nodeName, volumes }: Constraints): string {
  if (nodeName === undefined && volumes === NO_VOLUMES) return selectionKey(spec)
  return `${selectionKey(spec)} ${nodeName ?? ''} ${volumesKey(volumes)}`
}

function matchingAll(layout: Layout, lists: readonly (readonly NodeSelectorTerm[])[]): NodeSet {
  if (lists.length === 0) return layout.all
  return lists.reduce((set, terms) => set.keep(layout.matchingTerms(terms)), layout.all.copy())
}

function computeAccess(
  table: NodeTable,
  { spec, nodeName, volumes }: Constraints,
  taints: TaintEffects,
  cordoned: NodeSet,
): Access {
  const { layout } = table
  const bySelector = layout.shared(textOf(spec.nodeSelector), () =>
    selectorFromLabels(spec.nodeSelector).reduce((set, each) => set.keep(layout.matching(each)), layout.all.copy()),
  )
  const terms = spec.requiredNodeTerms
  const selected = terms
    ? layout.shared(selectionKey(spec), () => layout.matchingTerms(terms).keep(bySelector))
    : bySelector
  const named = nodeName === undefined ? layout.all : layout.named([nodeName])
  const byBoundVolumes = matchingAll(layout, volumes.bound)
  const byProvisioning = matchingAll(layout, volumes.toProvision)
  const byVolumeZone = matchingAll(layout, volumes.zoned)
  const wanted = selected.copy().keep(named).keep(byBoundVolumes).keep(byProvisioning).keep(byVolumeZone)
  // A pod that names its node skips the scheduler, and the kubelet minds only NoExecute.
  const open =
    nodeName === undefined ? wanted.copy().drop(taints.blocked).drop(cordoned) : wanted.copy().drop(taints.expelled)
  return { taints, cordoned, named, bySelector, selected, byBoundVolumes, byProvisioning, byVolumeZone, wanted, open }
}

/** What a table's taints and cordons mean for a list of tolerations. Lists to which they mean the same share one. */
const outlooksIn = memoize((table: NodeTable) => {
  const outlooks = new Map<string, { taints: TaintEffects; cordoned: NodeSet; accesses: Map<string, Access> }>()
  return memoize((tolerations: readonly Toleration[]) => {
    const taints = table.taints.effectsOn(tolerations)
    const ignoresCordon = isTolerated(CORDON_TAINT, tolerations)
    const cordoned = ignoresCordon ? table.layout.none : table.cordoned
    return remember(outlooks, `${taints.id} ${ignoresCordon}`, () => ({ taints, cordoned, accesses: new Map() }))
  })
})

export function accessOf(table: NodeTable, constraints: Constraints): Access {
  const { taints, cordoned, accesses } = outlooksIn(table)(constraints.spec.tolerations)
  return remember(accesses, wantsKey(constraints), () => computeAccess(table, constraints, taints, cordoned))
}
