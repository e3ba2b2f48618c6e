import type { Labels, Node, Resources, Taint, Toleration } from '@taintplan/model'
import type { Caveat } from './outcome.ts'

export type TolerationSource =
  | 'declared'
  /** Given by the workload's own system, which `by` names. */
  | 'implied'
  | 'DaemonSet controller'
  | 'DefaultTolerationSeconds'
  | 'PodTolerationRestriction'
  | 'ExtendedResourceToleration'
  | 'RuntimeClass'

export interface SourcedToleration {
  readonly toleration: Toleration
  readonly source: TolerationSource
  readonly by?: string
  /** For a declared one, its position in the template. */
  readonly index?: number
}

/** Why the API server would refuse a workload's pods. */
export interface Refusal {
  /** An admission plugin, or `Validation`. */
  readonly by: string
  readonly message: string
  /** The one outside the namespace's allowed list. */
  readonly toleration?: SourcedToleration
}

export interface AdmittedTolerations {
  /** What a new pod would carry, in its order. */
  readonly tolerations: readonly SourcedToleration[]
  readonly refusals: readonly Refusal[]
}

export type TolerationField = 'key' | 'operator' | 'value' | 'effect'

/** A taint beside the toleration that matches it first, or else the one that comes nearest. */
export interface TaintMatch {
  readonly taint: Taint
  readonly toleratedBy?: SourcedToleration
  readonly nearest?: SourcedToleration & { readonly differs: readonly TolerationField[]; readonly message: string }
}

export interface FilterVerdict {
  /** The scheduler's name for the plugin. */
  readonly filter: string
  /** In the scheduler's words. Empty when the node passes. */
  readonly reasons: readonly string[]
  /** What the scheduler does not say, such as `needs cpu 2, and 350m is free`. */
  readonly details: readonly string[]
}

export interface NodeExplanation {
  readonly node: string
  readonly feasible: boolean
  /** Every filter, in the scheduler's order. */
  readonly filters: readonly FilterVerdict[]
  readonly taints: readonly TaintMatch[]
  /** Weighted, by plugin. Absent unless it is feasible. */
  readonly scores?: Readonly<Record<string, number>>
}

/** Where one more pod could go, in counts. */
export interface NextPodCounts {
  readonly feasibleCount: number
  /** Feasible nodes by pool. Pools with none are left out. */
  readonly pools: Readonly<Record<string, number>>
  /** The scheduler's own histogram, in its words. */
  readonly reasons: Readonly<Record<string, number>>
  /** When no node fits: the scheduler's whole event message. */
  readonly message?: string
  /** When no node fits: the pools that could grow a node for it. */
  readonly growablePools?: readonly string[]
  /** When no node fits: where it would preempt, and whom. */
  readonly preempts?: { readonly node: string; readonly victims: readonly string[] }
}

export interface NextPod extends NextPodCounts {
  readonly feasible: readonly string[]
  /** Weighted, by node and then by plugin. */
  readonly scores: Readonly<Record<string, Readonly<Record<string, number>>>>
}

export interface Explanation<Next extends NextPodCounts = NextPod> extends AdmittedTolerations {
  readonly id: string
  readonly declaredTolerations: readonly Toleration[]
  /** Absent for DaemonSets, and when the input has no nodes. */
  readonly nextPod?: Next
  readonly caveats: readonly Caveat[]
}

/** From best to worst. */
export const REACH_STATES = ['open', 'avoided', 'timed', 'blocked', 'excluded'] as const
export type ReachState = (typeof REACH_STATES)[number]

/** What holds whatever other pods do: cordon, node name, taints, selector, node affinity and volumes. */
export interface Verdict {
  /** `excluded` wins over `blocked`; `blocking` is filled in either way. */
  readonly state: ReachState
  /** Hard taints that it does not tolerate. A cordon shows as its taint. */
  readonly blocking: readonly Taint[]
  /** PreferNoSchedule taints that it does not tolerate. */
  readonly avoided: readonly Taint[]
  readonly tolerated: readonly Taint[]
  /** For `timed`: when a pod there is evicted, and by what. */
  readonly eviction?: { readonly seconds: number; readonly taint: Taint; readonly toleration?: Toleration }
  readonly excludedBy?: 'nodeName' | 'nodeSelector' | 'nodeAffinity' | 'volume'
}

/** Nodes of one pool that no workload can tell apart by taints, selectors or volumes. */
export interface NodeClass {
  /** Its position in `nodeClasses(snapshot)`. */
  readonly index: number
  readonly pool: string
  readonly taints: readonly Taint[]
  /** Only the labels that something selects on. */
  readonly labels: Labels
  /** Empty when it stands for the next node of a pool's definition. */
  readonly nodes: readonly Node[]
  /** It stands for a node that its pool can add by itself. */
  readonly growable: boolean
}

export interface PoolReach {
  readonly pool: string
  /** The best of its nodes and of the node it can grow; for an empty pool, that of its definition. */
  readonly verdict: Verdict
  /** Its present nodes, by state. */
  readonly nodes: Readonly<Record<ReachState, number>>
  /** The verdict on its next node, where it has a definition. */
  readonly nextNode?: Verdict
  readonly growable: boolean
}

/** Workloads with equal constraints share one object, so it can be a key for caches and for grouping. */
export interface Reach {
  /** In the order of `nodeClasses(snapshot)`. Built when first read, and long where every node differs. */
  readonly classes: readonly Verdict[]
  /** In the order of `snapshot.pools`. Built when first read. */
  readonly pools: readonly PoolReach[]
  /** Present nodes, by state. */
  readonly nodes: Readonly<Record<ReachState, number>>
  /** Some node, or some pool that can grow, would take it. */
  readonly anywhere: boolean
  at(node: Node): Verdict
}

/** How full a node or a pool is. Both hold a count of `pods` too. */
export interface Usage {
  readonly requested: Resources
  /** Of the requested `pods`, those that are ending. They still take room, on a failed node for good. */
  readonly terminating: number
  /** Absent when room is unknown. */
  readonly allocatable?: Resources
}
