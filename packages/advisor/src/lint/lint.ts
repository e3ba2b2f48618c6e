import { compareText, groupBy, type Plan, planSteps, type Snapshot, type Task } from '@taintplan/model'
import { baseline, simulate } from '@taintplan/simulator'
import type { AdvisorConfig } from '../config.ts'
import { type Finding, type LintReport, type NotChecked, SEVERITIES, type SilencedFinding } from '../finding.ts'
import { checkPolicies, policyGap } from '../policies.ts'
import { terrainOf } from '../terrain.ts'
import { isEditable } from '../traits.ts'
import { checkAll } from './checks.ts'
import { foldConsequences } from './one-cause.ts'
import type { Context, Subject } from './rule.ts'
import { byAnnotation, byConfig, sift } from './silence.ts'
import { subjectOf } from './subject.ts'

export interface LintOptions {
  /** Judges the state that this plan leaves, and the plan itself. */
  readonly plan?: Plan
  readonly config?: AdvisorConfig
}

const WORKLOADS_PER_TURN = 200

function* contextOf(source: Snapshot, plan?: Plan): Task<Context> {
  const planned = plan && planSteps(plan).length > 0 ? { plan, outcome: yield* simulate(source, plan) } : undefined
  const snapshot = planned ? planned.outcome.after : yield* baseline(source)
  const subjects: Subject[] = []
  for (const [position, workload] of snapshot.workloads.entries()) {
    if (isEditable(workload)) subjects.push(subjectOf(snapshot, workload, source.workloads[position] ?? workload))
    if (position % WORKLOADS_PER_TURN === 0) yield
  }
  return { snapshot, terrain: terrainOf(snapshot), subjects, planned }
}

/** Numbers the repeats of an id, such as those of a toleration that is listed three times. */
function withUniqueIds(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ id }) => id).values()].flatMap((same) =>
    same.map((finding, at) => (at === 0 ? finding : { ...finding, id: `${finding.id}#${at + 1}` })),
  )
}

const gravestFirst = (a: Finding, b: Finding) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  compareText(a.object, b.object) ||
  compareText(a.id, b.id)

/** Team rules are among the findings. */
export function* lint(source: Snapshot, { plan, config = {} }: LintOptions = {}): Task<LintReport> {
  const context = yield* contextOf(source, plan)
  const { snapshot } = context
  const { silence = [], policies = [] } = config
  const notChecked: NotChecked[] = []
  const silenced: SilencedFinding[] = []
  const found = yield* checkAll(context, notChecked)
  for (const policy of policies) {
    const reason = policyGap(snapshot, policy)
    if (reason) notChecked.push({ rule: policy.rule, reason })
  }
  // A rule that is off everywhere must not take its consequences with it.
  const active = sift(withUniqueIds(found), byConfig(silence.filter(({ objects }) => !objects)), silenced)
  // An annotation cannot lift a team rule: it is written by those whom the rule binds.
  const unannotated = sift(foldConsequences(active), byAnnotation(snapshot), silenced)
  const violations = withUniqueIds(yield* checkPolicies(snapshot, policies))
  const findings = sift([...unannotated, ...violations], byConfig(silence), silenced)
  return { findings: findings.sort(gravestFirst), notChecked, silenced: silenced.sort(gravestFirst) }
}
