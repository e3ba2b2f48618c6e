import { belongsToNode, compareText, count } from '@taintplan/model'
import type { Keeper } from '../engine/keeper.ts'
import { isEviction, isListed, type Life } from '../engine/life.ts'
import { attemptFor } from '../engine/placement.ts'
import type { Loop, PodCounts, Rollout, WorkloadOutcome } from '../outcome.ts'
import { openNodes } from '../scheduler/schedule.ts'
import { countAtStart, countLives, withCertainty } from './counts.ts'
import { whyPending } from './waiting.ts'

/** These serve nobody from one second to the next, so only an end to all their pods counts as going down. */
const TOLERATES_GAPS = new Set(['Job', 'CronJob', 'DaemonSet', 'Gang'])

function downtimeOf(
  { history, workload, wanted, removed, available, active, world }: Keeper,
  pending: number,
): WorkloadOutcome['down'] {
  const points = history.availability
  const isDaemon = workload.controller.type === 'DaemonSet'
  const isMeant =
    removed || (isDaemon ? wanted === 0 && !history.deletions.some(({ cause }) => cause === 'taint') : wanted === 0)
  const fall = points.findIndex((point, i) => i > 0 && point.available === 0)
  const start = points[fall]
  if (!start || isMeant || !points[0]?.available) return undefined
  const isRecovering = world.isCut && (active > pending || (active === 0 && workload.controller.type !== 'DaemonSet'))
  if (TOLERATES_GAPS.has(workload.controller.type) && (available > 0 || isRecovering)) return undefined
  if (available === 0) return { atSeconds: start.atSeconds }
  const end = points[points.findLastIndex((point) => point.available === 0) + 1]
  return { atSeconds: start.atSeconds, untilSeconds: end?.atSeconds }
}

function loopOf({ history }: Keeper): Loop | undefined {
  if (!history.loop) return undefined
  const { taint, everySeconds, nodes, life } = history.loop
  const attempt = attemptFor(life)
  const lasting = openNodes(attempt).without(attempt.access.taints.timed.map((timed) => timed.nodes))
  return { taint, everySeconds, nodes: [...nodes].sort(compareText), endless: lasting.isEmpty() }
}

function rolloutOf(keeper: Keeper, hasShrunk: boolean): Rollout {
  const { history, outdated, current, world, missing } = keeper
  const restarted = history.deletions.filter((each) => each.cause === 'restart' && isListed(each)).length
  const counts = { restarted, outdated }
  const { refusal } = current.blueprint()
  if (refusal) return { state: 'stalled', ...counts, reason: `The API server would refuse its new pods: ${refusal}.` }
  const hold = outdated > 0 ? keeper.holdReason() : undefined
  if (hold) return { state: 'waiting', ...counts, reason: hold }
  const waiting = keeper.lives.waiting().filter(({ revision }) => revision === current).length
  if (outdated === 0 && (waiting === 0 || !hasShrunk) && (missing === 0 || !world.isCut))
    return { state: 'complete', ...counts }
  if (world.isCut) return { state: 'running', ...counts, reason: 'It has not finished by that time.' }
  const reason =
    waiting > 0 ? `It waits for ${count(waiting, 'new pod')} with no node to go to.` : keeper.shortfallReason()
  return { state: 'stalled', ...counts, reason: reason ?? 'It waits for pods that do not become ready.' }
}

/** Pods that no controller will make again. When time was cut short, others may only be late. */
function lostOf(keeper: Keeper, before: PodCounts): number {
  const { world, missing, workload, history, wantedAtStart } = keeper
  if (!history.affected || (world.isCut && workload.controller.type !== 'Pod')) return 0
  const missingBefore = Math.max(0, wantedAtStart - before.placed - before.pending)
  return Math.max(0, missing - missingBefore)
}

export function outcomeOf(
  keeper: Keeper,
  certain: boolean,
  waitsFor: ReadonlyMap<Life, string>,
  onFailedNodes: number,
): WorkloadOutcome {
  const { history, workload } = keeper
  const { affected } = history
  const [before, after] = [countAtStart(keeper), countLives(keeper)]
  const pools = waitsFor.size === 0 ? [] : history.entrants.flatMap((life) => waitsFor.get(life) ?? [])
  const nominated = after.pending > 0 ? history.entrants.filter(({ state }) => state === 'nominated').length : 0
  const stuck = Math.min(after.pending - pools.length - nominated, after.pending - before.pending)
  const lost = lostOf(keeper, before)
  const availability = history.availability.length > 1 ? history.availability : []
  return {
    id: workload.id,
    before,
    after: withCertainty(after, certain),
    affected,
    evicted: history.deletions.filter((each) => isEviction(each) && !each.alreadyDue && isListed(each)).length,
    leftPending: affected ? Math.max(0, stuck) : 0,
    lost,
    onFailedNodes: belongsToNode(workload) ? 0 : onFailedNodes,
    lowestAvailable: availability.reduce((lowest, { available }) => Math.min(lowest, available), before.available),
    availability,
    landings: (history.landings ?? []).toSorted((a, b) => compareText(a.pool, b.pool)),
    waitingForNode: pools.length > 0 ? { pods: pools.length, pools: [...new Set(pools)].sort(compareText) } : undefined,
    pendingReason: after.pending > 0 ? whyPending(keeper) : undefined,
    lostReason: lost > 0 ? keeper.shortfallReason() : undefined,
    down: affected ? downtimeOf(keeper, after.pending) : undefined,
    loop: loopOf(keeper),
    rollout: history.retemplated ? rolloutOf(keeper, after.placed < before.placed) : undefined,
  }
}
