import { groupBy, type Place, type Task } from '@taintplan/model'
import type { Finding, NotChecked } from '../finding.ts'
import { LINT_RULES } from '../rules/index.ts'
import type { Context, Draft, Rule, Subject } from './rule.ts'

const WORKLOADS_AT_ONCE = 200
/** What this many workloads do is a custom of the cluster, and no slip. */
const COMMON = 20

function findingOf(
  rule: Rule,
  { about, message, severity, fix, ...draft }: Draft,
  object: string,
  place?: Place,
): Finding {
  return {
    id: [rule.id, object, ...(about ? [about] : [])].join(':'),
    rule: rule.id,
    severity: severity ?? rule.severity,
    object,
    message,
    place: draft.place ?? place,
    fix,
  }
}

/** One rule's work on the workloads. */
class Check {
  readonly #rule: Rule
  readonly #context: Context
  readonly #lacking: string | undefined
  readonly #passedOver: { reason: string; id: string }[] = []
  readonly #drafts: { draft: Draft; id: string; place?: Place }[] = []

  constructor(rule: Rule, context: Context) {
    this.#rule = rule
    this.#context = context
    this.#lacking = rule.lacks?.(context)
  }

  judge(subjects: readonly Subject[]): void {
    const { cannotJudge, workload: examine } = this.#rule
    if (this.#lacking || (!cannotJudge && !examine)) return
    for (const subject of subjects) {
      const { id, place } = subject.workload
      const reason = cannotJudge?.(subject, this.#context)
      if (reason) this.#passedOver.push({ reason, id })
      else if (examine) for (const draft of examine(subject, this.#context)) this.#drafts.push({ draft, id, place })
    }
  }

  conclude(notChecked: NotChecked[]): Finding[] {
    const rule = this.#rule
    if (this.#lacking) {
      notChecked.push({ rule: rule.id, reason: this.#lacking })
      return []
    }
    const findings = rule.cluster?.(this.#context).map((draft) => findingOf(rule, draft, draft.object)) ?? []
    for (const [reason, same] of groupBy(this.#drafts, ({ draft }) => draft.ifCommon)) {
      for (const { draft, id, place } of same) {
        if (reason && same.length >= COMMON) this.#passedOver.push({ reason, id })
        else findings.push(findingOf(rule, draft, id, place))
      }
    }
    for (const [reason, same] of groupBy(this.#passedOver, (each) => each.reason)) {
      notChecked.push({ rule: rule.id, reason, objects: same.map(({ id }) => id) })
    }
    return findings
  }
}

/** Every rule sees a few workloads before any sees the next, while those are still in the processor's cache. */
export function* checkAll(context: Context, notChecked: NotChecked[]): Task<Finding[]> {
  const checks = LINT_RULES.map((rule) => new Check(rule, context))
  for (let at = 0; at < context.subjects.length; at += WORKLOADS_AT_ONCE) {
    const some = context.subjects.slice(at, at + WORKLOADS_AT_ONCE)
    for (const check of checks) {
      check.judge(some)
      yield
    }
  }
  const found: Finding[][] = []
  for (const check of checks) {
    found.push(check.conclude(notChecked))
    yield
  }
  return found.flat()
}
