import {
  addCount,
  type Container,
  isRecord,
  type Pod,
  type PodOwner,
  type PodSpec,
  type PodTemplate,
  type Snapshot,
  type Workload,
} from '@taintplan/model'
import { type Admitted, admissionOf } from '../admission/admit.ts'
import type { Candidate } from '../scheduler/candidate.ts'
import { ownerFor, withoutNodeAffinity } from '../templates.ts'
import type { Life } from './life.ts'

/** What a revision's pods are made from, after admission. */
export interface Blueprint extends PodTemplate {
  /** The spec before admission, and with a DaemonSet's node affinity still in it. */
  readonly written: PodSpec
  readonly refusal?: string
  readonly unknown: readonly string[]
}

/** The pods of a workload that come from one template, such as those of one ReplicaSet. */
export class Revision {
  readonly owner: PodOwner | undefined
  /** The template as a plan or a file declared it, where it came from one. */
  readonly declared: PodTemplate | undefined
  readonly #draw: () => Blueprint
  #blueprint: Blueprint | undefined = undefined
  /** See `Keeper.candidateOf`. */
  candidate: Candidate | undefined = undefined
  outdated: boolean
  wanted = 0
  active = 0
  available = 0
  terminating = 0
  /** Its pods, the first to go last. Unset whenever that order could have changed. */
  leaving: Life[] | undefined = undefined

  constructor(owner: PodOwner | undefined, declared: PodTemplate | undefined, blueprint: () => Blueprint) {
    this.owner = owner
    this.declared = declared
    this.#draw = blueprint
    this.outdated = owner?.outdated ?? false
  }

  blueprint(): Blueprint {
    this.#blueprint ??= this.#draw()
    return this.#blueprint
  }
}

/** What a webhook has added to a running pod, it will add to the next one. */
function injectedContainers(sample: Pod | undefined): readonly Container[] {
  const written = sample?.owner?.template?.spec.containers
  if (!sample || !written || sample.spec.containers.length <= written.length) return []
  const extra = sample.spec.containers.filter(({ image }) => !written.some((each) => each.image === image))
  return extra.slice(0, sample.spec.containers.length - written.length)
}

function blueprintOf(workload: Workload, template: PodTemplate, admitted: Admitted, sample?: Pod): Blueprint {
  const injected = injectedContainers(sample)
  const own = workload.controller.type === 'DaemonSet' ? withoutNodeAffinity(admitted.spec) : admitted.spec
  const spec = injected.length > 0 ? { ...own, containers: [...own.containers, ...injected] } : own
  const { labels, claims, nodeName } = template
  return {
    labels,
    spec,
    claims,
    nodeName,
    written: template.spec,
    refusal: admitted.refusals[0]?.message,
    unknown: admitted.unknown,
  }
}

/** The revision that a running pod belongs to. Where the input lacks its template, the pod stands in for it. */
export function runningRevision(snapshot: Snapshot, workload: Workload, sample: Pod): Revision {
  const { owner, labels, spec, claims } = sample
  return new Revision(owner, owner?.outdated ? undefined : workload.template, () => {
    const template = owner?.template
    if (template)
      return blueprintOf(
        workload,
        { ...template, labels },
        admissionOf(snapshot).ofSpec(workload, template.spec),
        sample,
      )
    const written = { ...spec, requiredNodeTerms: workload.template.spec.requiredNodeTerms }
    return { labels, spec, claims, nodeName: workload.template.nodeName, written, unknown: [] }
  })
}

/** A revision of the workload's present template. */
export function declaredRevision(snapshot: Snapshot, workload: Workload, name: string, sample?: Pod): Revision {
  const { owner, labels } = ownerFor(workload, name)
  const template = { ...workload.template, labels }
  // An owner's template is taken to hold the implied tolerations already, so such a one is left for its pods to show.
  const held = workload.implied ? undefined : template
  return new Revision(owner && { ...owner, template: held }, workload.template, () =>
    blueprintOf(workload, template, admissionOf(snapshot).ofWorkload(workload), sample),
  )
}

/** A ReplicaSet gives up Pending pods first, then unready ones, then those that share a node, then the newest. */
export function inOrderOfKeeping(active: readonly Life[]): Life[] {
  const crowding = new Map<number, number>()
  for (const { node } of active) addCount(crowding, node, 1)
  const age = ({ pod }: Life) => pod.createdAt ?? Number.MAX_SAFE_INTEGER
  return active.toSorted(
    (a, b) =>
      Number(a.isWaiting) - Number(b.isWaiting) ||
      Number(b.available) - Number(a.available) ||
      (crowding.get(a.node) ?? 0) - (crowding.get(b.node) ?? 0) ||
      age(a) - age(b),
  )
}

/** The order of a map's keys is no change to Kubernetes. */
function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameData(item, b[i]))
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => sameData(a[key], b[key]))
}

export const sameTemplate: (a: PodTemplate | undefined, b: PodTemplate) => boolean = sameData
