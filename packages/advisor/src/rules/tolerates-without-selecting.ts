import { formatTaint, formatToleration, isHard, memoize, own, type Resources, remember } from '@taintplan/model'
import { admittedSpec, type NodeClass, podRequests, type Reach, reachOfPod } from '@taintplan/simulator'
import { exclusiveLabel, select } from '../edits.ts'
import { isMaintenance, isPermission } from '../known-taints.ts'
import { lacksNodes, unknownPlacement } from '../lint/evidence.ts'
import { isScheduled } from '../lint/placement.ts'
import { type Context, type Entry, fixBy, type Rule } from '../lint/rule.ts'
import { enters, isAvailable, type KnownTaint, namePools, nodesAdmitting, type Terrain } from '../terrain.ts'

/** A node of unknown size is taken to have processors and memory enough, and no devices. */
function couldHold({ nodes }: NodeClass, requests: Resources): boolean {
  const holds = (allocatable?: Resources) =>
    Object.entries(requests).every(([name, amount]) => {
      const size = allocatable && own(allocatable, name)
      return size === undefined ? !name.includes('/') || amount === 0 : amount <= size
    })
  return nodes.length === 0 ? holds() : nodes.some(({ allocatable }) => holds(allocatable))
}

/** A dedicated taint that a workload was given a toleration for, and the nodes without one that take it too. */
interface Leak {
  readonly entry: number
  readonly home: KnownTaint
  readonly strays: readonly NodeClass[]
}

const growableOf = memoize(({ classes }: Terrain) => classes.filter(({ growable }) => growable))

function findLeak(terrain: Terrain, reach: Reach, entries: readonly Entry[]): Leak | null {
  const invitations = entries
    .flatMap(({ toleration }, entry) => terrain.matchedBy(toleration).map((home) => ({ entry, home })))
    .filter(({ home: { taint } }) => isHard(taint) && terrain.isStanding(taint))
  const first = invitations.find(
    ({ home: { taint, classes } }) => !isPermission(taint) && !isMaintenance(taint) && enters(reach, classes),
  )
  if (!first) return null
  const homes = new Set(invitations.flatMap(({ home }) => home.classes))
  const atHome = [...homes].reduce((sum, each) => sum + (enters(reach, [each]) ? each.nodes.length : 0), 0)
  const candidates = atHome === nodesAdmitting(reach) ? growableOf(terrain) : terrain.classes
  return {
    ...first,
    strays: candidates.filter((each) => !homes.has(each) && isAvailable(each) && enters(reach, [each])),
  }
}

const knownLeaks = memoize((_: Terrain) => memoize((_: Reach) => new Map<string, Leak | null>()))

const labelsOf = memoize(({ snapshot }: Context) =>
  memoize(({ classes }: KnownTaint) =>
    exclusiveLabel(
      snapshot,
      classes.flatMap(({ nodes }) => nodes),
    ),
  ),
)

export const toleratesWithoutSelecting: Rule = {
  id: 'tolerates-without-selecting',
  severity: 'info',
  description: 'A workload that tolerates a dedicated pool, but is not sent there',
  lacks: lacksNodes,
  cannotJudge: unknownPlacement,
  workload(subject, context) {
    const { workload, pods } = subject
    const { snapshot, terrain } = context
    const entries = subject.entries.filter(
      ({ toleration }) => toleration.key && toleration.tolerationSeconds === undefined,
    )
    if (entries.length === 0 || !isScheduled(subject, context)) return []
    const spec = admittedSpec(snapshot, workload)
    if (spec.preferredNodeTerms.length > 0 || spec.podAffinity?.required.length) return []
    const bound = pods.find(({ claims }) => claims.length > 0)
    const reach = bound ? reachOfPod(snapshot, workload, bound) : subject.reach
    const written = entries.map(({ toleration }) => formatToleration(toleration)).join()
    const leak = remember(knownLeaks(terrain)(reach), written, () => findLeak(terrain, reach, entries))
    const stray = leak?.strays.find((each) => couldHold(each, podRequests(spec)))
    if (!leak || !stray) return []
    const label = labelsOf(context)(leak.home)
    return [
      {
        place: entries[leak.entry]?.place,
        message: `It tolerates ${formatTaint(leak.home.taint)} on ${namePools(leak.home.classes)}, but nothing sends it there: it can as well land on other nodes, such as those of ${namePools([stray])}.`,
        fix: label && fixBy(`Select ${label.key}=${label.value}`, [select(workload, label)]),
        ifCommon: `so many tolerate ${formatTaint(leak.home.taint)} without selecting its nodes that it is taken as a permission`,
      },
    ]
  },
}
