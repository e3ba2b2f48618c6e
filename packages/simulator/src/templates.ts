import {
  changeLabels,
  changeSpec,
  type Labels,
  type Pod,
  type PodOwner,
  type PodSpec,
  type Snapshot,
  selectorFromLabels,
  type Workload,
} from '@taintplan/model'
import { admissionOf } from './admission/admit.ts'
import type { Constraints } from './scheduler/access.ts'
import { Candidate } from './scheduler/candidate.ts'
import { type ClaimRef, type VolumeNeeds, volumeNeeds } from './scheduler/volumes.ts'

const OWNER_KINDS: Labels = { Deployment: 'ReplicaSet', CronJob: 'Job', Pod: '', Gang: '' }
const REVISION_LABELS: Labels = {
  Deployment: 'pod-template-hash',
  StatefulSet: 'controller-revision-hash',
  DaemonSet: 'controller-revision-hash',
}

/**
 * The owner and labels of pods made from a workload's present template. A revision name sets them apart from earlier
 * ones.
 */
export function ownerFor(workload: Workload, revision?: string): { owner?: PodOwner; labels: Labels } {
  const { controller, template, name } = workload
  const key = REVISION_LABELS[controller.type]
  const marks = key && revision !== undefined ? { [key]: revision } : {}
  const labels = changeLabels(template.labels, marks)
  const kind = OWNER_KINDS[controller.type] ?? controller.type
  if (!kind) return { labels }
  const selector = workload.selector ?? selectorFromLabels(template.labels)
  if (controller.type !== 'Deployment' || revision === undefined) return { labels, owner: { kind, name, selector } }
  return { labels, owner: { kind, name: `${name}-${revision}`, selector: [...selector, ...selectorFromLabels(marks)] } }
}

/** A StatefulSet makes a pod's own claims when they are missing. */
export function claimsOf({ controller }: Workload, shared: readonly string[], podName: string): ClaimRef[] {
  const templates = controller.type === 'StatefulSet' ? controller.claimTemplates : []
  const own = templates.map((template) => ({ name: `${template.name}-${podName}`, template }))
  return [...shared.filter((name) => !own.some((claim) => claim.name === name)).map((name) => ({ name })), ...own]
}

/** The DaemonSet controller puts the name of a pod's node in the place of its required node affinity. */
export const withoutNodeAffinity = (spec: PodSpec): PodSpec =>
  spec.requiredNodeTerms ? changeSpec(spec, { requiredNodeTerms: undefined }) : spec

function volumesOf(snapshot: Snapshot, workload: Workload, replaced?: Pod): VolumeNeeds {
  const { controller, template, name, replicas, namespace } = workload
  if (controller.type !== 'StatefulSet') {
    return volumeNeeds(snapshot, namespace, claimsOf(workload, template.claims, name))
  }
  const podName = replaced?.name ?? `${name}-${controller.firstOrdinal + replicas}`
  return volumeNeeds(snapshot, namespace, claimsOf(workload, replaced?.claims ?? template.claims, podName))
}

/** Those of a new pod from the workload's present template, or of the one that would replace a given pod. */
export function constraintsOf(snapshot: Snapshot, workload: Workload, replaced?: Pod): Constraints {
  const { spec } = admissionOf(snapshot).ofWorkload(workload)
  return { spec, nodeName: workload.template.nodeName, volumes: volumesOf(snapshot, workload, replaced) }
}

/** One more pod of a workload. It joins the revision that runs now, and has the volumes of a pod that is Pending. */
export function nextPodOf(snapshot: Snapshot, workload: Workload, pods: readonly Pod[]): Candidate {
  const waiting = pods.find((pod) => pod.nodeName === undefined)
  const { spec, nodeName, volumes } = constraintsOf(snapshot, workload, waiting)
  const current = pods.find(({ owner }) => owner && !owner.outdated)
  const { owner, labels } = current
    ? { owner: current.owner, labels: changeLabels(current.labels, workload.template.labels) }
    : ownerFor(workload)
  const { namespace, template } = workload
  return new Candidate(snapshot, { namespace, owner, labels, spec, nodeName, claims: template.claims }, volumes)
}
