import type { Resources } from './quantity.ts'
import type { Labels, NodeSelectorTerm, Selector } from './selector.ts'
import type { Toleration } from './toleration.ts'

export interface HostPort {
  readonly port: number
  readonly protocol: string
  /** `0.0.0.0` when unset. */
  readonly ip: string
}

/** Requests and limits as written: defaulting one from the other is admission's job. */
export interface Container {
  readonly image: string
  readonly role: 'main' | 'init' | 'sidecar'
  readonly requests: Resources
  readonly limits: Resources
}

export interface PodAffinityTerm {
  /** Absent matches no pod. */
  readonly selector?: Selector
  readonly topologyKey: string
  readonly namespaces: readonly string[]
  readonly namespaceSelector?: Selector
  readonly matchLabelKeys: readonly string[]
  readonly mismatchLabelKeys: readonly string[]
}

export interface Weighted<T> {
  readonly weight: number
  readonly term: T
}

export interface PodAffinity {
  readonly required: readonly PodAffinityTerm[]
  readonly preferred: readonly Weighted<PodAffinityTerm>[]
}

export interface SpreadConstraint {
  readonly topologyKey: string
  readonly maxSkew: number
  /** `DoNotSchedule`, as opposed to `ScheduleAnyway`. */
  readonly hard: boolean
  readonly selector?: Selector
  readonly matchLabelKeys: readonly string[]
  readonly minDomains: number
  readonly honorsAffinity: boolean
  readonly honorsTaints: boolean
}

/** What scheduling reads of a pod spec. Equal specs are one object, so caches can key on identity. */
export interface PodSpec {
  readonly tolerations: readonly Toleration[]
  readonly nodeSelector: Labels
  /** Any one term must match. Absent requires nothing. */
  readonly requiredNodeTerms?: readonly NodeSelectorTerm[]
  readonly preferredNodeTerms: readonly Weighted<NodeSelectorTerm>[]
  readonly podAffinity?: PodAffinity
  readonly podAntiAffinity?: PodAffinity
  readonly spread: readonly SpreadConstraint[]
  /** Init containers and sidecars in their order, then the main containers. */
  readonly containers: readonly Container[]
  readonly podResources?: { readonly requests: Resources; readonly limits: Resources }
  readonly overhead?: Resources
  /** Of main containers and sidecars; under `hostNetwork`, every container port. */
  readonly hostPorts: readonly HostPort[]
  readonly hostNetwork: boolean
  readonly priorityClassName?: string
  /** Set by admission, so known for pods and rarely for templates. */
  readonly priority?: number
  readonly preemptionPolicy?: string
  readonly runtimeClassName?: string
  /** Absent for the default scheduler. */
  readonly schedulerName?: string
  readonly gated: boolean
  readonly gracePeriodSeconds: number
  readonly usesEmptyDir: boolean
  readonly usesResourceClaims: boolean
  /** Drivers of inline CSI volumes. */
  readonly csiDrivers: readonly string[]
}

export const EMPTY_POD_SPEC: PodSpec = {
  tolerations: [],
  nodeSelector: {},
  requiredNodeTerms: undefined,
  preferredNodeTerms: [],
  podAffinity: undefined,
  podAntiAffinity: undefined,
  spread: [],
  containers: [],
  podResources: undefined,
  overhead: undefined,
  hostPorts: [],
  hostNetwork: false,
  priorityClassName: undefined,
  priority: undefined,
  preemptionPolicy: undefined,
  runtimeClassName: undefined,
  schedulerName: undefined,
  gated: false,
  gracePeriodSeconds: 30,
  usesEmptyDir: false,
  usesResourceClaims: false,
  csiDrivers: [],
}

/** A changed copy. V8 gives all that are made here one hidden class, which speeds up whatever reads a spec. */
export const changeSpec = (spec: PodSpec, changes: Partial<PodSpec>): PodSpec =>
  Object.assign({ ...EMPTY_POD_SPEC }, spec, changes)

/** The fields that differ between otherwise equal pods are kept out of the spec, so that it can be shared. */
export interface PodTemplate {
  readonly labels: Labels
  readonly spec: PodSpec
  /** Names of PersistentVolumeClaims. */
  readonly claims: readonly string[]
  readonly nodeName?: string
}

/** The object that directly controls some pods, such as one ReplicaSet of a Deployment. Its pods share it. */
export interface PodOwner {
  readonly kind: string
  readonly name: string
  readonly selector?: Selector
  /** What it makes replacements from. Absent when the input lacks the object. */
  readonly template?: PodTemplate
  readonly replicas?: number
  /** An earlier revision than its workload's present template. */
  readonly outdated?: boolean
}

/** A pod that exists, after admission. Succeeded and Failed pods are not kept: the scheduler does not see them. */
export interface Pod extends PodTemplate {
  /** `namespace/name`. */
  readonly id: string
  readonly namespace: string
  readonly name: string
  readonly workloadId: string
  /** Absent for bare and static pods. */
  readonly owner?: PodOwner
  /** The node that a DaemonSet made this pod for. That affinity term is left out of `spec`. */
  readonly daemonNode?: string
  readonly nominatedNode?: string
  readonly phase: 'Pending' | 'Running' | 'Unknown'
  readonly ready: boolean
  readonly terminating: boolean
  /** Epoch milliseconds. */
  readonly createdAt?: number
  readonly startedAt?: number
}
