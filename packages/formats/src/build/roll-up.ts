import { groupBy, hasLabels, type Pod, type PodOwner, remember, workloadId } from '@taintplan/model'
import type { Interner } from '../fields/interner.ts'
import { sameData } from '../fields/same-data.ts'
import type { OwnerRef } from '../kubernetes/metadata.ts'
import type { Draft } from './entry.ts'
import type { Ancestor, Lineage } from './lineage.ts'
import type { Combined } from './object-store.ts'
import { PodList } from './pod-list.ts'
import type { Family, Home, PodStore } from './pod-store.ts'
import { fromChild, fromPod, hasRevisions } from './stand-ins.ts'

const hasTemplate = ({ found }: Ancestor) => found !== undefined && found.entry.drafts.length > 0
const isCustom = ({ group }: OwnerRef) => group.includes('.')
const makesPods = ({ workload }: Draft) => workload.controller.type !== 'Gang'

/** The role that a pod has: by its operator's labels, or else by the template's labels or the role's name. */
function roleOf(drafts: readonly Draft[], { labels, name }: Pod): Draft | undefined {
  const marked = drafts.find(({ ties }) => ties?.marks && hasLabels(labels, ties.marks))
  const unmarked = drafts.filter(({ ties }) => !ties?.marks)
  if (marked || unmarked.length <= 1) return marked ?? unmarked[0]
  const words = Object.values(labels).map((value) => value.toLowerCase())
  const likeness = ({ workload: { role = '', template } }: Draft) => {
    const shared = hasLabels(labels, template.labels) ? Object.keys(template.labels).length : -1
    const word = role.toLowerCase()
    const named = word === '' ? 0.5 : words.includes(word) ? 2 : Number(name.includes(word))
    return shared < 0 ? 0 : shared + named * (1 + word.length / 1000)
  }
  const [closest] = unmarked.toSorted((a, b) => likeness(b) - likeness(a))
  return closest && likeness(closest) > 0 ? closest : undefined
}

function podOwner([direct, parent]: readonly Ancestor[]): PodOwner | undefined {
  if (!direct) return undefined
  const { kind, name } = direct.ref
  const running = direct.found?.running ?? direct.found?.entry
  // Some systems hang pods on a Deployment or a pod whose template is not theirs.
  const own = isCustom(direct.ref) || kind === 'Deployment' || kind === 'Pod' ? undefined : running?.drafts[0]?.workload
  const top = parent && hasRevisions(parent.ref.kind) ? parent.found?.entry : direct.found?.entry
  const wanted = top?.drafts[0]?.workload.template.spec
  const superseded = (running?.revision ?? Number.POSITIVE_INFINITY) < (top?.revision ?? 0)
  const differs = own && wanted && wanted.containers.length > 0 && own.template.spec !== wanted
  return {
    kind,
    name,
    ...(own && { selector: own.selector, template: own.template, replicas: own.replicas }),
    ...((superseded || differs) && { outdated: true }),
  }
}

/** Finds the workloads that users own, and the one that each pod belongs to. */
export class RollUp {
  readonly #declared: Draft[] = []
  readonly #lineage: Lineage
  readonly #interner: Interner
  /** What stands in for the templates of objects whose top owner shows none. */
  readonly #standIns = new Map<Combined, Draft[]>()
  readonly #fromPods = new Map<string, Draft>()
  /** The homes that follow from the objects alone, and so last as long as this does. */
  readonly #homes = new WeakMap<Family, Home>()
  /** The positions of the families that have no lasting home, and so are looked at each time. */
  #unsettled: number[] = []
  #list: PodList | undefined
  #drafts: readonly Draft[] = []
  /** Some object is owned by a pod, so a change to pods can change the workloads. */
  dependsOnPods = false

  constructor(objects: readonly Combined[], lineage: Lineage, interner: Interner) {
    this.#lineage = lineage
    this.#interner = interner
    const orphans: { object: Combined; top: Ancestor }[] = []
    for (const object of objects) {
      const { drafts, owner, namespace } = object.entry
      if (drafts.length === 0) continue
      const chain = lineage.above(namespace, owner, () => drafts[0]?.workload.template.labels ?? {})
      const top = chain.at(-1)
      this.dependsOnPods ||= chain.some(({ ref }) => ref.kind === 'Pod')
      if (!top || chain.some(({ found }) => found === object)) this.#declared.push(...drafts)
      else if (!chain.some(hasTemplate)) orphans.push({ object, top })
    }
    const byTop = groupBy(orphans, ({ object, top }) => workloadId(object.entry.namespace, top.ref.kind, top.ref.name))
    for (const siblings of byTop.values()) this.#standIn(siblings)
  }

  #standIn(siblings: readonly { object: Combined; top: Ancestor }[]): void {
    const byAge = siblings.toSorted((a, b) => (a.object.entry.revision ?? 0) - (b.object.entry.revision ?? 0))
    const revised = siblings.every(({ top }) => hasRevisions(top.ref.kind))
    for (const { object, top } of revised ? byAge.slice(-1) : siblings) {
      const childName = revised || siblings.length === 1 ? undefined : object.entry.ref.name
      const drafts = object.entry.drafts.map((draft) => {
        const role = [childName, draft.workload.role].filter(Boolean).join('-') || undefined
        return fromChild(draft, top.ref, role, top.found !== undefined)
      })
      this.#declared.push(...drafts)
      for (const each of revised ? siblings : [{ object }]) this.#standIns.set(each.object, drafts)
    }
  }

  /** For pods that no template accounts for. */
  #byPod(family: Family, top: OwnerRef, role?: string, child?: Draft): string {
    const id = workloadId(family.namespace, top.kind, top.name, role)
    const pod = this.#fromPods.has(id) ? undefined : family.newest
    if (pod) this.#fromPods.set(id, child ? fromChild(child, top, role, true) : fromPod(pod, top, role, this.#interner))
    return id
  }

  /** Gives each pod its workload. `recounted` are the workloads whose number of pods may differ from last time. */
  settle(store: PodStore) {
    const [families, touched] = [store.families(), store.takeTouched()]
    const known = this.#list?.families === families ? this.#list : undefined
    const list = known ?? new PodList(families)
    const positions = known
      ? [...new Set([...[...touched].map((family) => list.positionOf(family)), ...this.#unsettled])].sort(
          (a, b) => a - b,
        )
      : families.keys()
    this.#list = list
    this.#unsettled = []
    this.#fromPods.clear()
    const recounted = list.update(positions, (family, position) => {
      const home = this.#homes.get(family) ?? this.#homeOf(family)
      if (!this.#homes.has(family)) this.#unsettled.push(position)
      return family.settle(home)
    })
    const fromPods = [...this.#fromPods.values()]
    if (!known || !sameData(fromPods, this.#drafts.slice(this.#declared.length)))
      this.#drafts = [...this.#declared, ...fromPods]
    return { list, recounted, drafts: this.#drafts }
  }

  #homeOf(family: Family): Home {
    const { namespace, owner: ref } = family
    if (family.bare)
      return remember(this.#homes, family, () => ({ workloadId: workloadId(namespace, 'Pod', ref.name) }))
    const chain = this.#lineage.above(namespace, ref, () => family.newest?.labels ?? {})
    const top = chain.at(-1)?.ref ?? ref
    const owner = podOwner(chain)
    const anchor = chain.findLast(hasTemplate)?.found
    const spawned = !isCustom(top) && (ref.kind === 'Pod' || ref.kind === 'Deployment')
    if (!anchor || spawned) return { owner, workloadId: this.#byPod(family, top, spawned ? 'spawned' : undefined) }
    const drafts = (this.#standIns.get(anchor) ?? anchor.entry.drafts).filter(makesPods)
    const [first] = drafts
    if (first && drafts.length === 1 && !first.ties?.marks) {
      const home = { owner, workloadId: first.workload.id }
      if (chain.every(({ found }) => found)) this.#homes.set(family, home)
      return home
    }
    const child = chain.findLast((each) => hasTemplate(each) && each.found !== anchor)
    const unmatched = () => this.#byPod(family, top, child?.ref.name ?? 'other', child?.found?.entry.drafts[0])
    return { owner, workloadId: (pod) => roleOf(drafts, pod)?.workload.id ?? unmatched() }
  }
}
