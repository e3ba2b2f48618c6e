import {
  findWorkload,
  HOSTNAME_LABEL,
  InputError,
  own,
  type Pod,
  type PodSpec,
  podsByWorkload,
  type Requirement,
  type Snapshot,
  selectorFromLabels,
  type Toleration,
  type Workload,
} from '@taintplan/model'
import { admittedSpec } from '@taintplan/simulator'

export const isDaemon = ({ controller }: Workload): boolean => controller.type === 'DaemonSet'

const isStatic = ({ controller }: Workload) => controller.type === 'Pod' && controller.static

/** It belongs to its node, and moves nowhere. */
export const isAgent = (workload: Workload): boolean => isDaemon(workload) || isStatic(workload)

/** Neither a static pod nor a finished Job, on which no edit has any effect. */
export const isEditable = (workload: Workload): boolean =>
  !isStatic(workload) && !(workload.controller.type === 'Job' && workload.controller.finished)

export const isOneShot = ({ controller }: Workload): boolean => ['Pod', 'Job', 'CronJob'].includes(controller.type)

/** Its template is fixed: the only way to change it is to make the Job again, and lose its progress. */
export const isStartedJob = ({ deployed, controller }: Workload): boolean =>
  deployed && controller.type === 'Job' && !controller.suspended

/** It can gain tolerations, but neither lose one nor change its selector, and it is never scheduled again. */
export const isLivePod = ({ deployed, controller }: Workload): boolean => deployed && controller.type === 'Pod'

/** Whether a change of its template replaces its running pods. */
export function rollsOut({ controller }: Workload): boolean {
  if (controller.type === 'Deployment') return !controller.paused
  return 'update' in controller && controller.update === 'RollingUpdate'
}

/** Every requirement of the node selector and the required node affinity, whichever term it is in. */
export function nodeRequirements({ nodeSelector, requiredNodeTerms = [] }: PodSpec): Requirement[] {
  return [
    ...selectorFromLabels(nodeSelector),
    ...requiredNodeTerms.flatMap(({ labels, fields }) => [...labels, ...fields]),
  ]
}

export function isPinned({ template: { nodeName, spec } }: Workload): boolean {
  const namesOne = ({ key, operator, values }: Requirement) =>
    [HOSTNAME_LABEL, 'metadata.name'].includes(key) && operator === 'In' && values.length === 1
  if (nodeName || own(spec.nodeSelector, HOSTNAME_LABEL)) return true
  return spec.requiredNodeTerms?.length === 1 && nodeRequirements(spec).some(namesOne)
}

/** It matches every key, and lets a pod onto a node or keeps it there for good. */
export const isBlanket = ({ key, operator, effect, tolerationSeconds }: Toleration): boolean =>
  !key && operator === 'Exists' && effect !== 'PreferNoSchedule' && tolerationSeconds === undefined

/** Declared and injected, as a new pod would carry them. Most workloads share their list with others. */
export const carriedTolerations = (snapshot: Snapshot, workload: Workload): readonly Toleration[] =>
  admittedSpec(snapshot, workload).tolerations

export type PlacedPod = Pod & { readonly nodeName: string }

export function placedPods({ pods }: Snapshot, { id }: Workload): PlacedPod[] {
  const all = podsByWorkload(pods).get(id) ?? []
  return all.filter((pod): pod is PlacedPod => pod.nodeName !== undefined && !pod.terminating)
}

/** `*` stands for any text. */
function matchesPattern(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split('*')
  const last = rest.pop()
  if (last === undefined) return pattern === text
  if (!text.startsWith(first)) return false
  let at = first.length
  for (const part of rest) {
    const found = text.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return text.slice(at).endsWith(last)
}

export const matchesAny = (patterns: readonly string[], text: string): boolean =>
  patterns.some((pattern) => matchesPattern(pattern, text))

export function chosenWorkloads(
  snapshot: Snapshot,
  { workloads = [], namespaces = [] }: { workloads?: readonly string[]; namespaces?: readonly string[] },
): Workload[] {
  const chosen = [...workloads, ...namespaces.map((name) => `${name}/*`)].flatMap((pattern) => {
    if (!pattern.includes('*')) return [findWorkload(snapshot, pattern)]
    const found = snapshot.workloads.filter(({ id }) => matchesPattern(pattern, id))
    if (found.length === 0) throw new InputError(`no workload matches ${JSON.stringify(pattern)}`)
    return found
  })
  return [...new Set(chosen)].filter(isEditable)
}
