import {
  EMPTY_SNAPSHOT,
  groupBy,
  memoize,
  type ObjectRef,
  type Origin,
  type Problem,
  type RawObject,
  type Rejection,
  type Snapshot,
  type Workload,
} from '@taintplan/model'
import { Catalog, policyKind } from '../catalog.ts'
import { Field } from '../fields/field.ts'
import { reuse, reuseAll, sameList } from '../fields/same-data.ts'
import { groupOf } from '../kubernetes/metadata.ts'
import { POLICY_LISTS, type PolicyList } from '../kubernetes/policies.ts'
import type { CustomKind } from '../workloads/declared.ts'
import type { Entry } from './entry.ts'
import { type Locate, sortFaults } from './faults.ts'
import { Lineage } from './lineage.ts'
import { ObjectReader } from './object-reader.ts'
import { type Combined, ObjectStore, whereIs } from './object-store.ts'
import { PodStore } from './pod-store.ts'
import { buildPools } from './pools.ts'
import { RollUp } from './roll-up.ts'
import { buildWorkloads } from './workloads.ts'

export interface BuilderOptions {
  /** For objects that name none. */
  readonly defaultNamespace?: string
  /** The config file's `kinds`. */
  readonly customKinds?: readonly CustomKind[]
}

export type BuildOptions = Partial<Pick<Snapshot, 'features' | 'gaps' | 'kubernetesVersion' | 'takenAt'>> & {
  /** Finds a field's line, for problems and warnings. Without it they give their object's first line. */
  readonly locate?: Locate
}

export interface PutResult {
  /** Whether the object is of use. If not, `reason` says why. */
  readonly used: boolean
  readonly reason?: string
  /** Whether the next Snapshot may differ. A heartbeat changes nothing. */
  readonly changed: boolean
}

export interface Built {
  readonly snapshot: Snapshot
  /** Input that is refused: a count past a limit. */
  readonly problems: readonly Problem[]
  /** Input that was read, but perhaps not as meant: an object defined twice, a value that its file does not give. */
  readonly warnings: readonly Problem[]
  /** Malformed fields of objects that have no `rejections` of their own, such as budgets and owned pods. */
  readonly rejections: readonly Rejection[]
}

const CHANGED: PutResult = { used: true, changed: true }
const UNCHANGED: PutResult = { used: true, changed: false }

const findIn = (lenders: ReadonlyMap<string, Field[]>) => (group: string, kind: string) =>
  lenders.get(`${kind}.${group}`) ?? []

const policiesAmong = memoize((objects: readonly Combined[]) => groupBy(objects, ({ entry }) => entry.policy?.list))
const warningsAbout = memoize((objects: readonly Combined[]) => objects.flatMap(({ warnings }) => warnings))

/** Collects raw objects from files and a cluster, and makes Snapshots of them. */
export class SnapshotBuilder {
  readonly #catalog: Catalog
  readonly #reader: ObjectReader
  readonly #objects = new ObjectStore()
  /** Running pods come from the cluster where there is one, and otherwise from dumps. */
  readonly #livePods: PodStore
  readonly #dumpedPods: PodStore
  readonly #leftOut: Problem[] = []

  readonly #lenders = new Map<string, Field[]>()
  #live = false
  #customChanged = false
  #nodesChanged = false
  #rollUp: RollUp | undefined
  #last = EMPTY_SNAPSHOT
  readonly #reused = memoize((workloads: readonly Workload[]) =>
    reuseAll(this.#last.workloads, workloads, ({ id }) => id),
  )

  constructor({ defaultNamespace, customKinds }: BuilderOptions = {}) {
    // A Snapshot holds on to the catalog, which must not hold on to the builder.
    this.#catalog = new Catalog(customKinds, defaultNamespace, findIn(this.#lenders))
    this.#reader = new ObjectReader(this.#catalog, this.#objects.snapshotFiles)
    this.#livePods = new PodStore(this.#reader.interner)
    this.#dumpedPods = new PodStore(this.#reader.interner)
  }

  /** Adds an object, or replaces the cluster's copy of it. Throws only past the limit on pods. */
  put(object: RawObject, origin: Origin): PutResult {
    const live = origin.type === 'cluster'
    if (live && !this.#live) this.#rollUp = undefined
    this.#live ||= live
    const { ref, entry, pod, skipped, warns } = this.#reader.read(object, origin)
    if (skipped && warns) this.#leftOut.push({ ...whereIs(origin), message: `${ref.name} is left out: ${skipped}` })

    if (!entry && !pod) return { used: false, reason: skipped, changed: live && this.remove(ref) }
    // A pod that is adopted stops being a workload of its own.
    const adopted = live && !entry && pod && this.#livePods.familyOf(pod.pod.id)?.bare
    if (adopted) this.remove(ref)
    let changed = entry !== undefined && this.#objects.put(entry)
    if (entry && changed) this.#noteChange(entry)
    if (pod && (live ? this.#livePods : this.#dumpedPods).put(pod.pod, pod.owner, pod.faults)) changed = true
    return changed ? CHANGED : UNCHANGED
  }

  /** Says, before its objects are put, that `taintplan snapshot` wrote this file. */
  markSnapshot(file: string): void {
    this.#objects.snapshotFiles.add(file)
  }

  /** Forgets the cluster's copy of an object. Returns whether the next Snapshot may differ. */
  remove(ref: ObjectRef): boolean {
    const policy = policyKind(groupOf(ref.apiVersion), ref.kind)
    const isCore = (kind: string) => ref.apiVersion === 'v1' && ref.kind === kind
    const clusterScoped = isCore('Node') || (policy ?? this.#catalog.adapter(ref))?.clusterScoped
    const entry = this.#objects.remove(this.#reader.keyOf(ref, clusterScoped))
    if (entry) this.#noteChange(entry)
    const pod = isCore('Pod') && this.#livePods.remove(`${ref.namespace ?? this.#catalog.defaultNamespace}/${ref.name}`)
    return pod || entry !== undefined
  }

  #noteChange({ trimmed, node, policy }: Entry): void {
    if (!node && !policy) this.#rollUp = undefined
    this.#customChanged ||= trimmed !== undefined
    this.#nodesChanged ||= trimmed !== undefined || node !== undefined
  }

  /** Custom objects inherit from one another, so a change to one has those that looked for others read again. */
  #reconsult(): void {
    const custom = this.#objects.all().flatMap(({ entry }) => (entry.trimmed ? [entry] : []))
    const roots = custom.map(
      ({ trimmed, ref, origin, stored }) => new Field(trimmed, { object: ref, origin, stored, faults: [] }),
    )
    const byKind = groupBy(roots, ({ source: { object } }) => `${object.kind}.${groupOf(object.apiVersion)}`)
    this.#lenders.clear()
    for (const [kind, same] of byKind) this.#lenders.set(kind, same)
    this.#objects.revise((entry) => {
      const again = entry.consults && entry.trimmed && this.#reader.read(entry.trimmed, entry.origin).entry
      return again ? reuse(entry, { ...again, key: entry.key, fullness: entry.fullness }) : entry
    })
    this.#customChanged = false
  }

  #buildNodes(objects: readonly Combined[]): Pick<Snapshot, 'nodes' | 'pools'> {
    if (!this.#nodesChanged) return { nodes: this.#last.nodes, pools: this.#last.pools }
    const facts = objects.flatMap(({ entry: { node, faults } }) => {
      if (!node) return []
      const rejections = faults.filter(({ cause }) => cause !== 'unknown')
      return rejections.length > 0 ? { ...node, rejections } : node
    })
    const drafts = objects.flatMap(({ entry }) => entry.pools ?? [])
    const showsCluster = objects.some(({ running }) => running?.node)
    const { nodes, pools } = buildPools(facts, drafts, showsCluster)
    this.#nodesChanged = false
    return {
      nodes: reuseAll(this.#last.nodes, nodes, ({ name }) => name),
      pools: reuseAll(this.#last.pools, pools, ({ name }) => name),
    }
  }

  #buildPolicies(objects: readonly Combined[]): Partial<Snapshot> {
    const byList = policiesAmong(objects)
    const items = (list: PolicyList) => (byList.get(list) ?? []).map(({ entry }) => entry.policy?.item)
    return Object.fromEntries(POLICY_LISTS.map((list) => [list, sameList<unknown>(this.#last[list], items(list))]))
  }

  /** What has not changed since the last build is the same object. Throws past a limit on totals. */
  build({ features = {}, gaps = [], kubernetesVersion, takenAt, locate }: BuildOptions = {}): Built {
    this.#reader.pods.rest()
    if (this.#customChanged) this.#reconsult()
    const objects = this.#objects.all()
    const store = this.#live ? this.#livePods : this.#dumpedPods
    const faults = sortFaults(objects, [...store.faults.values()].flat(), features, locate)
    if (!this.#rollUp || this.#rollUp.dependsOnPods) {
      const lineage = new Lineage(this.#objects, store, this.#catalog.defaultNamespace)
      this.#rollUp = new RollUp(objects, lineage, this.#reader.interner)
    }
    const { pods, workloads, warnings } = buildWorkloads(this.#rollUp, store, {
      interner: this.#reader.interner,
      find: this.#catalog.find,
      applies: faults.applies,
      dumpsPods: !this.#live && store.families().some(({ bare }) => !bare),
    })
    this.#last = {
      ...this.#last,
      ...this.#buildPolicies(objects),
      ...this.#buildNodes(objects),
      pods: sameList(this.#last.pods, pods),
      workloads: this.#reused(workloads),
      features: reuse(this.#last.features, features),
      gaps: reuse(this.#last.gaps, gaps),
      kubernetesVersion,
      takenAt,
    }
    return {
      snapshot: this.#last,
      problems: faults.pastLimits,
      warnings: [...warningsAbout(objects), ...warnings, ...faults.unknowns, ...this.#leftOut],
      rejections: faults.homeless,
    }
  }
}

/** A Snapshot of some objects, as if each were one line of `objects.json`. Lists are opened. */
export function snapshotOf(objects: Iterable<RawObject>, options: BuilderOptions & BuildOptions = {}): Snapshot {
  const builder = new SnapshotBuilder(options)
  const all: RawObject[] = [...objects].flatMap((object) => (Array.isArray(object.items) ? object.items : [object]))
  for (const [index, object] of all.entries()) {
    builder.put(object, {
      type: 'file',
      file: 'objects.json',
      start: index,
      end: index + 1,
      line: index + 1,
      within: [],
    })
  }
  return builder.build(options).snapshot
}
