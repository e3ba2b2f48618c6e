import {
  count,
  differingPositions,
  groupBy,
  listSome,
  memoize,
  nodesByName,
  remember,
  type Snapshot,
  type Task,
  type Workload,
  workloadsById,
} from '@taintplan/model'
import { type Outcome, type Reach, reachAt, redeclared, type WorkloadOutcome } from '@taintplan/simulator'
import type { SideEffect } from './advice.ts'
import { enters, namePools, terrainOf } from './terrain.ts'

/** For an Outcome of a plan, which neither adds workloads nor removes them. */
export function resultOf({ before, workloads }: Outcome, id: string): WorkloadOutcome | undefined {
  return workloads[workloadsById(before.workloads).positionOf(id)]
}

/** Of two plans on one Snapshot. They have the same results for the workloads that neither touches. */
export function differences(base: Outcome, outcome: Outcome): { was: WorkloadOutcome; now: WorkloadOutcome }[] {
  return differingPositions(base.workloads, outcome.workloads).map((position) => ({
    was: base.workloads[position] as WorkloadOutcome,
    now: outcome.workloads[position] as WorkloadOutcome,
  }))
}

/** One kind of side effect: how many pods of a workload it concerns, and how to say so. */
interface Measure {
  readonly type: SideEffect['type']
  pods(result: WorkloadOutcome): number
  sentence(pods: string, names: string): string
}

const MEASURES: readonly Measure[] = [
  {
    type: 'down',
    pods: ({ down, before }) => (down ? before.available : 0),
    sentence: (_, names) => `Leaves ${names} without a running pod, at least for a while.`,
  },
  {
    type: 'pending',
    pods: ({ leftPending, lost }) => leftPending + lost,
    sentence: (pods, names) => `Leaves ${pods} of ${names} Pending or not replaced.`,
  },
  { type: 'evicts', pods: ({ evicted }) => evicted, sentence: (pods, names) => `Evicts ${pods} of ${names}.` },
  {
    type: 'stalls',
    pods: ({ rollout }) => (rollout && rollout.state !== 'complete' ? rollout.outdated : 0),
    sentence: (pods, names) =>
      `Does not reach ${pods} of ${names}: no rollout replaces them, so they keep the old template.`,
  },
  {
    type: 'cannot-return',
    pods: ({ cannotReturn }) => cannotReturn?.pods.length ?? 0,
    sentence: (pods, names) =>
      `Leaves ${pods} of ${names} running, but unable to return to the same nodes after a restart.`,
  },
  {
    type: 'restarts',
    pods: ({ rollout }) => rollout?.restarted ?? 0,
    sentence: (pods, names) => `Restarts ${pods} of ${names}.`,
  },
]

function podEffects(pairs: ReturnType<typeof differences>): SideEffect[] {
  return MEASURES.flatMap(({ type, pods, sentence }) => {
    const grown = pairs
      .filter(({ was, now }) => pods(now) > pods(was))
      .map(({ was, now }) => ({ id: now.id, more: pods(now) - pods(was) }))
    if (grown.length === 0) return []
    const [workloads, total] = [grown.map(({ id }) => id), grown.reduce((sum, { more }) => sum + more, 0)]
    return [{ type, workloads, pods: total, message: sentence(count(total, 'pod'), listSome(workloads)) }]
  })
}

function changedPools(from: Snapshot, to: Snapshot): string[] {
  const nodes = nodesByName(from.nodes)
  const text = memoize((value: object) => JSON.stringify(value))
  const same = (a: object = {}, b: object = {}) => a === b || text(a) === text(b)
  const definitions = new Map(from.pools.map(({ name, definition }) => [name, definition]))
  const changed = new Set([
    ...to.nodes
      .filter(
        ({ name, taints, labels }) => !same(taints, nodes.get(name)?.taints) || !same(labels, nodes.get(name)?.labels),
      )
      .map(({ pool }) => pool),
    ...to.pools.filter(({ name, definition }) => !same(definition, definitions.get(name))).map(({ name }) => name),
  ])
  return [...changed]
}

const SHIFTS = ['opens', 'closes'] as const

/** The pools that each workload gains or loses, whatever room they have. */
function* accessEffects(from: Snapshot, to: Snapshot): Task<SideEffect[]> {
  const [old, present] = [terrainOf(from), terrainOf(to)]
  const [touched, all] = [changedPools(from, to), to.pools.map(({ name }) => name)]
  const shifts = new Map<string, { type: (typeof SHIFTS)[number]; pools: string[]; workloads: string[] }>()
  const compare = (pools: readonly string[]) =>
    memoize((before: Reach) =>
      memoize((after: Reach) => {
        const states = pools.map((pool) => ({
          pool,
          was: enters(before, old.inPool(pool)),
          is: enters(after, present.inPool(pool)),
        }))
        return SHIFTS.flatMap((type) => {
          const flipped = states
            .filter(({ was, is }) => was !== is && is === (type === 'opens'))
            .map(({ pool }) => pool)
          if (flipped.length === 0) return []
          return remember(shifts, `${type} ${flipped}`, () => ({ type, pools: flipped, workloads: [] }))
        })
      }),
    )
  const [inTouched, inAll] = [compare(touched), compare(all)]
  const isEdited = (position: number) => from.workloads[position]?.template !== to.workloads[position]?.template
  const edited = new Set(differingPositions(from.workloads, to.workloads).filter(isEdited))
  for (const position of touched.length > 0 ? to.workloads.keys() : edited) {
    if (position % 200 === 0) yield
    for (const shift of (edited.has(position) ? inAll : inTouched)(reachAt(from, position))(reachAt(to, position))) {
      shift.workloads.push((to.workloads[position] as Workload).id)
    }
  }
  return [...shifts.values()]
    .sort((a, b) => SHIFTS.indexOf(a.type) - SHIFTS.indexOf(b.type))
    .map(({ type, workloads, pools }) => {
      const message = `${type === 'opens' ? 'Opens' : 'Closes'} ${namePools(pools.map((pool) => ({ pool })))} to ${listSome(workloads)}.`
      return { type, workloads, pools, message }
    })
}

/** What `outcome` does that `base`, a simulation of the same Snapshot, does not. */
export function* sideEffectsOf(base: Outcome, outcome: Outcome): Task<SideEffect[]> {
  const originals = workloadsById(base.after.workloads)
  const edited = redeclared(base.after.workloads, outcome.after.workloads).filter(
    ({ id, template }) => originals.get(id)?.template !== template,
  )
  const remarks = edited.flatMap(({ id, notes = [] }) => notes.map((message) => ({ id, message })))
  const notes = [...groupBy(remarks, ({ message }) => message)].map(([message, same]) =>
    note(
      message,
      same.map(({ id }) => id),
    ),
  )
  const pairs = differences(base, outcome)
  const loops = pairs.filter(({ was, now }) => now.loop && !was.loop).map(({ now }) => now.id)
  return [
    ...podEffects(pairs),
    ...(yield* accessEffects(base.after, outcome.after)),
    ...(loops.length > 0 ? [note(`Pods of ${listSome(loops)} can land where they are evicted again.`, loops)] : []),
    ...notes,
  ]
}

export const note = (message: string, workloads: readonly string[] = []): SideEffect => ({
  type: 'note',
  message,
  workloads,
})

/** The workloads that `outcome` leaves short of pods, or with a stalled rollout, and `base` does not. */
export function newlyHarmed(base: Outcome, outcome: Outcome): WorkloadOutcome[] {
  const harm = ({ leftPending, lost, rollout }: WorkloadOutcome) =>
    leftPending + lost + (rollout?.state === 'stalled' ? 1 : 0)
  return differences(base, outcome)
    .filter(({ was, now }) => harm(now) > harm(was))
    .map(({ now }) => now)
}

/** The scheduler's message, less its remarks on preemption. */
export const whyPending = ({ pendingReason }: WorkloadOutcome): string | undefined =>
  pendingReason?.message.replace(/ (no new claims to deallocate|preemption:).*/, '')

export function describeHarm(result: WorkloadOutcome): string {
  const { id, leftPending, lost, lostReason, rollout } = result
  if (leftPending > 0)
    return `${id} is left with ${count(leftPending, 'Pending pod')}: ${whyPending(result) ?? 'no node takes them.'}`
  if (lost > 0) return `${id} loses ${count(lost, 'pod')} for good. ${lostReason ?? ''}`.trim()
  return `The rollout of ${id} does not finish. ${rollout?.reason ?? ''}`.trim()
}
