import {
  compareText,
  type Node,
  type Pod,
  podsByWorkload,
  type Snapshot,
  type Taint,
  type Workload,
} from '@taintplan/model'
import { Cluster } from '../cluster/cluster.ts'
import { type NodeTable, tableOf } from '../cluster/node-table.ts'
import type { PodIndex } from '../cluster/pod-index.ts'
import type { Move, StepOutcome } from '../outcome.ts'
import { provenances } from '../provenance.ts'
import { Sampler } from '../scheduler/sample.ts'
import { Budgets } from './budgets.ts'
import { Clock } from './clock.ts'
import { KEEPERS } from './controllers/index.ts'
import { declaredIn } from './declarations.ts'
import { Drains } from './drains.ts'
import { Failures } from './failures.ts'
import type { Keeper } from './keeper.ts'
import type { Life } from './life.ts'
import { Queue } from './queue.ts'

/** A cluster while a plan happens to it. It holds only what differs from the Snapshot that it started from. */
export class World {
  readonly base: Snapshot
  readonly index: PodIndex
  /** Off while a baseline is made, which leaves running pods alone. */
  readonly evicts: boolean
  /** As declared by the steps so far. Its pods are still those of `base`. */
  snapshot: Snapshot
  step = 0
  /** Time stopped before all had settled. */
  isCut = false
  /** The node table lacks something that has happened to the nodes. */
  nodesAreStale = false
  /** Some pod has preempted others, and may be waiting for them to end. */
  hasNominated = false
  readonly cluster: Cluster
  readonly budgets: Budgets
  readonly clock = new Clock()
  readonly queue = new Queue()
  readonly sampler = new Sampler()
  readonly drains = new Drains(this)
  readonly failures = new Failures()
  readonly keepers = new Map<string, Keeper>()
  /** Controllers with something to react to. */
  readonly dirty = new Set<Keeper>()
  /** Workloads that have had their first pods from the simulator. */
  readonly started: Set<string>
  /** Pods whose loop was not followed further in this step. */
  readonly leftLooping: Life[] = []
  /** The nodes at the start, and then at each step and each change. */
  readonly epochs: NodeTable[]
  readonly steps: StepOutcome[] = []
  readonly moves: Move[] = []
  /** Workloads with a timer that was running already, for nobody knows how long. */
  readonly unknownTimers = new Set<string>()

  constructor(base: Snapshot, index: PodIndex, evicts: boolean) {
    this.base = base
    this.index = index
    this.evicts = evicts
    this.snapshot = base
    this.cluster = new Cluster(index, tableOf(base.nodes), base.namespaces)
    this.budgets = new Budgets(base, index)
    this.epochs = [this.cluster.table]
    this.started = new Set(provenances.get(base.pods)?.started)
  }

  /** A keeper starts from the declaration in `base`, unless given another, and is then told of edits. */
  keeperOf(id: string, declared?: Workload): Keeper | undefined {
    const known = this.keepers.get(id)
    if (known) return known
    const workload = declared ?? declaredIn(this.base.workloads, id) ?? declaredIn(this.snapshot.workloads, id)
    if (!workload) return undefined
    const keeper = new KEEPERS[workload.controller.type](this, workload, podsByWorkload(this.base.pods).get(id) ?? [])
    keeper.wantedAtStart = keeper.wanted
    this.keepers.set(id, keeper)
    return keeper
  }

  lifeOf(pod: Pod): Life | undefined {
    return this.keeperOf(pod.workloadId)?.lives.lifeOf(pod)
  }

  /** In an order that does not depend on the input's. */
  livesOf(pods: readonly Pod[]): Life[] {
    return pods
      .toSorted((a, b) => compareText(a.id, b.id))
      .map((pod) => this.lifeOf(pod))
      .filter((life) => life !== undefined)
  }

  taintsAt(node: number): readonly Taint[] {
    return this.failures.taintsOf(this.cluster.table.node(node))
  }

  /** Also for a node that has been removed. */
  nodeAt(position: number): Node | undefined {
    return this.cluster.table.slots[position] ?? this.epochs.findLast(({ slots }) => slots[position])?.slots[position]
  }

  wasRemoved(name: string | undefined): boolean {
    return this.epochs.some(({ layout }) => layout.position(name) >= 0)
  }
}
