import {
  count,
  formatDuration,
  formatResource,
  formatTaint,
  listSome,
  shortName,
  type Workload,
  workloadsById,
} from '@taintplan/model'
import {
  admittedSpec,
  type Explanation,
  explainCounts,
  type NextPodCounts,
  podRequests,
  reach,
  type WorkloadOutcome,
} from '@taintplan/simulator'
import { findArea } from '../areas.ts'
import { CELL_STATES, type Cell, checkedCellInPool } from '../cell.ts'
import { selectorText } from '../groups.ts'
import { kindOf } from '../listing.ts'
import { podsOfWorkload } from '../pods.ts'
import { resultOf, type Scene } from '../scene.ts'
import { sketchFor } from '../sketch.ts'
import { flagsOf, tallyOf } from '../status.ts'
import { type Context, factsOf, notesOf, podEntry, rejectionNotes } from './entries.ts'
import { inspectPlacement } from './placement.ts'
import type { ListedToleration, Note, WorkloadInspection } from './types.ts'

type Explained = Explanation<NextPodCounts>

/** The other task groups of its application that are not placed, or only those that fit nowhere if there are any. */
function shortGroupsOf(scene: Scene, workload: Workload): Workload[] {
  const { workloads } = scene.snapshot
  const own = workloadsById(workloads).get(workload.taskGroup ?? workload.id)
  if (own?.controller.type !== 'Gang') return []
  const { application } = own.controller
  const short = workloads.filter((each) => {
    const { controller, namespace } = each
    if (controller.type !== 'Gang' || controller.application !== application || namespace !== own.namespace)
      return false
    const { placed, wanted } = tallyOf(scene, each)
    return each !== workload && placed < wanted
  })
  const shutOut = short.filter((each) => !reach(scene.snapshot, each).anywhere)
  return shutOut.length > 0 ? shutOut : short
}

function summaryOf(scene: Scene, workload: Workload, { nextPod }: Explained): string {
  const { nodes } = scene.snapshot
  if (nodes.length === 0) return 'The input has no nodes, so where it runs is unknown. Sketch a pool to find out.'
  const { placed, wanted } = tallyOf(scene, workload)
  const likely = scene.when === 'after' && resultOf(scene, workload.id)?.after.certain === false
  const pods =
    wanted === 0 ? 'It has no pods now.' : `${placed} of ${count(wanted, 'pod')} ${likely ? 'likely ' : ''}placed.`
  if (workload.controller.type === 'DaemonSet') {
    const { blocked, excluded } = reach(scene.snapshot, workload).nodes
    const leftOut = excluded > 0 ? ` and its selector leaves out ${excluded}` : ''
    return `${pods} Of ${count(nodes.length, 'node')}, taints block ${blocked || 'none'}${leftOut}.`
  }
  if (!nextPod) return pods
  const next = placed < wanted ? 'the next pod' : 'a new pod'
  if (nextPod.feasibleCount > 0) {
    const fits = `${pods} ${nextPod.feasibleCount} of ${count(nodes.length, 'node')} would take ${next}`
    const short = placed < wanted ? shortGroupsOf(scene, workload) : []
    if (short.length === 0) return `${fits}.`
    return `${fits}, but its gang is placed all or nothing, and waits for ${listSome(short.map(shortName))}.`
  }
  const growable = nextPod.growablePools ?? []
  return `${pods} ${growable.length > 0 ? `No node would take ${next} yet: it would wait for ${listSome(growable)} to grow.` : `No node would take ${next}.`}`
}

function planNotes({ down, loop, rollout, cannotReturn, landings, opened, lostReason }: WorkloadOutcome): Note[] {
  const landed = landings.map(({ pool, pods, despitePreference }) => {
    return `${pods} on ${pool}${despitePreference > 0 ? ` (${despitePreference} despite PreferNoSchedule)` : ''}`
  })
  const until = down?.untilSeconds === undefined ? 'and stays down' : `until ${formatDuration(down.untilSeconds)}`
  return [
    ...notesOf(
      'error',
      down && `It has no available pod from ${formatDuration(down.atSeconds)}, ${until}.`,
      lostReason,
      loop &&
        `Replacements land under ${formatTaint(loop.taint)} and are evicted every ${formatDuration(loop.everySeconds)}.`,
    ),
    ...notesOf(
      'warning',
      rollout?.reason,
      cannotReturn &&
        `${count(cannotReturn.pods.length, 'pod')} would not return after a restart${cannotReturn.stranded ? ', and no other node would do' : ''}.`,
    ),
    ...notesOf(
      'info',
      landed.length > 0 && `New pods: ${listSome(landed, 5)}.`,
      !!opened?.length && `The plan opens ${listSome(opened)} to it.`,
    ),
  ]
}

function notesAbout(scene: Scene, workload: Workload, { refusals, caveats, nextPod }: Explained): Note[] {
  const result = scene.when === 'after' ? resultOf(scene, workload.id) : undefined
  const { placed, wanted } = tallyOf(scene, workload)
  const scheduler = placed < wanted && (result?.pendingReason?.message ?? nextPod?.message)
  const refused = workload.rejections?.length
    ? []
    : refusals.map(({ by, message }) => `${by} refuses its pods: ${message}`)
  return [
    ...rejectionNotes(workload.rejections),
    ...notesOf('error', ...refused),
    ...(result ? planNotes(result) : []),
    ...notesOf(
      'warning',
      workload.misplaced && 'It has tolerations outside its pod spec, where Kubernetes does not read them.',
    ),
    ...notesOf(
      'info',
      scheduler && `The scheduler says: ${scheduler}`,
      ...(workload.notes ?? []),
      ...(scene.snapshot.nodes.length > 0 ? caveats.map(({ message }) => message) : []),
    ),
  ]
}

function tolerationsListed({ before }: Scene, workload: Workload, { tolerations }: Explained): ListedToleration[] {
  const read = workloadsById(before.workloads).get(workload.id)?.template.spec.tolerations ?? []
  const declared = workload.template.spec.tolerations
  // An edit keeps the identity of the entries that stay.
  const listed = tolerations.map((entry): ListedToleration => {
    const written = entry.index === undefined ? undefined : declared[entry.index]
    if (!written) return entry
    const original = read === declared ? entry.index : read.indexOf(written)
    return original === -1 ? { ...entry, change: 'added' } : { ...entry, original }
  })
  const removed = read.flatMap((toleration, original): ListedToleration[] =>
    declared.includes(toleration) ? [] : [{ toleration, source: 'declared', change: 'removed', original }],
  )
  return [...listed, ...removed]
}

const nearness = (cell: Cell) => CELL_STATES.indexOf(cell.state) * 1000 + cell.blocking.length

function nearestMissOf(context: Context, workload: Workload, pool: string | undefined) {
  const { scene } = context
  const { placed, wanted } = tallyOf(scene, workload)
  const area = pool === undefined ? undefined : findArea(scene.snapshot, { kind: 'pool', id: pool })
  if (!area || (placed >= wanted && reach(scene.snapshot, workload).anywhere)) return undefined
  const [group] = inspectPlacement(context, workload, area).groups.items
  return group && !group.feasible ? { pool: area.title, group } : undefined
}

export function inspectWorkload(context: Context, workload: Workload): WorkloadInspection {
  const { scene, list } = context
  const { snapshot } = scene
  const { id } = workload
  const explained = explainCounts(snapshot, id)
  const cells = snapshot.pools
    .flatMap(({ name }, index) => {
      const cell = checkedCellInPool(scene, workload, index)
      return cell ? [{ name, cell }] : []
    })
    .sort((a, b) => nearness(a.cell) - nearness(b.cell))
  const [spec, { nodeName }] = [admittedSpec(snapshot, workload), workload.template]
  const requests = Object.entries(podRequests(spec)).filter(([name, amount]) => name !== 'pods' && amount > 0)
  const pods = snapshot.nodes.length > 0 ? podsOfWorkload(scene, id) : []
  return {
    type: 'workload',
    id,
    kind: kindOf(workload),
    title: shortName(workload),
    summary: summaryOf(scene, workload, explained),
    flags: flagsOf(scene, workload),
    notes: notesAbout(scene, workload, explained),
    places: list('Where it can run', cells, ({ name, cell }) => ({
      selection: { kind: 'pool', id: name, workload: id },
      label: name,
      cell,
    })),
    nearestMiss: nearestMissOf(context, workload, cells[0]?.name),
    tolerations: tolerationsListed(scene, workload, explained),
    sketch: snapshot.nodes.length === 0 ? sketchFor([workload]) : undefined,
    facts: factsOf([
      ['Selects', selectorText(workload)],
      ['Pinned to', nodeName],
      ['Requests', requests.map(([name, amount]) => `${name} ${formatResource(name, amount)}`).join(', ')],
      ['Spreads over', spec.spread.map(({ topologyKey }) => topologyKey).join(', ')],
      ['Priority class', spec.priorityClassName],
      ['Runtime class', spec.runtimeClassName],
      ['Scheduler', spec.schedulerName],
    ]),
    lists: [list('Pods', pods, (pod) => podEntry(pod, pod.node))],
    drift: workload.drift,
    source: workload.place && { workload: id },
  }
}
