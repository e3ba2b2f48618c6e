import type { Taint } from '@taintplan/model'
import type { AvailabilityPoint } from '../outcome.ts'
import type { Deleted, Life } from './life.ts'

/** What has happened to one workload in a simulation. */
export class History {
  /** Whether any of it is the plan's doing. */
  affected = false
  /** The plan changed its template, or restarted it. */
  retemplated = false
  /** When something happens to it hangs on a time that the input does not give, or on a race for a budget. */
  racy = false
  /** It had pods on nodes and none served, so new ones may not either. */
  wasAllUnready = false
  /** Each pod that has needed a node: those that were Pending, and then those made. */
  readonly entrants: Life[] = []
  /** The epoch in which the first of them did. */
  firstEpoch = Infinity
  readonly deletions: Deleted[] = []
  readonly availability: AvailabilityPoint[] = []
  loop: { taint: Taint; everySeconds: number; nodes: Set<string>; life: Life } | undefined = undefined
  landings: { readonly pool: string; pods: number; despitePreference: number }[] | undefined = undefined

  /** Changes at one moment make one point. */
  noteAvailable(step: number, atSeconds: number, from: number, to: number): void {
    const points = this.availability
    const last = points.at(-1)
    if (!last) points.push({ step: 0, atSeconds: 0, available: from })
    else if (last.step === step && last.atSeconds === atSeconds && points.length > 1) points.pop()
    if (points.at(-1)?.available !== to) points.push({ step, atSeconds, available: to })
  }
}
