import {
  groupBy,
  isHard,
  memoize,
  nodesByName,
  type Taint,
  type Toleration,
  tolerates,
  type Workload,
} from '@taintplan/model'
import { type Reach, reach, type SourcedToleration } from '@taintplan/simulator'
import { homesOf } from '../cell.ts'
import { evictionsOf, type Scene } from '../scene.ts'
import { type TaintSite, taintId, taintsOf } from '../taints.ts'
import { tolerationsIn, untoleratedBy } from '../tolerations.ts'
import { perGroup, perWorkload } from '../touched.ts'
import type { Row } from './tree.ts'
import type { Line } from './types.ts'

/** How a workload meets the taints of one card. */
export type Encounter = Pick<Line, 'target' | 'kind' | 'seconds' | 'faint'>

const blockersOf = memoize((reached: Reach) => {
  const isBlocked = reached.nodes.blocked > 0 || reached.pools.some(({ nextNode }) => nextNode?.state === 'blocked')
  const verdicts = isBlocked ? reached.classes : []
  return [...new Set(verdicts.flatMap(({ state, blocking }) => (state === 'blocked' ? blocking : [])))]
})

/**
 * Nearly every workload is blocked by nearly every taint. These are the ones that matter to it: on nodes where it has
 * or had pods, and on any node that it selects if it is a DaemonSet or nothing else explains why it has no place.
 */
export const obstaclesOf = perWorkload((scene, workload) => {
  const { declared: snapshot } = scene
  const left = evictionsOf(scene, workload.id).flatMap(({ node }) => nodesByName(snapshot.nodes).get(node) ?? [])
  const homes = homesOf(scene, workload)
  const tolerations = tolerationsIn(scene, workload)
  const lists = new Set<readonly Taint[]>()
  for (const node of homes) lists.add(taintsOf(node))
  const onUntaintedNode = [...lists].some(({ length }) => length === 0)
  for (const node of left) lists.add(taintsOf(node))
  const untolerated = [...lists].flatMap(untoleratedBy(tolerations))
  const reached = reach(snapshot, workload)
  const seeking = workload.controller.type === 'DaemonSet' || (!reached.anywhere && !untolerated.some(isHard))
  return {
    tolerations,
    taints: seeking ? [...untolerated, ...blockersOf(reached)] : untolerated,
    onUntaintedNode,
  }
})

export const refusal = (taint: Taint): Encounter['kind'] => (isHard(taint) ? 'blocked' : 'avoided')

const UNTAINTED = Symbol('on an untainted node')

const meetingsOf = perGroup<readonly SourcedToleration[] | string | typeof UNTAINTED>((scene, workload, count) => {
  const { tolerations, taints, onUntaintedNode } = obstaclesOf(scene, workload)
  count(tolerations, 1)
  for (const taint of taints) count(taintId(taint), 1)
  if (onUntaintedNode) count(UNTAINTED, 1)
})

/** What some workloads have in common, whichever cards the taints are on. */
export function gathered(scene: Scene, members: readonly Workload[]) {
  const met = [...meetingsOf(scene, members).keys()]
  return {
    tolerations: met.filter((each) => typeof each === 'object'),
    obstacles: met.filter((each) => typeof each === 'string'),
    untainted: met.includes(UNTAINTED),
  }
}

/** Finds the first of some taints that a toleration matches, without trying each. */
const matcherOf = memoize((sites: readonly TaintSite[]) => {
  const all = sites.map(({ taint }) => taint)
  const byKey = groupBy(all, ({ key }) => key)
  const byValue = memoize((alike: readonly Taint[]) => groupBy(alike, ({ value = '' }) => value))
  return (toleration: Toleration) => {
    const { key, operator, value = '' } = toleration
    const keyed = key ? byKey.get(key) : all
    const candidates = key && keyed && (operator || 'Equal') === 'Equal' ? byValue(keyed).get(value) : keyed
    return candidates?.find((taint) => tolerates(toleration, taint))
  }
})

/** On each card, the first of the tolerations that matches one of its taints. */
function encounterWith(
  { id: target, members }: Row<TaintSite>,
  tolerations: readonly SourcedToleration[],
): Encounter[] {
  for (const { toleration, source } of tolerations) {
    const taint = matcherOf(members)(toleration)
    if (!taint) continue
    const { key, tolerationSeconds } = toleration
    const faint = !key || (source !== 'declared' && source !== 'implied')
    const timed = taint.effect === 'NoExecute' && tolerationSeconds !== undefined
    return [
      {
        target,
        kind: timed ? 'timed' : 'tolerated',
        seconds: timed ? Math.max(0, tolerationSeconds) : undefined,
        faint,
      },
    ]
  }
  return []
}

export const toleratedCards = (rows: readonly Row<TaintSite>[]) =>
  memoize((tolerations: readonly SourcedToleration[]) => rows.flatMap((row) => encounterWith(row, tolerations)))
