import type { Feature, LimitRange, Namespace, PodSpec, PriorityClass, RuntimeClass, Toleration } from '@taintplan/model'
import type { Refusal, SourcedToleration, TolerationSource } from '../explanation.ts'

/** What the admission plugins read of a cluster. */
export interface AdmissionContext {
  readonly isOn: (feature: Feature) => boolean | undefined
  readonly namespaces: ReadonlyMap<string, Namespace>
  readonly limitRanges: ReadonlyMap<string, readonly LimitRange[]>
  readonly priorityClasses: ReadonlyMap<string, PriorityClass>
  readonly defaultPriority?: PriorityClass
  readonly runtimeClasses: ReadonlyMap<string, RuntimeClass>
  /** The input shows the cluster's own classes, so one that it lacks does not exist. */
  readonly listsPriorityClasses: boolean
}

/** A pod on its way through admission. Each plugin changes it in place. */
export interface Draft {
  readonly namespace: string
  spec: PodSpec
  tolerations: readonly SourcedToleration[]
  readonly refusals: Refusal[]
  /** Objects that it names and the input lacks, such as `RuntimeClass gvisor`. */
  readonly unknown: string[]
}

export type AdmissionPlugin = (pod: Draft, context: AdmissionContext) => void

export function sourced(source: TolerationSource, tolerations: readonly Toleration[]): SourcedToleration[] {
  return tolerations.map((toleration) => ({ toleration, source }))
}
