import {
  HOSTNAME_LABEL,
  type Labels,
  matchesSelector,
  memoize,
  type PodOwner,
  type PodSpec,
  type PodTemplate,
  type Selector,
  type Service,
  type Snapshot,
  type SpreadConstraint,
  selectorFromLabels,
  ZONE_LABEL,
} from '@taintplan/model'
import { type Demand, demandOf } from '../cluster/demand.ts'
import { type AffinityRule, rulesOf } from '../cluster/holdings.ts'
import { SelectorIndex } from '../cluster/label-index.ts'
import type { NodeTable } from '../cluster/node-table.ts'
import { affinityGroup, ownValues, type PodGroup, spreadGroup } from '../cluster/pod-group.ts'
import { priorityOf } from '../cluster/tenants.ts'
import { type Access, accessOf, type Constraints } from './access.ts'
import type { VolumeNeeds } from './volumes.ts'

export interface Spread {
  readonly constraint: SpreadConstraint
  readonly group: PodGroup
  /** Whether the pod counts in its own group. */
  readonly countsItself: boolean
  /** The labels that a node needs in order to count. */
  readonly requiredKeys: readonly string[]
}

const defaultSpread = (topologyKey: string, maxSkew: number): SpreadConstraint => ({
  topologyKey,
  maxSkew,
  hard: false,
  matchLabelKeys: [],
  minDomains: 1,
  honorsAffinity: true,
  honorsTaints: false,
})
const DEFAULT_SPREAD = [defaultSpread(HOSTNAME_LABEL, 3), defaultSpread(ZONE_LABEL, 5)]
const SPREAD_OWNERS = new Set(['ReplicaSet', 'ReplicationController', 'StatefulSet'])

const serviceIndex = memoize((services: readonly Service[]) => {
  const index = new SelectorIndex<Selector>()
  for (const service of services) {
    const selector = selectorFromLabels(service.selector)
    index.add(service.namespace, selector, selector)
  }
  return index
})

type Applicant = PodTemplate & { readonly namespace: string; readonly owner?: PodOwner }

/** A pod with no constraints is spread among the pods that its Services and its controller select. */
function defaultSpreadOf(pod: Applicant, { services }: Snapshot): Spread[] {
  const owned = pod.owner && SPREAD_OWNERS.has(pod.owner.kind) ? (pod.owner.selector ?? []) : []
  const selector = owned.concat(...serviceIndex(services).selecting(pod))
  if (selector.length === 0) return []
  const group = spreadGroup(pod.namespace, selector)
  return DEFAULT_SPREAD.map((constraint) => ({ constraint, group, countsItself: true, requiredKeys: [] }))
}

function declaredSpreadOf({ namespace, labels, spec }: Applicant, hard: boolean): Spread[] {
  const constraints = spec.spread.filter((constraint) => constraint.hard === hard)
  const requiredKeys = constraints.map(({ topologyKey }) => topologyKey)
  return constraints.map((constraint) => {
    const group = spreadGroup(
      namespace,
      constraint.selector?.concat(ownValues(constraint.matchLabelKeys, labels, 'In')),
    )
    return { constraint, group, countsItself: matchesSelector(group.selector, labels), requiredKeys }
  })
}

/**
 * An admitted pod in need of a node, with everything worked out that does not depend on the nodes. Like pods share one.
 */
export class Candidate implements Constraints {
  readonly namespace: string
  readonly labels: Labels
  readonly spec: PodSpec
  readonly claims: readonly string[]
  readonly nodeName: string | undefined
  readonly volumes: VolumeNeeds
  readonly demand: Demand
  readonly priority: number
  readonly hardSpread: readonly Spread[]
  readonly softSpread: readonly Spread[]
  readonly rules: readonly AffinityRule[]
  /** The pods that match all of its required affinity terms. */
  readonly companions: PodGroup | undefined
  readonly #accesses: { readonly table: NodeTable; readonly access: Access }[] = []

  constructor(snapshot: Snapshot, pod: Applicant, volumes: VolumeNeeds) {
    const { spec } = pod
    this.namespace = pod.namespace
    this.labels = pod.labels
    this.spec = spec
    this.claims = pod.claims
    this.nodeName = pod.nodeName
    this.volumes = volumes
    this.demand = demandOf(spec)
    this.priority = priorityOf(pod)
    this.hardSpread = spec.spread.length > 0 ? declaredSpreadOf(pod, true) : []
    this.softSpread = spec.spread.length > 0 ? declaredSpreadOf(pod, false) : defaultSpreadOf(pod, snapshot)
    this.rules = rulesOf(pod)
    this.companions = spec.podAffinity?.required.length ? affinityGroup(spec.podAffinity.required, pod) : undefined
  }

  accessIn(table: NodeTable): Access {
    for (const known of this.#accesses) if (known.table === table) return known.access
    const access = accessOf(table, this)
    this.#accesses.unshift({ table, access })
    return access
  }
}
