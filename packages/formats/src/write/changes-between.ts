import { applyFieldEdits } from '@taintplan/manifests'
import {
  differingPositions,
  type FieldEdit,
  groupBy,
  InputError,
  nodesByName,
  nodesByPool,
  type Place,
  type RawObject,
  type Snapshot,
  workloadsById,
} from '@taintplan/model'
import type { Content } from '../adapter.ts'
import { roleId } from '../build/entry.ts'
import { readContent } from '../build/object-reader.ts'
import { Catalog, catalogs } from '../catalog.ts'
import type { Field } from '../fields/field.ts'
import { sameData } from '../fields/same-data.ts'
import { openObject } from '../identify.ts'
import { type Difference, nodeDifferences, poolDifferences, STALE, workloadDifferences } from './aspects.ts'
import type { Aspect, Change, Changes, ObjectChanges, Refusal, SizedPool, Written } from './change.ts'
import { Patch, refuse } from './patch.ts'

interface Opened extends Content {
  readonly root: Field
}

/** A Difference that finds its own target in the object. */
interface Step {
  readonly change: Change
  readonly aspect: Aspect
  write(opened: Opened, patch: Patch, fetched: Opened): void
  isWritten(opened: Opened): boolean
}

function open(object: RawObject, { object: ref, origin }: Place): Opened {
  const catalog = catalogs.get(ref) ?? new Catalog()
  const root = openObject(object, origin)
  root.source.object = ref
  const adapter = catalog.adapter(ref)
  return { root, ...(adapter && readContent(adapter, root, catalog.context(root))) }
}

function stepsOf(change: Change): Step[] {
  const bind = <Target>(differences: Difference<Target>[], find: (opened: Opened) => Target | undefined): Step[] =>
    differences.map(({ aspect, write, isWritten }) => ({
      change,
      aspect,
      write: (opened, patch, fetched) => write(find(opened) ?? refuse(STALE), patch, find(fetched) ?? refuse(STALE)),
      isWritten(opened) {
        const target = find(opened)
        return target !== undefined && isWritten(target)
      },
    }))
  if (change.type === 'node') return bind(nodeDifferences(change), ({ root }) => root)
  if (change.type === 'pool') {
    return bind(poolDifferences(change), ({ pools }) => {
      const there = pools?.filter(({ at }) => sameData(at.path, change.place?.path))
      return there?.find(({ name }) => name === change.id) ?? there?.[0]
    })
  }
  return bind(workloadDifferences(change), ({ root, roles }) =>
    roles?.find((role) => roleId(role, root.source.object, change.after.namespace) === change.id),
  )
}

/** Each step reads the result of the last, so that changes to one object compose. */
function writeSteps(object: RawObject, place: Place, steps: readonly Step[]): Written {
  const [edits, refusals, done]: [FieldEdit[], Refusal[], Step[]] = [[], [], []]
  const notes: Written['notes'][number][] = []
  let result = object
  const fetched = open(object, place)
  let opened = fetched
  for (const step of steps) {
    const patch = new Patch()
    try {
      step.write(opened, patch, fetched)
      const edited = applyFieldEdits(result, patch.edits)
      const reopened = open(edited, place)
      if (!step.isWritten(reopened)) refuse('written in this format, it would not read back as it was meant')
      ;[result, opened] = [edited, reopened]
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      refusals.push({ change: step.change, aspect: step.aspect, reason: error.message })
      continue
    }
    edits.push(...patch.edits)
    for (const sentence of patch.notes) notes.push({ change: step.change, sentence })
    done.push(step)
  }
  const check = (edited: RawObject) => {
    const again = open(edited, place)
    return done
      .filter((step) => !step.isWritten(again))
      .map(({ change, aspect }) => `${change.id} does not read back with the planned ${aspect}`)
  }
  return { edits, result, notes, refusals, check }
}

function workloadChanges(before: Snapshot, after: Snapshot): Change[] {
  const known = workloadsById(before.workloads)
  return differingPositions(before.workloads, after.workloads).flatMap((position) => {
    const workload = after.workloads[position]
    const old = workload && known.get(workload.id)
    return old && old !== workload
      ? [{ type: 'workload', id: old.id, place: old.place, before: old, after: workload }]
      : []
  })
}

function nodeChanges(before: Snapshot, after: Snapshot): Change[] {
  const known = nodesByName(before.nodes)
  return after.nodes.flatMap((node) => {
    const old = known.get(node.name)
    return old && old !== node && !node.assumed
      ? [{ type: 'node', id: old.name, place: old.place, before: old, after: node }]
      : []
  })
}

function poolChanges(before: Snapshot, after: Snapshot): Change[] {
  const sized = ({ pools, nodes }: Snapshot) =>
    new Map(
      pools.map((pool): [string, SizedPool] => [
        pool.name,
        { ...pool, nodes: nodesByPool(nodes).get(pool.name)?.length ?? 0 },
      ]),
    )
  const [old, wanted] = [sized(before), sized(after)]
  return [...new Set([...old.keys(), ...wanted.keys()])].map((name) => {
    const [from = { name, nodes: 0 }, to = { name, nodes: 0 }] = [old.get(name), wanted.get(name)]
    return { type: 'pool', id: name, place: from.definition?.place, before: from, after: to }
  })
}

function whyUnplaced(change: Change): string {
  if (change.type === 'workload')
    return `the input has no object that holds the pod template of ${change.after.kind} ${change.after.name}`
  const sketched = change.type === 'pool' && (change.after.definition ?? change.before.definition)
  return sketched ? 'the pool is only sketched in the plan' : `the input has no definition of this ${change.type}`
}

/** A list is written before those that inherit it, which then need no edit of their own. */
const lendsFirst = (a: Step, b: Step) => reach(b) - reach(a)
const reach = ({ change }: Step) => (change.type === 'workload' ? (change.after.linked?.length ?? 0) : 0)

/**
 * What must be written to turn one declared state into another: `after` is a plan's `declared`, or the
 * other way round for a rollback. Pods, assumed nodes and injected tolerations play no part.
 */
export function changesBetween(before: Snapshot, after: Snapshot): Changes {
  const changes = [...workloadChanges(before, after), ...nodeChanges(before, after), ...poolChanges(before, after)]
  const objects: ObjectChanges[] = []
  const unplaced: Refusal[] = []
  for (const steps of groupBy(changes.flatMap(stepsOf), ({ change }) => change.place?.object).values()) {
    const place = steps[0]?.change.place
    if (!place) for (const { change, aspect } of steps) unplaced.push({ change, aspect, reason: whyUnplaced(change) })
    else {
      const write = (object: RawObject) => writeSteps(object, place, steps.toSorted(lendsFirst))
      objects.push({
        object: place.object,
        origin: place.origin,
        changes: [...new Set(steps.map(({ change }) => change))],
        write,
      })
    }
  }
  return { objects, unplaced }
}
