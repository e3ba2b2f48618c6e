import { compareText, formatToleration, memoize, type PodSpec, type Toleration } from '@taintplan/model'
import { amountOf, demandOf, podLevelRequests, resourceNames } from '../cluster/demand.ts'
import type { SourcedToleration } from '../explanation.ts'
import { type AdmissionPlugin, sourced } from './draft.ts'
import { covers, mergeNodeSelector, mergeTolerations, sameMatch } from './merge.ts'

const limitRanger: AdmissionPlugin = (pod, { limitRanges }) => {
  for (const range of limitRanges.get(pod.namespace) ?? []) {
    const containers = pod.spec.containers.map((container) => ({
      ...container,
      // A container's own limit has become its request before admission starts.
      requests: { ...range.requests, ...container.limits, ...container.requests },
      limits: { ...range.limits, ...container.limits },
    }))
    // So have the pod's own requests been filled in, from containers that had no defaults yet.
    const podResources = pod.spec.podResources && { ...pod.spec.podResources, requests: podLevelRequests(pod.spec) }
    pod.spec = { ...pod.spec, containers, podResources }
  }
}

const podNodeSelector: AdmissionPlugin = (pod, { isOn, namespaces }) => {
  const selector = namespaces.get(pod.namespace)?.nodeSelector
  if (!selector || !isOn('PodNodeSelector') || mergeNodeSelector(pod, selector) === undefined) return
  const message = 'pod node label selector conflicts with its namespace node label selector'
  pod.refusals.push({ by: 'PodNodeSelector', message })
}

const priority: AdmissionPlugin = (pod, context) => {
  const name = pod.spec.priorityClassName
  const found = name ? context.priorityClasses.get(name) : context.defaultPriority
  if (found) {
    const { priority = found.value, preemptionPolicy = found.preemptionPolicy } = pod.spec
    pod.spec = { ...pod.spec, priority, preemptionPolicy }
  } else if (name && pod.spec.priority === undefined) {
    if (!context.listsPriorityClasses) pod.unknown.push(`PriorityClass ${name}`)
    else pod.refusals.push({ by: 'Priority', message: `no PriorityClass with name ${name} was found` })
  }
}

const DEFAULT_TOLERATIONS = sourced(
  'DefaultTolerationSeconds',
  ['not-ready', 'unreachable'].map((state) => ({
    key: `node.kubernetes.io/${state}`,
    operator: 'Exists',
    effect: 'NoExecute',
    tolerationSeconds: 300,
  })),
)

const withDefaultTolerations = memoize((own: readonly SourcedToleration[]) => {
  const answered = (wanted: Toleration) =>
    own.some(({ toleration: { key, effect } }) => (!key || key === wanted.key) && (!effect || effect === 'NoExecute'))
  return own.concat(DEFAULT_TOLERATIONS.filter(({ toleration }) => !answered(toleration)))
})

const defaultTolerationSeconds: AdmissionPlugin = (pod) => {
  pod.tolerations = withDefaultTolerations(pod.tolerations)
}

export const MEMORY_PRESSURE: Toleration = {
  key: 'node.kubernetes.io/memory-pressure',
  operator: 'Exists',
  effect: 'NoSchedule',
}

export function isBestEffort({ containers, podResources }: PodSpec): boolean {
  const parts = podResources ? [podResources] : containers
  return !parts.some(({ requests, limits }) => requests.cpu || requests.memory || limits.cpu || limits.memory)
}

const podTolerationRestriction: AdmissionPlugin = (pod, { isOn, namespaces }) => {
  if (!isOn('PodTolerationRestriction')) return
  const { defaultTolerations = [] } = namespaces.get(pod.namespace) ?? {}
  const added = isBestEffort(pod.spec) ? defaultTolerations : [...defaultTolerations, MEMORY_PRESSURE]
  if (added.length > 0) mergeTolerations(pod, sourced('PodTolerationRestriction', added))
}

/** Validation runs after every mutation, so it sees what the later plugins add too. */
const allowedTolerationsOnly: AdmissionPlugin = (pod, { isOn, namespaces }) => {
  const allowed = namespaces.get(pod.namespace)?.allowedTolerations
  if (!allowed || allowed.length === 0 || !isOn('PodTolerationRestriction')) return
  for (const entry of pod.tolerations) {
    if (allowed.some((wide) => covers(wide, entry.toleration))) continue
    const message = `toleration ${formatToleration(entry.toleration)} is not in the namespace's whitelist`
    pod.refusals.push({ by: 'PodTolerationRestriction', message, toleration: entry })
  }
}

export const isExtended = (resource: string): boolean => resource.includes('/') && !resource.includes('kubernetes.io/')

export function extendedResourceTolerations(spec: PodSpec): Toleration[] {
  return resourceNames(spec)
    .filter((name) => isExtended(name) && amountOf(demandOf(spec), name) > 0)
    .sort(compareText)
    .map((key) => ({ key, operator: 'Exists', effect: 'NoSchedule' }))
}

const extendedResourceToleration: AdmissionPlugin = (pod, { isOn }) => {
  const missing = extendedResourceTolerations(pod.spec).filter(
    (wanted) => !pod.tolerations.some(({ toleration }) => sameMatch(toleration, wanted)),
  )
  if (missing.length === 0 || !isOn('ExtendedResourceToleration')) return
  pod.tolerations = pod.tolerations.concat(sourced('ExtendedResourceToleration', missing))
}

const runtimeClass: AdmissionPlugin = (pod, { runtimeClasses }) => {
  const name = pod.spec.runtimeClassName
  const found = name && runtimeClasses.get(name)
  if (name && !found) pod.unknown.push(`RuntimeClass ${name}`)
  if (!found) return
  if (found.overhead) pod.spec = { ...pod.spec, overhead: found.overhead }
  if (found.tolerations.length === 0 && Object.keys(found.nodeSelector).length === 0) return
  mergeTolerations(pod, sourced('RuntimeClass', found.tolerations))
  const clash = mergeNodeSelector(pod, found.nodeSelector)
  if (clash === undefined) return
  pod.refusals.push({ by: 'RuntimeClass', message: `its node selector and RuntimeClass ${name} disagree on ${clash}` })
}

export const comparesNumbers = ({ operator }: Toleration): boolean => operator === 'Lt' || operator === 'Gt'

const knownOperatorsOnly: AdmissionPlugin = (pod, { isOn }) => {
  for (const entry of pod.tolerations.filter(({ toleration }) => comparesNumbers(toleration))) {
    if (isOn('TaintTolerationComparisonOperators') !== false) return
    const message = `operator ${entry.toleration.operator} needs the TaintTolerationComparisonOperators gate`
    pod.refusals.push({ by: 'Validation', message, toleration: entry })
  }
}

/** In the API server's order. */
export const ADMISSION_PLUGINS: readonly AdmissionPlugin[] = [
  limitRanger,
  podNodeSelector,
  priority,
  defaultTolerationSeconds,
  podTolerationRestriction,
  extendedResourceToleration,
  runtimeClass,
  knownOperatorsOnly,
  allowedTolerationsOnly,
]
