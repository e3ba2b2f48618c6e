import {
  type Edit,
  formatTaint,
  InputError,
  isHard,
  listSome,
  type NodeTarget,
  parseTaint,
  parseTaintPattern,
  sameTaint,
  sameTaintSlot,
  type Taint,
  type Task,
  type Toleration,
  targetsOf,
  tolerates,
  tolerationFor,
  type Workload,
} from '@taintplan/model'
import { reach } from '@taintplan/simulator'
import type { IntentOf } from '../advice.ts'
import { distinctTolerations, tolerate, untolerate } from '../edits.ts'
import { differences, note } from '../side-effects.ts'
import { enters, type KnownTaint, nameTaints } from '../terrain.ts'
import { carriedTolerations, isDaemon, isEditable, isLivePod, isStartedJob, placedPods } from '../traits.ts'
import { type Answer, afterPlan, attempt, type Situation } from './situation.ts'

interface Renaming {
  readonly from: KnownTaint
  readonly to: Taint
  readonly nodes: ReadonlySet<string>
}

function findTaint({ terrain }: Situation, text: string): KnownTaint {
  const { key, value, effect } = parseTaintPattern(text)
  const found = (terrain.byKey.get(key) ?? []).filter(
    ({ taint }) => (effect ?? taint.effect) === taint.effect && (value ?? taint.value) === taint.value,
  )
  const exact = found.filter(({ taint }) => effect && taint.value === value)
  const [only, ...more] = exact.length > 0 ? exact : found
  if (!only) throw new InputError(`no node or pool has the taint ${text}`)
  if (more.length > 0)
    throw new InputError(`${text} could be ${nameTaints(found.map(({ taint }) => taint))}; name one of them`)
  return only
}

/** The toleration that is to the new taint what the workload's present one is to the old. */
function successor({ state }: Situation, workload: Workload, { from, to, nodes }: Renaming): Toleration | undefined {
  const carried = carriedTolerations(state, workload)
  const old = carried.find((toleration) => tolerates(toleration, from.taint))
  const seconds = to.effect === 'NoExecute' ? old?.tolerationSeconds : undefined
  const present = carried.find((toleration) => tolerates(toleration, to))
  if (
    present &&
    (to.effect !== 'NoExecute' || present.tolerationSeconds === undefined || present.tolerationSeconds === seconds)
  )
    return undefined
  if (old) return tolerationFor(to, seconds)
  // A stricter effect must not push out pods that the old one let stay, nor cost an agent its nodes.
  const evicted = to.effect === 'NoExecute' && placedPods(state, workload).some(({ nodeName }) => nodes.has(nodeName))
  const covering = isDaemon(workload) && isHard(to) && enters(reach(state, workload), from.classes)
  return (evicted || covering) && !workload.mayRefuseTolerations ? tolerationFor(to) : undefined
}

/** Entries that matched the old taint, and will match nothing. */
function leftovers({ terrain }: Situation, workload: Workload, { from, to }: Renaming): Toleration[] {
  if (isLivePod(workload)) return []
  return distinctTolerations(workload.template.spec.tolerations).filter(
    (entry) =>
      entry.key &&
      tolerates(entry, from.taint) &&
      !tolerates(entry, to) &&
      terrain.matchedBy(entry).every((known) => known === from),
  )
}

/** A pool's definition follows its nodes, and is changed even when it has none. */
function targetsFor({ state }: Situation, { from }: Renaming): NodeTarget[] {
  const defined = state.pools.filter(({ definition }) =>
    definition?.taints.some((taint) => sameTaint(taint, from.taint)),
  )
  const nodes = from.classes.flatMap((each) => each.nodes)
  const empty = defined.filter(({ name }) => !state.nodes.some(({ pool }) => pool === name))
  return [...targetsOf(state, nodes), ...empty.map(({ name }) => ({ pool: name }))]
}

function remarks({ state }: Situation, { from }: Renaming, targets: readonly NodeTarget[]) {
  const pools = state.pools.filter(
    ({ name, definition }) => definition && from.classes.some(({ pool }) => pool === name),
  )
  const named = (some: typeof pools) => listSome(some.map(({ name }) => name))
  const replaced = pools.filter(({ definition }) => definition?.onTaintEdit === 'replaces-nodes')
  const drifted = pools.filter(
    ({ name, definition }) =>
      !targets.some(({ pool }) => pool === name) && definition?.taints.some((taint) => sameTaint(taint, from.taint)),
  )
  return [
    ...(replaced.length > 0
      ? [
          note(
            `Editing the definition of ${named(replaced)} makes its autoscaler replace the nodes, which drains them.`,
          ),
        ]
      : []),
    ...(drifted.length > 0
      ? [
          note(
            `Only some nodes of ${named(drifted)} have the taint, so the definition is not changed and keeps the old one.`,
          ),
        ]
      : []),
  ]
}

export function* rename(situation: Situation, intent: IntentOf<'rename'>): Task<Answer> {
  const { state, plan } = situation
  const [from, to] = [findTaint(situation, intent.from), parseTaint(intent.to)]
  const [oldText, newText] = [formatTaint(from.taint), formatTaint(to)]
  if (sameTaint(from.taint, to)) return { already: `The taint is ${newText} already.` }
  const clashes = from.classes.flatMap(({ taints }) =>
    taints.filter((each) => sameTaintSlot(each, to) && !sameTaint(each, to) && !sameTaint(each, from.taint)),
  )
  if (clashes.length > 0)
    return {
      obstacles: [
        `${newText} would overwrite ${nameTaints(clashes)} on the same nodes, as a node holds one taint for each key and effect.`,
      ],
    }

  const renaming = { from, to, nodes: new Set(from.classes.flatMap(({ nodes }) => nodes.map(({ name }) => name))) }
  const workloads = state.workloads.filter((each) => isEditable(each) && !isStartedJob(each))
  const jobs = state.workloads
    .filter((each) => isEditable(each) && isStartedJob(each) && successor(situation, each, renaming))
    .map(({ id }) => id)
  const tolerations = workloads.flatMap((workload) => {
    const toleration = successor(situation, workload, renaming)
    return toleration ? [tolerate(workload, toleration)] : []
  })
  const targets = targetsFor(situation, renaming)
  const lacksNew = ({ node, pool }: NodeTarget) =>
    from.classes.some(
      (each) =>
        (each.pool === pool || each.nodes.some(({ name }) => name === node)) &&
        !each.taints.some((taint) => sameTaint(taint, to)),
    )
  const partly = from.classes.some(({ taints }) => taints.some((taint) => sameTaint(taint, to)))
  const taints = (partly ? targets.filter(lacksNew) : targets).map(
    (target): Edit => ({ op: 'taint', ...target, taint: newText }),
  )
  // A new value takes the old one's place in one write.
  const untaints = sameTaintSlot(from.taint, to)
    ? []
    : targets.map((target): Edit => ({ op: 'untaint', ...target, taint: oldText }))
  const cleanup = workloads.flatMap((workload) =>
    leftovers(situation, workload, renaming).map((entry) => untolerate(workload, entry)),
  )

  const notes = [
    ...remarks(situation, renaming, targets),
    ...(jobs.length > 0
      ? [
          note(
            `A running Job cannot get the new toleration. Let ${listSome(jobs)} finish before the taint goes on.`,
            jobs,
          ),
        ]
      : []),
  ]
  const title = `Replace ${oldText} with ${newText}`
  const short = yield* attempt(situation, afterPlan(plan, tolerations, taints, untaints))
  const evicted = differences(situation.outcome, short.outcome).filter(({ was, now }) => now.evicted > was.evicted)
  if (evicted.length > 0) {
    return {
      obstacles: evicted.map(({ now: { id, rollout } }) =>
        `${newText} would evict pods of ${id}, which do not get the new toleration. ${jobs.includes(id) ? 'Let the Job finish first.' : (rollout?.reason ?? '')}`.trim(),
      ),
    }
  }
  if (cleanup.length === 0) return { candidates: [{ ...short, title, notes }] }
  const whole = yield* attempt(situation, afterPlan(short.plan, cleanup))
  const revisions = note('An earlier revision that is kept for rollback tolerates only the old taint.')
  return {
    candidates: [
      { ...whole, title, notes: [...notes, revisions] },
      {
        ...short,
        title: `${title}, and keep the old tolerations to spare a second restart`,
        notes: [...notes, revisions],
      },
    ],
  }
}
