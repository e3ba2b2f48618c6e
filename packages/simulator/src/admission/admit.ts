import {
  changeSpec,
  compareText,
  FEATURES,
  type Feature,
  groupBy,
  memoize,
  type Pod,
  type PodSpec,
  type PriorityClass,
  remember,
  type Snapshot,
  type Toleration,
  type Workload,
} from '@taintplan/model'
import { memoizeOn } from '../cache.ts'
import type { AdmittedTolerations, SourcedToleration } from '../explanation.ts'
import { originalPods } from '../provenance.ts'
import { type AdmissionContext, type Draft, sourced } from './draft.ts'
import { featureState, samplePods } from './features.ts'
import { sameMatch } from './merge.ts'
import { ADMISSION_PLUGINS } from './plugins.ts'

export interface Admitted extends AdmittedTolerations {
  readonly spec: PodSpec
  readonly unknown: readonly string[]
}

const BUILT_IN_PRIORITIES: readonly PriorityClass[] = [
  { name: 'system-cluster-critical', value: 2_000_000_000, globalDefault: false },
  { name: 'system-node-critical', value: 2_000_001_000, globalDefault: false },
]

const byName = <T extends { name: string }>(items: readonly T[]) => new Map(items.map((item) => [item.name, item]))

/** Where the input lacks a class, the newest pod that names it still shows its value. */
const prioritiesSeen = memoize((pods: readonly Pod[]): PriorityClass[] => {
  const newest = new Map<string, Pod>()
  for (const pod of samplePods(pods)) {
    const { priorityClassName: name, priority } = pod.spec
    if (name && priority !== undefined && (pod.createdAt ?? 0) >= (newest.get(name)?.createdAt ?? 0))
      newest.set(name, pod)
  }
  return [...newest]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, { spec }]) => ({
      name,
      value: spec.priority ?? 0,
      preemptionPolicy: spec.preemptionPolicy,
      globalDefault: false,
    }))
})

/** All that admission takes from the pods that run. */
interface Observations {
  readonly features: Partial<Record<Feature, boolean>>
  readonly priorities: readonly PriorityClass[]
}

function observe(snapshot: Snapshot): Observations {
  return {
    features: Object.fromEntries(FEATURES.map((feature) => [feature, featureState(snapshot, feature)])),
    priorities: prioritiesSeen(originalPods(snapshot)),
  }
}

function readContext(snapshot: Snapshot, { features, priorities }: Observations): AdmissionContext {
  const { priorityClasses } = snapshot
  return {
    isOn: (feature) => features[feature],
    namespaces: byName(snapshot.namespaces),
    limitRanges: groupBy(snapshot.limitRanges, ({ namespace }) => namespace),
    priorityClasses: byName([...BUILT_IN_PRIORITIES, ...priorities, ...priorityClasses]),
    defaultPriority: priorityClasses.filter((each) => each.globalDefault).sort((a, b) => a.value - b.value)[0],
    runtimeClasses: byName(snapshot.runtimeClasses),
    listsPriorityClasses: priorityClasses.some(({ name }) => name === 'system-node-critical'),
  }
}

const daemonToleration = (name: string, effect: string): Toleration => ({
  key: `node.kubernetes.io/${name}`,
  operator: 'Exists',
  effect,
})
const DAEMON_TOLERATIONS = [
  ...['not-ready', 'unreachable'].map((name) => daemonToleration(name, 'NoExecute')),
  ...['disk-pressure', 'memory-pressure', 'pid-pressure', 'unschedulable'].map((name) =>
    daemonToleration(name, 'NoSchedule'),
  ),
]
const HOST_NETWORK_TOLERATIONS = [...DAEMON_TOLERATIONS, daemonToleration('network-unavailable', 'NoSchedule')]

/** An entry that differs from one of the controller's only in its seconds is overwritten in place. */
function withDaemonTolerations(own: readonly SourcedToleration[], { hostNetwork }: PodSpec): SourcedToleration[] {
  const added = sourced('DaemonSet controller', hostNetwork ? HOST_NETWORK_TOLERATIONS : DAEMON_TOLERATIONS)
  const twin = (entries: readonly SourcedToleration[], { toleration }: SourcedToleration) =>
    entries.find((entry) => sameMatch(entry.toleration, toleration))
  return [
    ...own.map((entry) => (entry.toleration.tolerationSeconds === undefined ? entry : (twin(added, entry) ?? entry))),
    ...added.filter((entry) => !twin(own, entry)),
  ]
}

// Most workloads share their list of tolerations with many others, and then share what is made of it.
const asDeclared = memoize((tolerations: readonly Toleration[]) =>
  tolerations.map((toleration, index): SourcedToleration => ({ toleration, source: 'declared', index })),
)
const withoutSources = memoize((sourced: readonly SourcedToleration[]) => sourced.map(({ toleration }) => toleration))

/** The tolerations of the pod that a workload's controller sends to the API server. */
export function submittedTolerations(
  { implied, controller }: Pick<Workload, 'implied' | 'controller'>,
  spec: PodSpec,
): readonly SourcedToleration[] {
  const declared = asDeclared(spec.tolerations)
  const given = (when: string) =>
    (implied ?? [])
      .filter((each) => each.when === when)
      .flatMap(({ by, tolerations }) => sourced('implied', tolerations).map((entry) => ({ ...entry, by })))
  const own = implied
    ? [...given('before'), ...(declared.length > 0 ? declared : given('fallback')), ...given('after')]
    : declared
  return controller.type === 'DaemonSet' ? withDaemonTolerations(own, spec) : own
}

/** The API server's part in making a pod. Results are kept for as long as the cluster's admission settings stay. */
class Admission {
  readonly #context: AdmissionContext
  /** By namespace, and apart for DaemonSets. */
  readonly #results = new Map<string, WeakMap<PodSpec, Admitted>>()
  readonly #ofWorkloads = new WeakMap<Workload, Admitted>()

  constructor(context: AdmissionContext) {
    this.#context = context
  }

  /** For a spec as a ReplicaSet or the like holds it, with what the workload's own system adds already in it. */
  ofSpec({ namespace, controller }: Workload, spec: PodSpec): Admitted {
    const key = controller.type === 'DaemonSet' ? `${namespace} daemon` : namespace
    const results = remember(this.#results, key, () => new WeakMap<PodSpec, Admitted>())
    return remember(results, spec, () => this.#admit(namespace, spec, submittedTolerations({ controller }, spec)))
  }

  ofWorkload(workload: Workload): Admitted {
    const { implied, rejections, namespace, template } = workload
    if (!implied && !rejections) return this.ofSpec(workload, template.spec)
    return remember(this.#ofWorkloads, workload, () => {
      const admitted = this.#admit(namespace, template.spec, submittedTolerations(workload, template.spec))
      const invalid = (rejections ?? []).map(({ message }) => ({ by: 'Validation', message }))
      return { ...admitted, refusals: [...invalid, ...admitted.refusals] }
    })
  }

  #admit(namespace: string, spec: PodSpec, submitted: readonly SourcedToleration[]): Admitted {
    const pod: Draft = { namespace, spec, tolerations: submitted, refusals: [], unknown: [] }
    for (const plugin of ADMISSION_PLUGINS) plugin(pod, this.#context)
    const { tolerations, refusals, unknown } = pod
    return { spec: changeSpec(pod.spec, { tolerations: withoutSources(tolerations) }), tolerations, refusals, unknown }
  }
}

const admissionsByObservations = memoizeOn(
  (s: Snapshot) => [s.namespaces, s.limitRanges, s.priorityClasses, s.runtimeClasses],
  () => new Map<string, Admission>(),
)

/** It outlasts the coming and going of pods, and so does all that is cached by it. */
export const admissionOf = memoize((snapshot: Snapshot) => {
  const observations = observe(snapshot)
  const make = () => new Admission(readContext(snapshot, observations))
  return remember(admissionsByObservations(snapshot), JSON.stringify(observations), make)
})

/** What a new pod of the workload would carry, where each entry comes from, and why the pod would be refused. */
export function tolerationsOf(snapshot: Snapshot, workload: Workload): AdmittedTolerations {
  const { tolerations, refusals } = admissionOf(snapshot).ofWorkload(workload)
  return { tolerations, refusals }
}

/** The template's spec as admission leaves it: tolerations, node selector, requests, priority. */
export const admittedSpec = (snapshot: Snapshot, workload: Workload): PodSpec =>
  admissionOf(snapshot).ofWorkload(workload).spec
