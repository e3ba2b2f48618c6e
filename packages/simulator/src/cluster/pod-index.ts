import { type Namespace, type Pod, remember, type Snapshot, type Task } from '@taintplan/model'
import { append } from '../cache.ts'
import { Cohorts } from './cohorts.ts'
import { demandOf } from './demand.ts'
import { type AffinityRule, rulesOf, tagsOf } from './holdings.ts'
import { SelectorIndex } from './label-index.ts'
import type { Layout } from './layout.ts'
import { tableOf } from './node-table.ts'
import type { Member, PodGroup } from './pod-group.ts'
import { Room } from './room.ts'
import { asTenants, priorityOf, type Tenant } from './tenants.ts'

const RUNS_BETWEEN_YIELDS = 500

/** Bound pods that take and hold the same of their nodes, and beside them those nodes. */
interface Run {
  readonly sample: Pod
  readonly pods: readonly Pod[]
  readonly nodes: readonly number[]
}

interface Cohort extends Member {
  runs: Run[]
}

const NO_RUNS: Run[] = []

/** A Snapshot's pods, arranged for scheduling. Built once, never changed, and shared by every what-if. */
export class PodIndex {
  readonly layout: Layout
  readonly room: Room
  readonly onNode: (Pod[] | undefined)[]
  readonly unbound: Pod[] = []
  readonly terminating: Pod[] = []
  /** Bound pods only, as are the rest. */
  readonly #cohorts = new Cohorts<Cohort>(({ namespace, labels }) => ({ namespace, labels, runs: NO_RUNS }))
  readonly #runs: Run[] = []
  /** The nodes of each run that holds a tag. */
  readonly tagged = new Map<string, (readonly number[])[]>()
  readonly rules = new SelectorIndex<AffinityRule>()
  lowestPriority = Infinity
  readonly #roomsFrom = new Map<number, Room>()
  readonly #tenants = new Map<number, readonly Tenant[]>()

  constructor(layout: Layout) {
    this.layout = layout
    this.room = new Room(layout)
    this.onNode = new Array(layout.size)
  }

  /** Adds the pod at `start` and those like it that follow. Returns where they end. */
  addRun(pods: readonly Pod[], start: number): number {
    const sample = pods[start]
    if (!sample) return start
    const bound: Pod[] = []
    const nodes: number[] = []
    let end = start
    for (let pod = pods[end]; pod && (pod === sample || areAlike(pod, sample)); pod = pods[++end]) {
      if (pod.terminating) this.terminating.push(pod)
      else if (pod.nodeName === undefined) this.unbound.push(pod)
      const node = this.layout.position(pod.nodeName)
      if (node < 0) continue
      this.onNode[node] ??= []
      this.onNode[node].push(pod)
      bound.push(pod)
      nodes.push(node)
    }
    // The copies have no spare room.
    if (nodes.length > 0) this.#account({ sample, pods: bound.slice(), nodes: nodes.slice() })
    return end
  }

  #account(run: Run): void {
    const { sample, nodes } = run
    this.#runs.push(run)
    const cohort = this.#cohorts.of(sample)
    // Most have one run, and a push would make room for 17.
    if (cohort.runs === NO_RUNS) cohort.runs = [run]
    else cohort.runs.push(run)
    this.room.add(demandOf(sample.spec), nodes, 1)
    this.lowestPriority = Math.min(this.lowestPriority, priorityOf(sample))
    for (const rule of rulesOf(sample)) {
      if (this.tagged.has(rule.tag)) continue
      this.tagged.set(rule.tag, [])
      this.rules.add(rule.group.home, rule.group.selector, rule)
    }
    for (const tag of tagsOf(sample)) append(this.tagged, tag, nodes)
  }

  eachIn(group: PodGroup, namespaces: readonly Namespace[], visit: (run: Run) => void): void {
    for (const { runs } of this.#cohorts.in(group, namespaces)) for (const run of runs) visit(run)
  }

  tenantsOf(node: number): readonly Tenant[] {
    return remember(this.#tenants, node, () => asTenants(this.onNode[node] ?? []))
  }

  /** The room that pods of this priority or more take. */
  roomFrom(priority: number): Room {
    return remember(this.#roomsFrom, priority, () => {
      const room = new Room(this.layout)
      for (const { sample, nodes } of this.#runs) {
        if (priorityOf(sample) >= priority) room.add(demandOf(sample.spec), nodes, 1)
      }
      return room
    })
  }
}

export function areAlike(a: Pod, b: Pod): boolean {
  return (
    a.spec === b.spec &&
    a.labels === b.labels &&
    a.namespace === b.namespace &&
    a.terminating === b.terminating &&
    (a.claims === b.claims || `${a.claims}` === `${b.claims}`)
  )
}

const indexes = new WeakMap<readonly Pod[], PodIndex>()

export function* indexPods({ nodes, pods }: Snapshot): Task<PodIndex> {
  const { layout } = tableOf(nodes)
  const known = indexes.get(pods)
  if (known && (known.layout === layout || known.layout.hasPositionsOf(layout))) return known
  const index = new PodIndex(layout)
  for (let start = 0, runs = 1; start < pods.length; runs++) {
    start = index.addRun(pods, start)
    if (runs % RUNS_BETWEEN_YIELDS === 0) yield
  }
  indexes.set(pods, index)
  return index
}
