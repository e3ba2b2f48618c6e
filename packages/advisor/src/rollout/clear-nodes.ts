import {
  count,
  type Edit,
  type EditOf,
  evictionDelay,
  findWorkload,
  formatTaint,
  isTolerated,
  type Node,
  parseTaint,
  planOf,
  type Snapshot,
  sameTaint,
  sameTaintSlot,
  type Taint,
  type Task,
  targetNodes,
  tryPlan,
} from '@taintplan/model'
import { type Eviction, evictionsUnder, reach } from '@taintplan/simulator'
import { admits, distinct, nameTaints } from '../terrain.ts'
import { carriedTolerations, isAgent, isOneShot } from '../traits.ts'
import { type MoveOptions, planMoves, type Region, restartGap } from './moves.ts'
import { type Phases, targetOf } from './phases.ts'
import type { Stepper } from './stepper.ts'

/** For when a NoSchedule twin of the taint would not hold the pods off, or would overwrite another. */
const OWN_FENCE: Taint = { key: 'taintplan.dev/moving', effect: 'NoSchedule' }
/** Pods that no fence holds off are evicted by the taint itself, node by node, on up to this many. */
const MOST_SINGLE_NODES = 20

export const LIFT_FENCE = 'Lift the temporary NoSchedule taint'

const taintsOf = (edits: readonly Edit[]) =>
  edits.flatMap((edit) => (edit.op === 'taint' ? [parseTaint(edit.taint)] : []))

function regionsOf(state: Snapshot, edits: Phases['enforce']): Region[] {
  return edits.map((edit) => ({
    target: targetOf(edit),
    nodes: new Set(targetNodes(state, edit).map(({ name }) => name)),
  }))
}

/** The pods that the taints would delete now, and that something would make again. */
function* victimsOf(stepper: Stepper, enforce: Phases['enforce']): Task<Eviction[]> {
  if (enforce.length === 0) return []
  const evictions = yield* evictionsUnder(stepper.state, planOf(enforce))
  return evictions.filter(
    ({ cause, alreadyDue, workload }) =>
      (cause === 'taint' || cause === 'daemon') &&
      !alreadyDue &&
      findWorkload(stepper.state, workload).controller.type !== 'Pod',
  )
}

/** Workloads whose budget lets no pod be evicted, but whose rollout starts each new pod before an old one goes. */
function* betterRestarted(stepper: Stepper, batches: readonly Edit[][]): Task<Set<string>> {
  const evictions = batches.find((edits) => edits[0]?.op === 'evict')
  if (!evictions || stepper.state.budgets.length === 0) return new Set()
  const { drainBlockers } = yield* stepper.preview(evictions)
  return new Set(
    drainBlockers.map(({ workload }) => workload).filter((id) => restartGap(findWorkload(stepper.state, id)) === 0),
  )
}

function* move(
  stepper: Stepper,
  verb: string,
  victims: readonly Eviction[],
  regions: readonly Region[],
  options: MoveOptions = {},
): Task<void> {
  const blocked = yield* betterRestarted(stepper, planMoves(stepper.state, victims, regions, options))
  const restarted = new Set([...blocked, ...(options.restarted ?? [])])
  const batches = planMoves(stepper.state, victims, regions, { ...options, restarted })
  for (const [at, edits] of batches.entries()) {
    const how = edits[0]?.op === 'restart' ? `by restarting ${count(edits.length, 'workload')}` : 'by eviction'
    yield* stepper.take(
      'move',
      `${verb} ${how}${batches.length > 1 ? ` (batch ${at + 1} of ${batches.length})` : ''}`,
      edits,
    )
  }
}

/** The NoSchedule taint that keeps moved pods from coming back before this NoExecute one is set. */
function fenceFor(
  state: Snapshot,
  edit: EditOf<'taint'>,
  planned: readonly Taint[],
  isTolerable: (taint: Taint) => boolean,
) {
  const twin: Taint = { ...parseTaint(edit.taint), effect: 'NoSchedule' }
  const nodes = targetNodes(state, edit)
  const has =
    (taint: Taint) =>
    ({ taints }: Node) =>
      taints.some((each) => sameTaint(each, taint))
  if (nodes.every(has(twin)) && !isTolerable(twin)) return []
  const clashes =
    nodes.some(({ taints }) => taints.some((each) => sameTaintSlot(each, twin))) ||
    planned.some((each) => sameTaintSlot(each, twin))
  return [{ ...targetOf(edit), taint: formatTaint(clashes || isTolerable(twin) ? OWN_FENCE : twin) }]
}

const carriedBy = (state: Snapshot, id: string) => carriedTolerations(state, findWorkload(state, id))

/** Where only the template has the toleration, as under OnDelete, pods are renewed while they can still return. */
function* renewOutdated(stepper: Stepper, enforce: Phases['enforce'], regions: readonly Region[]): Task<Eviction[]> {
  const { state } = stepper
  const victims = yield* victimsOf(stepper, enforce)
  const outdated = victims.filter(
    ({ workload, taint }) =>
      taint && !evictionDelay([taint], carriedBy(state, workload)) && !isOneShot(findWorkload(state, workload)),
  )
  if (outdated.length === 0) return victims
  yield* move(stepper, 'Renew pods that lack their template’s toleration', outdated, regions)
  return yield* victimsOf(stepper, enforce)
}

/** Workloads that an earlier step rolled out, so that nobody knows which of these nodes their pods are on. */
function unsettled(state: Snapshot, tolerate: Phases['tolerate'], enforce: Phases['enforce']): string[] {
  const nodes = enforce.flatMap((edit) => targetNodes(state, edit))
  const rolled = distinct(
    tolerate.flatMap((edit) => ('workload' in edit && edit.op !== 'scale' ? [edit.workload] : [])),
  )
  return rolled.filter((id) => {
    const workload = findWorkload(state, id)
    if (restartGap(workload) >= workload.replicas || !evictionDelay(taintsOf(enforce), carriedBy(state, id)))
      return false
    const present = reach(state, workload)
    return nodes.some((node) => admits(present.at(node)))
  })
}

/** Returns, for each NoExecute edit, the edits that take its temporary fence off again. */
function* raiseFences(
  stepper: Stepper,
  { fence, enforce }: Phases,
  movers: readonly string[],
): Task<Map<Edit, EditOf<'untaint'>[]>> {
  const tolerations = movers.flatMap((id) => carriedBy(stepper.state, id))
  const isTolerable = (taint: Taint) => isTolerated(taint, tolerations)
  const { declared } = tryPlan(stepper.state, planOf(fence))
  const temporary = (movers.length > 0 ? enforce : []).map(
    (edit) => [edit, fenceFor(declared, edit, taintsOf(fence), isTolerable)] as const,
  )
  const fences = [...fence, ...temporary.flatMap(([, own]) => own.map((each): Edit => ({ op: 'taint', ...each })))]
  const taints = taintsOf(fences)
  yield* stepper.take(
    'fence',
    taints.length > 0 ? `Taint ${nameTaints(taints)}, which evicts nobody` : 'Cordon the nodes',
    fences,
  )
  return new Map(temporary.map(([edit, own]) => [edit, own.map((each) => ({ op: 'untaint', ...each }))]))
}

function* enforceTaints(
  stepper: Stepper,
  enforce: Phases['enforce'],
  regions: readonly Region[],
  nodeByNode: boolean,
): Task<void> {
  const title = `Taint ${nameTaints(taintsOf(enforce))}`
  const nodes = distinct(regions.flatMap((region) => [...region.nodes]))
  for (const node of nodeByNode && nodes.length <= MOST_SINGLE_NODES ? nodes.slice(0, -1) : []) {
    const edits = enforce
      .filter((_, at) => regions[at]?.nodes.has(node))
      .map(({ taint }): Edit => ({ op: 'taint', node, taint }))
    yield* stepper.take('enforce', `${title} on node ${node}`, edits)
  }
  yield* stepper.take('enforce', title, enforce)
}

/** Takes the steps up to the NoExecute taints, and those. Returns the edits that take temporary fences off again. */
export function* clearNodes(stepper: Stepper, phases: Phases): Task<Edit[]> {
  const { enforce, move: drains, waves = [enforce] } = phases
  const { state } = stepper
  const victims = (yield* renewOutdated(stepper, enforce, regionsOf(state, enforce))).filter(
    ({ workload }) => !isAgent(findWorkload(state, workload)),
  )
  const evicted = distinct(victims.map(({ workload }) => workload))
  const canBeFenced = (id: string) => !isTolerated(OWN_FENCE, carriedBy(state, id))
  const unsettledBy = (wave: Phases['enforce']) => unsettled(state, phases.tolerate, wave).filter(canBeFenced)
  const movers = new Set([...evicted.filter(canBeFenced), ...unsettledBy(enforce)])

  const fences = yield* raiseFences(stepper, phases, [...movers])
  const drained = yield* stepper.take('move', 'Drain the nodes', drains)
  let standing: EditOf<'untaint'>[] = []
  for (const [turn, wave] of waves.entries()) {
    const needed = new Set(
      waves
        .slice(turn)
        .flat()
        .flatMap((edit) => fences.get(edit) ?? [])
        .map(({ taint }) => taint),
    )
    yield* stepper.take(
      'finish',
      LIFT_FENCE,
      standing.filter(({ taint }) => !needed.has(taint)),
    )
    standing = [...standing.filter(({ taint }) => needed.has(taint)), ...wave.flatMap((edit) => fences.get(edit) ?? [])]
    const present = drained || waves.length > 1 ? yield* victimsOf(stepper, wave) : victims
    const remaining = present.filter(({ workload }) => movers.has(workload))
    const options = { restarted: new Set(unsettledBy(wave)), sweep: true }
    yield* move(stepper, 'Move pods off', remaining, regionsOf(state, wave), options)
    yield* enforceTaints(stepper, wave, regionsOf(state, wave), !evicted.every(canBeFenced))
  }
  return standing
}
