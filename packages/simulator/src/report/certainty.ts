import { memoize, type Pod, podsByWorkload, remember, type Task } from '@taintplan/model'
import { lazy } from '../cache.ts'
import type { NodeTable } from '../cluster/node-table.ts'
import { priorityOf } from '../cluster/tenants.ts'
import type { Life } from '../engine/life.ts'
import type { World } from '../engine/world.ts'
import { provenances } from '../provenance.ts'
import { Bounds, Crowd, type Seeker } from './bounds.ts'
import { isSteady, type Mover, moverOf } from './movers.ts'

// Which pods of the Snapshot a taint deletes, and when, is fixed. Chance enters only through the pods that need a
// node: the movers. A workload's counts are certain if it has none, or if each of its own either fits or fails to
// fit in every state that the movers could bring about, and nothing can preempt it.

/** Past this many pods at guessed places, whatever depends on them is called likely without a closer look. */
const MOST_GUESSED_PODS = 2000
const MOVERS_BETWEEN_YIELDS = 20

const podsOf = ({ base }: World, id: string) => podsByWorkload(base.pods).get(id) ?? []

const hasLeft = ({ pod, original, state }: Life) => pod !== original || state === 'gone'

/** The pods of the Snapshot that leave in this run, or could in another. */
function leavingPods(world: World, movers: readonly Mover[]): Pod[] {
  const volatile = new Set(movers.filter(({ isVolatile }) => isVolatile).map(({ keeper }) => keeper))
  const leaving = world.index.terminating.slice()
  for (const [id, keeper] of world.keepers) {
    const mayAllLeave = volatile.has(keeper) || keeper.history.deletions.some(({ cause }) => cause === 'surplus')
    const pods = mayAllLeave ? podsOf(world, id) : keeper.lives.adopted.filter(hasLeft).map(({ original }) => original)
    for (const pod of pods) if (!pod.terminating) leaving.push(pod)
  }
  return leaving
}

/** For each workload, that of its least important pod. */
const lowestPriorities = memoize((pods: readonly Pod[]) =>
  [...podsByWorkload(pods)].map(([id, own]) => ({
    id,
    priority: own.reduce((lowest, pod) => Math.min(lowest, priorityOf(pod)), Infinity),
  })),
)

class Judge {
  readonly doubtful = new Set<string>()
  /** Movers that some node is open to. */
  readonly contending = new Set<string>()
  /** The highest priority of a pod that may have to preempt. */
  preemptingPriority = -Infinity
  readonly #world: World
  readonly #horizon: number
  /** Whether the room on each node is known. */
  readonly #seesAllPods: boolean
  readonly #leaving: () => Pod[]
  readonly #crowd: Crowd
  readonly #bounds = new Map<NodeTable, Bounds>()

  constructor(world: World, movers: readonly Mover[], horizon: number, seesAllPods: boolean) {
    this.#world = world
    this.#horizon = horizon
    this.#seesAllPods = seesAllPods
    this.#leaving = lazy(() => leavingPods(world, movers))
    this.#crowd = new Crowd(world)
  }

  #boundsAt(table: NodeTable): Bounds {
    return remember(this.#bounds, table, () => new Bounds(this.#world, table, this.#leaving))
  }

  #throughout({ tables }: Mover, test: (bounds: Bounds) => boolean): boolean {
    return tables.every((table, i) => table === tables[i - 1] || test(this.#boundsAt(table)))
  }

  /** The long part of showing that a mover's Pending pods never fit. */
  *prepare({ tables }: Mover): Task<void> {
    for (const table of tables) yield* this.#boundsAt(table).vacating
  }

  #neverFits(mover: Mover, seeker: Seeker, crowd?: Crowd): boolean {
    return !mover.maySlipIn && this.#throughout(mover, (bounds) => bounds.neverFits(seeker, crowd))
  }

  /** Counts a mover among the rivals for room, unless it can never take any. */
  enlist(mover: Mover): void {
    const isIdle =
      !mover.keeper.history.landings &&
      !mover.isVolatile &&
      mover.seekers.every((seeker) => this.#neverFits(mover, seeker))
    if (!isIdle) for (const pod of mover.pods) this.#crowd.add(pod)
  }

  examine(mover: Mover): void {
    const { workload, lives } = mover.keeper
    if (!isSteady(mover)) this.doubtful.add(workload.id)
    const hasWaiting = lives.waiting().length > 0
    for (const seeker of mover.seekers) {
      const { priority, spec } = seeker.candidate
      const canPreempt =
        priority > Math.min(this.#world.index.lowestPriority, this.#crowd.lowestPriority) &&
        spec.preemptionPolicy !== 'Never'
      if (this.doubtful.has(workload.id) && (!canPreempt || priority <= this.preemptingPriority)) continue
      if (!mover.maySlipIn && this.#throughout(mover, (bounds) => bounds.isShutOut(seeker))) continue
      this.contending.add(workload.id)
      const fits = this.#seesAllPods && this.#throughout(mover, (bounds) => bounds.alwaysFits(seeker, this.#crowd))
      if (!fits && canPreempt) this.preemptingPriority = Math.max(this.preemptingPriority, priority)
      const isSettled = fits
        ? this.#throughout(mover, (bounds) => !bounds.mayLoop(seeker, this.#horizon))
        : hasWaiting && this.#seesAllPods && this.#neverFits(mover, seeker, this.#crowd)
      if (!isSettled) this.doubtful.add(workload.id)
    }
  }
}

/** Returns the workloads whose placed and Pending counts may not hold under every tie-break, sample and race. */
export function* judgeCertainty(
  world: World,
  horizon: number,
  waitsFor: ReadonlyMap<Life, string>,
): Task<ReadonlySet<string>> {
  const { base, keepers } = world
  const guessed = provenances.get(base.pods)?.guessed ?? new Set<string>()
  const examinesGuessed = [...guessed].reduce((sum, id) => sum + podsOf(world, id).length, 0) <= MOST_GUESSED_PODS
  if (examinesGuessed) for (const id of guessed) world.keeperOf(id)
  const movers: Mover[] = []
  for (const [id, keeper] of keepers) {
    const mover = moverOf(keeper, examinesGuessed && guessed.has(id))
    if (mover && movers.push(mover) % MOVERS_BETWEEN_YIELDS === 0) yield
  }
  const judge = new Judge(world, movers, horizon, examinesGuessed && !base.gaps.some(({ kind }) => kind === 'Pod'))
  for (const mover of movers) if (mover.keeper.lives.waiting().length > 0) yield* judge.prepare(mover)
  for (const pass of ['enlist', 'examine'] as const) {
    for (const [turn, mover] of movers.entries()) {
      judge[pass](mover)
      if (turn % MOVERS_BETWEEN_YIELDS === 0) yield
    }
  }
  const { doubtful, contending, preemptingPriority } = judge
  for (const { pod } of waitsFor.keys()) doubtful.add(pod.workloadId)
  for (const [id, { history }] of keepers)
    if (history.racy || history.deletions.some(({ at }) => at === horizon)) doubtful.add(id)
  for (const id of examinesGuessed ? [] : guessed) doubtful.add(id)
  if (preemptingPriority === -Infinity) return doubtful
  // Victims would be movers too, which the bounds have not counted on.
  for (const id of contending) doubtful.add(id)
  for (const { id, priority } of lowestPriorities(base.pods)) if (priority < preemptingPriority) doubtful.add(id)
  return doubtful
}
