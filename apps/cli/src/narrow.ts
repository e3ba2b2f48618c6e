import type { Caveat, OutcomeReport } from '@taintplan/simulator'

/** Whether `-n` lets an id into the report. Nodes and pools, whose ids have two parts, concern every namespace. */
export function inNamespace(namespace: string | undefined): (id: string) => boolean {
  return (id) =>
    namespace === undefined ||
    id.startsWith(`${namespace}/`) ||
    /^(Node|Pool)\//.test(id) ||
    id === `Namespace/${namespace}`
}

export const narrowCaveats = (caveats: readonly Caveat[], namespace: string | undefined): Caveat[] =>
  caveats.filter(({ workloads }) => workloads?.some(inNamespace(namespace)) ?? true)

export function narrowOutcome(outcome: OutcomeReport, namespace: string | undefined): OutcomeReport {
  if (namespace === undefined) return outcome
  const shown = inNamespace(namespace)
  const ofWorkload = ({ workload }: { workload: string }) => shown(workload)
  return {
    steps: outcome.steps,
    evictions: outcome.evictions.filter(ofWorkload),
    restarts: outcome.restarts.filter(ofWorkload),
    workloads: outcome.workloads.filter(({ id }) => shown(id)),
    budgets: outcome.budgets.filter(({ budget }) => shown(budget)),
    drainBlockers: outcome.drainBlockers.filter(ofWorkload),
    moves: outcome.moves.filter(ofWorkload),
    caveats: narrowCaveats(outcome.caveats, namespace),
  }
}
