import {
  findPool,
  findWorkload,
  formatTaint,
  InputError,
  isHard,
  isTolerated,
  listSome,
  own,
  parseTaint,
  type Snapshot,
  sameTaint,
  type Taint,
  type Workload,
} from '@taintplan/model'
import { daemonSetsIn, type NodeClass, reach } from '@taintplan/simulator'
import type { IntentOf } from '../advice.ts'
import { isMaintenance, isPermission } from '../known-taints.ts'
import { distinct, enters, terrainOf } from '../terrain.ts'
import {
  carriedTolerations,
  chosenWorkloads,
  isAgent,
  isDaemon,
  isEditable,
  isLivePod,
  isStartedJob,
} from '../traits.ts'
import type { Situation } from './situation.ts'

/** A pool, and everybody that its dedication concerns. */
export interface Dedication {
  readonly pool: string
  readonly classes: readonly NodeClass[]
  readonly chosen: readonly Workload[]
  /** DaemonSets, which must keep their nodes. */
  readonly agents: readonly Workload[]
  readonly strangers: readonly Workload[]
  /** By position among the Snapshot's workloads. */
  readonly isStranger: readonly boolean[]
  readonly taint: Taint
  /** Some of its nodes lack the taint. */
  readonly isNew: boolean
}

const asValue = (name: string) =>
  name
    .replace(/[^\w.-]+/g, '-')
    .slice(0, 63)
    .replace(/^[\W_]+|[\W_]+$/g, '') || 'pool'

/** `dedicated=POOL`, under another key if that one is in use there or would let an outsider in. */
export function taintFor(state: Snapshot, pool: string, outsiders: readonly Workload[]): Taint {
  const classes = terrainOf(state).inPool(pool)
  const carried = distinct(outsiders.map((workload) => carriedTolerations(state, workload)))
  const keyed = carried.flat().filter(({ key }) => key?.startsWith('dedicated'))
  for (let attempt = 1; ; attempt++) {
    const key = attempt === 1 ? 'dedicated' : `dedicated-${attempt}`
    const taint: Taint = { key, value: asValue(pool), effect: 'NoSchedule' }
    const taken = classes.some(
      ({ taints, labels }) =>
        taints.some((each) => each.key === key && !sameTaint(each, taint)) ||
        (own(labels, key) ?? taint.value) !== taint.value,
    )
    if (!taken && !isTolerated(taint, keyed)) return taint
  }
}

/** A taint that is on the whole pool already, unless a new one would shut out a stranger that can enter now. */
function chooseTaint({ state, terrain }: Situation, pool: string, strangers: readonly Workload[]): Taint {
  const classes = terrain.inPool(pool)
  const fresh = taintFor(state, pool, strangers)
  const isFence = (taint: Taint) =>
    isHard(taint) && terrain.isStanding(taint) && !isMaintenance(taint) && !isPermission(taint)
  const present = classes[0]?.taints.find(
    (taint) => isFence(taint) && classes.every(({ taints }) => taints.some((each) => sameTaint(each, taint))),
  )
  const slipsIn = (stranger: Workload) =>
    enters(reach(state, stranger), classes) && !isTolerated(fresh, carriedTolerations(state, stranger))
  return present && !strangers.some(slipsIn) ? present : fresh
}

export function dedicationOf(situation: Situation, intent: IntentOf<'dedicate'>): Dedication {
  const { state, terrain } = situation
  const pool = findPool(state, intent.pool).name
  const classes = terrain.inPool(pool)
  const isMovable = (workload: Workload) =>
    intent.workloads?.includes(workload.id) || !(isLivePod(workload) || isStartedJob(workload))
  const chosen = chosenWorkloads(state, intent).filter((workload) => !isAgent(workload) && isMovable(workload))
  if (chosen.length === 0)
    throw new InputError('choose the workloads or namespaces that the pool is for; agents keep their nodes anyway')
  // A task group, or a workload that inherits its tolerations, follows the one that is chosen.
  const isChosen = new Set(chosen.flatMap(({ id, linked = [] }) => [id, ...linked]))
  const isStranger = state.workloads.map((each) => isEditable(each) && !isDaemon(each) && !isChosen.has(each.id))
  const strangers = state.workloads.filter((_, position) => isStranger[position])
  const taint = intent.taint ? parseTaint(intent.taint) : chooseTaint(situation, pool, strangers)
  if (!isHard(taint)) throw new InputError(`${formatTaint(taint)} keeps nobody out; use NoSchedule or NoExecute`)
  const isNew = classes.some(({ taints }) => !taints.some((each) => sameTaint(each, taint)))
  return { pool, classes, chosen, agents: daemonSetsIn(state.workloads), strangers, isStranger, taint, isNew }
}

/** Why a state falls short of the dedication, for the chosen workloads. */
export function strays(after: Snapshot, { pool, chosen }: Dedication): string[] {
  const terrain = terrainOf(after)
  const elsewhere = terrain.classes.filter((each) => each.pool !== pool)
  const reaches = chosen.map(({ id }) => ({ id, reach: reach(after, findWorkload(after, id)) }))
  const shutOut = reaches.filter((each) => !enters(each.reach, terrain.inPool(pool))).map(({ id }) => id)
  const roaming = reaches.filter((each) => enters(each.reach, elsewhere)).map(({ id }) => id)
  return [
    ...(shutOut.length > 0
      ? [
          `${listSome(shutOut)} still could not run on pool ${pool}: a selector, an affinity, a volume or a cordon keeps it off.`,
        ]
      : []),
    ...(roaming.length > 0 ? [`${listSome(roaming)} could still run on other pools.`] : []),
  ]
}
