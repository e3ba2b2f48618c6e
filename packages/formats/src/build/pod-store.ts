import { compareText, groupBy, InputError, LIMITS, type Pod, type PodOwner } from '@taintplan/model'
import type { Fault } from '../fields/field.ts'
import type { Interner } from '../fields/interner.ts'
import { sameData } from '../fields/same-data.ts'
import type { OwnerRef } from '../kubernetes/metadata.ts'

interface Member {
  pod: Pod
  readonly family: Family
}

/** Where a family's pods belong. */
export interface Home {
  readonly owner?: PodOwner
  /** One workload for them all, or else the way to choose among the roles of their owner. */
  readonly workloadId: string | ((pod: Pod) => string)
}

export interface Settled {
  readonly pods: readonly Pod[]
  /** By workload, not counting those that are terminating. */
  readonly counts: readonly (readonly [string, number])[]
}

/** The pods that have one owner, or one pod that has none. */
export class Family {
  readonly key: string
  readonly namespace: string
  /** For a bare pod, the pod itself. */
  readonly owner: OwnerRef
  readonly bare: boolean
  readonly members = new Set<Member>()
  #sorted: Member[] | undefined
  #settled: Settled = { pods: [], counts: [] }
  #home: Home | undefined

  constructor(key: string, namespace: string, owner: OwnerRef, bare: boolean) {
    this.key = key
    this.namespace = namespace
    this.owner = owner
    this.bare = bare
  }

  touch(): void {
    this.#sorted = this.#home = undefined
  }

  #inOrder(): Member[] {
    this.#sorted ??= [...this.members].sort((a, b) => compareText(a.pod.name, b.pod.name))
    return this.#sorted
  }

  /** The most recent pod, which best shows what the next will be like. */
  get newest(): Pod | undefined {
    const pods = this.#inOrder().map(({ pod }) => pod)
    return pods.reduce<Pod | undefined>((a, b) => (a && (a.createdAt ?? 0) >= (b.createdAt ?? 0) ? a : b), undefined)
  }

  /** The pods by name, each of them the same object as last time unless it has changed or moved. */
  settle(home: Home): Settled {
    const known = this.#settled.pods[0]?.owner
    const owner = sameData(known, home.owner) ? known : home.owner
    if (this.#home?.workloadId === home.workloadId && owner === known) return this.#settled
    this.#home = home
    const pods = this.#inOrder().map((member) => {
      const workloadId = typeof home.workloadId === 'string' ? home.workloadId : home.workloadId(member.pod)
      if (member.pod.workloadId !== workloadId || member.pod.owner !== owner)
        member.pod = { ...member.pod, workloadId, owner }
      return member.pod
    })
    const counts = [...groupBy(pods, (pod) => pod.workloadId)].map(
      ([id, all]) => [id, all.filter((pod) => !pod.terminating).length] as const,
    )
    this.#settled = { pods, counts }
    return this.#settled
  }
}

export class PodStore {
  readonly faults = new Map<string, readonly Fault[]>()
  readonly #interner: Interner
  readonly #members = new Map<string, Member>()
  readonly #families = new Map<string, Family>()
  #touched = new Set<Family>()
  #sorted: Family[] | undefined
  #latest: Family | undefined

  constructor(interner: Interner) {
    this.#interner = interner
  }

  get size(): number {
    return this.#members.size
  }

  #family(pod: Pod, written: OwnerRef | undefined): Family {
    const latest = this.#latest
    // Lists are sorted by name, so a pod usually follows its sibling.
    if (written && latest && !latest.bare && latest.namespace === pod.namespace && sameData(latest.owner, written))
      return latest
    const owner = written ?? { group: '', kind: 'Pod', name: pod.name }
    const key = [pod.namespace, owner.name, owner.kind, written ? owner.group : '-'].join('/')
    let family = this.#families.get(key)
    if (!family) {
      family = new Family(key, pod.namespace, written ? this.#interner.owner(owner) : owner, !written)
      this.#families.set(key, family)
      this.#sorted = undefined
    }
    this.#latest = family
    return family
  }

  /** Returns whether anything differs from before. */
  put(pod: Pod, owner: OwnerRef | undefined, faults: readonly Fault[]): boolean {
    const known = this.#members.get(pod.id)
    const family = this.#family(pod, owner)
    if (known?.family === family) {
      if (sameData(known.pod, { ...pod, workloadId: known.pod.workloadId, owner: known.pod.owner })) return false
      known.pod = pod
    } else {
      if (known) this.remove(pod.id)
      if (this.size >= LIMITS.pods) throw new InputError(`the input has more than the limit of ${LIMITS.pods} pods`)
      const member = { pod, family }
      this.#members.set(pod.id, member)
      family.members.add(member)
    }
    if (faults.length > 0) this.faults.set(pod.id, faults)
    else if (known) this.faults.delete(pod.id)
    this.#touch(family)
    return true
  }

  remove(id: string): boolean {
    const member = this.#members.get(id)
    if (!member) return false
    const { family } = member
    this.#members.delete(id)
    this.faults.delete(id)
    family.members.delete(member)
    this.#touch(family)
    if (family.members.size === 0) {
      this.#families.delete(family.key)
      this.#sorted = this.#latest = undefined
    }
    return true
  }

  #touch(family: Family): void {
    family.touch()
    if (this.#sorted) this.#touched.add(family)
  }

  /** Those whose pods have changed since the last call, as long as `families` gives the same list. */
  takeTouched(): ReadonlySet<Family> {
    const touched = this.#touched
    this.#touched = new Set()
    return touched
  }

  familyOf(id: string): Family | undefined {
    return this.#members.get(id)?.family
  }

  families(): readonly Family[] {
    this.#sorted ??= [...this.#families.values()].sort((a, b) => compareText(a.key, b.key))
    return this.#sorted
  }
}
