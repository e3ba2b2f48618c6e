import { finish, type Pod, type Task } from '@taintplan/model'
import { Cluster } from '../cluster/cluster.ts'
import { NodeTable } from '../cluster/node-table.ts'
import { PodIndex } from '../cluster/pod-index.ts'
import type { World } from '../engine/world.ts'
import type { Candidate } from '../scheduler/candidate.ts'
import { NEIGHBOUR_FILTERS } from '../scheduler/filters/index.ts'
import { shortages } from '../scheduler/filters/resources.ts'
import { eligibleNodes, podTopologySpread } from '../scheduler/filters/spread.ts'
import { type Attempt, attemptOf, type Barrier } from '../scheduler/plugin.ts'
import { neighbourBarriers, openNodes } from '../scheduler/schedule.ts'
import { Capacity } from './capacity.ts'

const PODS_BETWEEN_YIELDS = 1000
const APART_FROM_SPREAD = NEIGHBOUR_FILTERS.filter((filter) => filter !== podTopologySpread)

const openAfter = (attempt: Attempt, barriers: readonly Barrier[]) =>
  openNodes(attempt).without(barriers.map(({ nodes }) => nodes))

/** A pod in need of a node, or many like it. */
export interface Seeker {
  readonly candidate: Candidate
  readonly daemonNode?: string
}

/** Counts pods as if all were on one node, so that a barrier's tally there is the number that bear on it. */
export class Crowd {
  readonly #cluster: Cluster

  constructor({ cluster }: World) {
    const table = new NodeTable([], [undefined])
    this.#cluster = new Cluster(new PodIndex(table.layout), table, cluster.namespaces)
  }

  add(pod: Pod): void {
    this.#cluster.add(pod, 0)
  }

  get lowestPriority(): number {
    return this.#cluster.lowestPriority
  }

  readonly totalOf = (resource: string): number => this.#cluster.room.used(resource)[0] ?? 0

  bearingOn({ pod, access }: Attempt): { barrier: Barrier; pods: number }[] {
    return neighbourBarriers({ pod, cluster: this.#cluster, access, only: undefined }, APART_FROM_SPREAD).map(
      (barrier) => ({
        barrier,
        pods: barrier.tally?.byNode.get(0) ?? 0,
      }),
    )
  }
}

/** The fullest and the emptiest that the nodes of one moment can be, before any pod that needs a node is placed. */
export class Bounds {
  readonly #table: NodeTable
  /** No pod of the Snapshot has left. */
  readonly #fullest: Cluster
  /** Every pod that may leave has left. */
  readonly #emptiest: Cluster
  /** Takes those pods off it. A question that needs this finishes it, unless the asker has, at its own pace. */
  readonly vacating: Task<void>
  #capacity: Capacity | undefined

  constructor({ index, cluster }: World, table: NodeTable, leaving: () => Iterable<Pod>) {
    this.#table = table
    this.#fullest = new Cluster(index, table, cluster.namespaces)
    this.#emptiest = new Cluster(index, table, cluster.namespaces)
    this.vacating = this.#vacate(index, leaving)
  }

  *#vacate({ layout }: PodIndex, leaving: () => Iterable<Pod>): Task<void> {
    let removed = 0
    for (const pod of leaving()) {
      const node = layout.position(pod.nodeName)
      if (node >= 0) this.#emptiest.remove(pod, node)
      if (++removed % PODS_BETWEEN_YIELDS === 0) yield
    }
  }

  #attempt({ candidate, daemonNode }: Seeker, cluster: Cluster): Attempt {
    return attemptOf(candidate, cluster, daemonNode === undefined ? undefined : this.#table.layout.position(daemonNode))
  }

  /** Taints, selectors and volumes alone rule out every node, so not even preemption helps. */
  isShutOut(seeker: Seeker): boolean {
    return seeker.candidate.spec.gated || openNodes(this.#attempt(seeker, this.#fullest)).isEmpty()
  }

  /** Whether a pod placed now could be evicted within this time. */
  mayLoop(seeker: Seeker, seconds: number): boolean {
    const attempt = this.#attempt(seeker, this.#fullest)
    return attempt.access.taints.timed.some(
      (timed) => timed.seconds <= seconds && timed.nodes.meets(openNodes(attempt)),
    )
  }

  /** No node takes it, whichever pods leave and arrive. `movers` lets it see that no companion can arrive. */
  neverFits(seeker: Seeker, movers?: Crowd): boolean {
    if (this.isShutOut(seeker)) return true
    finish(this.vacating)
    const attempt = this.#attempt(seeker, this.#emptiest)
    const lasting = [
      ...shortages(attempt.pod.demand, attempt.cluster.room),
      ...neighbourBarriers(attempt).filter(({ eases }) => !eases),
    ]
    const needsCompany = ({ eases, resolvable }: Barrier) => eases && !resolvable
    if (
      attempt.pod.companions &&
      movers?.bearingOn(attempt).every(({ barrier, pods }) => pods === 0 || !needsCompany(barrier))
    ) {
      lasting.push(...neighbourBarriers(this.#attempt(seeker, this.#fullest)).filter(needsCompany))
    }
    return openAfter(attempt, lasting).isEmpty()
  }

  /** Some node takes it at any moment, wherever the other movers have gone. */
  alwaysFits(seeker: Seeker, movers: Crowd): boolean {
    const attempt = this.#attempt(seeker, this.#fullest)
    const { pod, only, access } = attempt
    if (pod.spec.gated || pod.volumes.rejection || pod.companions || pod.hardSpread.length > 1) return false
    const standing = neighbourBarriers(attempt, APART_FROM_SPREAD)
    let barred = standing.length > 0 ? openNodes(attempt).count() - openAfter(attempt, standing).count() : 0
    for (const { barrier, pods } of movers.bearingOn(attempt)) {
      if (pods === 0) continue
      if (pod.volumes.exclusive.length > 0 && !barrier.topology && pods > 1) return false
      barred += pods * (barrier.topology ? this.#table.layout.topology(barrier.topology.key).largestDomain : 1)
    }
    this.#capacity ??= new Capacity(this.#fullest, movers.totalOf)
    const [spread] = pod.hardSpread
    if (only !== undefined) return !spread && access.open.has(only) && this.#capacity.holdsOn(only, pod.demand, barred)
    if (!spread) return this.#capacity.holdsIn(1, access.open, pod.demand, barred)
    // The emptiest domain always passes, so it is enough that every domain has a node for it.
    const topology = this.#table.layout.topology(spread.constraint.topologyKey)
    const domains = topology.span(eligibleNodes(attempt, spread))
    if (domains < spread.constraint.minDomains || (barred > 0 && topology.largestDomain === 1)) return false
    return this.#capacity.holdsIn(domains, access.open, pod.demand, barred, topology)
  }
}
