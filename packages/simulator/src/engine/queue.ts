import { remember, type Task } from '@taintplan/model'
import type { NodeSet } from '../cluster/node-set.ts'
import type { Candidate } from '../scheduler/candidate.ts'
import type { Attempt } from '../scheduler/plugin.ts'
import { hopefulNodes, mayPreempt } from '../scheduler/preemption.ts'
import { neighbourBarriers } from '../scheduler/schedule.ts'
import { placeGang, placeMember } from './gangs.ts'
import type { Life } from './life.ts'
import { attemptFor, place } from './placement.ts'

const TRIES_BETWEEN_YIELDS = 20

/**
 * Like pods in need of a node. When the first fits nowhere, they are parked until something changes that could help.
 */
interface Line {
  readonly lives: Life[]
  /** The position of the first that may still be waiting. */
  next: number
  isParked: boolean
  readonly wake: () => void
}

/** Why freed room could help a parked line. */
interface Hope {
  readonly line: Line
  readonly attempt: Attempt
  readonly cpu: number
  readonly memory: number
  /** The nodes on which only room is wanting. Absent when any freed room may help. */
  readonly nodes?: NodeSet
}

/** Gangs are placed before pods of any priority. */
const rankOf = ({ candidate, isPlaceholder }: Life) => (candidate?.priority ?? 0) + (isPlaceholder ? 2 ** 33 : 0)

function schedule(life: Life): boolean {
  const { keeper } = life
  if (life.isPlaceholder) return placeGang(keeper)
  const group = keeper.workload.taskGroup === undefined ? undefined : keeper.world.keeperOf(keeper.workload.taskGroup)
  return group ? placeMember(life, group) : place(life)
}

function gainsBy({ attempt, nodes }: Hope, freed: readonly number[]): boolean {
  const { pod, cluster } = attempt
  const room = mayPreempt(attempt) ? cluster.roomFrom(pod.priority) : cluster.room
  return !nodes || freed.some((node) => nodes.has(node) && room.fits(pod.demand, node))
}

/** No pod of this priority finds more on any of the nodes, even by preempting. */
function mostFree({ pod: { priority }, cluster }: Attempt, nodes: readonly number[]) {
  const room = priority > cluster.lowestPriority ? cluster.roomFrom(priority) : cluster.room
  const most = (resource: string) => nodes.reduce((max, node) => Math.max(max, room.free(resource, node)), 0)
  return { cpu: most('cpu'), memory: most('memory') }
}

function firstOf(line: Line): Life | undefined {
  while (line.next < line.lives.length && line.lives[line.next]?.state !== 'pending') line.next++
  return line.lives[line.next]
}

/** The lines of one priority. They take turns, a pod each. */
class Tier {
  readonly #lines = new Map<Candidate | Life, Line>()
  readonly awake = new Set<Line>()
  readonly hopes = new Map<Line, Hope>()

  add(life: Life): void {
    const key = life.pod.daemonNode === undefined ? (life.candidate ?? life) : life
    const line = remember(this.#lines, key, () => this.#newLine())
    line.lives.push(life)
    if (!line.isParked) this.awake.add(line)
  }

  #newLine(): Line {
    const wake = () => {
      if (!line.isParked) return
      line.isParked = false
      this.hopes.delete(line)
      this.awake.add(line)
    }
    const line: Line = { lives: [], next: 0, isParked: false, wake }
    return line
  }

  wakeAll(): void {
    for (const { wake } of this.#lines.values()) wake()
  }

  #park(line: Line, life: Life): void {
    line.isParked = true
    this.awake.delete(line)
    const attempt = attemptFor(life)
    // A gang's own trials move the counts behind its barriers, so it is woken by any freed room, and by that alone.
    if (life.isPlaceholder) {
      this.hopes.set(line, { line, attempt, cpu: 0, memory: 0, nodes: undefined })
      return
    }
    const barriers = attempt.access.open.isEmpty() ? [] : neighbourBarriers(attempt)
    const nodes = hopefulNodes(attempt, barriers)
    const { cpu, memory } = attempt.pod.demand
    if (!nodes.isEmpty()) this.hopes.set(line, { line, attempt, cpu, memory, nodes })
    for (const { tally } of barriers) tally?.onNextChange(line.wake)
  }

  #serve(line: Line): void {
    this.awake.delete(line)
    const life = firstOf(line)
    if (!life) return
    if (!schedule(life)) this.#park(line, life)
    else if (firstOf(line)) this.awake.add(line)
  }

  /** A parked line is looked at only when its turn comes, by when the room is usually taken. */
  *#offer(emptied: readonly number[]): Task<void> {
    const hopes = [...this.hopes.values()]
    // Room is often freed on the very nodes that have been closed.
    const freed = emptied.filter((node) => hopes.some(({ nodes }) => nodes?.has(node)))
    let most: ReturnType<typeof mostFree> | undefined
    for (const hope of hopes) {
      most ??= mostFree(hope.attempt, freed)
      if (hope.cpu > most.cpu || hope.memory > most.memory || !gainsBy(hope, freed)) continue
      hope.line.wake()
      this.#serve(hope.line)
      most = undefined
      yield
    }
  }

  *run(freed: readonly number[]): Task<void> {
    if (freed.length > 0) yield* this.#offer(freed)
    let tries = 0
    for (const line of this.awake) {
      // Pods that were Pending before the plan are ahead of any that it makes.
      do {
        this.#serve(line)
        if (++tries % TRIES_BETWEEN_YIELDS === 0) yield
      } while (!line.isParked && firstOf(line)?.born === -1)
    }
  }
}

/** The scheduler's queue. */
export class Queue {
  /** The highest rank first. */
  readonly #tiers: { readonly rank: number; readonly tier: Tier }[] = []
  readonly #freed = new Set<number>()

  /** No pod is given a node. */
  isPaused = false

  get isIdle(): boolean {
    if (this.isPaused) return true
    return this.#freed.size === 0 && this.#tiers.every(({ tier }) => tier.awake.size === 0)
  }

  add(life: Life): void {
    const rank = rankOf(life)
    let entry = this.#tiers.find((each) => each.rank === rank)
    if (!entry) {
      entry = { rank, tier: new Tier() }
      this.#tiers.push(entry)
      this.#tiers.sort((a, b) => b.rank - a.rank)
    }
    entry.tier.add(life)
  }

  freed(node: number): void {
    if (this.#tiers.some(({ tier }) => tier.hopes.size > 0)) this.#freed.add(node)
  }

  wakeAll(): void {
    for (const { tier } of this.#tiers) tier.wakeAll()
  }

  /** Tries the pods that may fit, until each has a node or is parked. */
  *run(): Task<void> {
    const freed = [...this.#freed]
    this.#freed.clear()
    for (const { tier } of this.#tiers.slice()) yield* tier.run(freed)
  }
}
