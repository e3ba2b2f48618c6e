import {
  FEATURES,
  type Feature,
  hasLabels,
  memoize,
  type Namespace,
  type Pod,
  type PodSpec,
  type Snapshot,
  type Toleration,
} from '@taintplan/model'
import { memoizeOn } from '../cache.ts'
import { originalPods } from '../provenance.ts'
import { covers, sameMatch } from './merge.ts'
import { comparesNumbers, extendedResourceTolerations, isBestEffort, MEMORY_PRESSURE } from './plugins.ts'

/** Whether a pod shows a feature at work, shows that it is off, or tells nothing. */
type Sign = (pod: Pod, namespace: Namespace | undefined) => boolean | undefined

/** What a plugin would have added must be missing for "off", and must not come from the template for "on". */
function injected({ spec, owner }: Pod, expected: readonly Toleration[]): boolean | undefined {
  if (expected.length === 0) return undefined
  const has = ({ tolerations }: PodSpec, wanted: Toleration) => tolerations.some((each) => sameMatch(each, wanted))
  const template = owner?.kind === 'DaemonSet' ? undefined : owner?.template
  if (template && expected.some((wanted) => has(spec, wanted) && !has(template.spec, wanted))) return true
  return expected.some((wanted) => !spec.tolerations.some((each) => covers(each, wanted))) ? false : undefined
}

const SIGNS: Record<Feature, Sign> = {
  ExtendedResourceToleration: (pod) =>
    pod.spec.runtimeClassName ? undefined : injected(pod, extendedResourceTolerations(pod.spec)),
  PodTolerationRestriction: (pod, namespace) =>
    injected(pod, [...(namespace?.defaultTolerations ?? []), ...(isBestEffort(pod.spec) ? [] : [MEMORY_PRESSURE])]),
  PodNodeSelector: ({ spec, owner }, namespace) => {
    const wanted = namespace?.nodeSelector
    if (!wanted) return undefined
    if (!hasLabels(spec.nodeSelector, wanted)) return false
    return owner?.template && !hasLabels(owner.template.spec.nodeSelector, wanted) ? true : undefined
  },
  TaintTolerationComparisonOperators: ({ spec }) => spec.tolerations.some(comparesNumbers) || undefined,
}

/** One pod for each run of like pods. */
export const samplePods = memoize((pods: readonly Pod[]): Pod[] => {
  const samples: Pod[] = []
  let last: Pod | undefined
  for (const pod of pods) {
    if (pod.spec !== last?.spec || pod.namespace !== last.namespace) samples.push(pod)
    last = pod
  }
  return samples
})

/** One pod that shows a feature at work outweighs any that are older than its being turned on. */
const signsIn = memoizeOn(
  (snapshot: Snapshot) => [originalPods(snapshot), snapshot.namespaces],
  (snapshot) => {
    const namespaces = new Map(snapshot.namespaces.map((namespace) => [namespace.name, namespace]))
    const signs = FEATURES.map((feature) => ({
      feature,
      shows: SIGNS[feature],
      state: undefined as boolean | undefined,
    }))
    for (const pod of samplePods(originalPods(snapshot))) {
      const namespace = namespaces.get(pod.namespace)
      for (const sign of signs) sign.state ||= sign.shows(pod, namespace) ?? sign.state
    }
    return new Map(signs.map(({ feature, state }) => [feature, state]))
  },
)

/** The 34 of `v1.34.3`. */
export function minorVersion({ kubernetesVersion = '' }: Snapshot): number | undefined {
  const minor = /^v?1\.(\d+)/.exec(kubernetesVersion)?.[1]
  return minor === undefined ? undefined : Number(minor)
}

/** The user's word, or else whether the Snapshot shows it at work; undefined when nothing tells. */
export function featureState(snapshot: Snapshot, feature: Feature): boolean | undefined {
  const said = snapshot.features[feature]
  if (said !== undefined) return said
  const tooOld = feature === 'TaintTolerationComparisonOperators' && (minorVersion(snapshot) ?? Infinity) < 35
  return signsIn(snapshot).get(feature) ?? (tooOld ? false : undefined)
}
