import {
  describeTarget,
  type Edit,
  type EditOf,
  type Effect,
  formatTaint,
  listSome,
  type Plan,
  parseTaint,
  planSteps,
} from '@taintplan/model'
import { CircleCheck, Lightbulb } from 'lucide-react'
import { memo } from 'react'
import type { AnswerOf } from '../api/ask.ts'
import type { workspaceApi } from '../api/client.ts'
import { useHeldTaints } from '../api/completions.ts'
import { useLacksPools } from '../scene/no-pools.tsx'
import { followEffect } from '../state/follow-effect.ts'
import { useSelection } from '../state/location.ts'
import { setPlan, usePlan } from '../state/plan.ts'
import { Badge, Button, type Look, Notice, SEVERITY_LOOKS, Spinner, StaleMark } from '../ui/index.ts'
import { EffectCards } from './effects.tsx'
import { useOutcome } from './outcome.ts'
import { Caveats, Remarks } from './remarks.tsx'
import { Sentence } from './sentence.tsx'
import { TOPIC_NAMES, TOPICS } from './topics.ts'

type Answer = AnswerOf<typeof workspaceApi.outcome>

function lookOf({ harm, counts }: Answer['summary'], brokenRules: number, blind: boolean): Look {
  if (harm || brokenRules > 0) return { ...SEVERITY_LOOKS.error, label: 'Does harm' }
  const disturbs = TOPIC_NAMES.some((topic) => counts[topic] > 0 && !['good', 'info'].includes(TOPICS[topic].tone))
  if (disturbs) return { ...SEVERITY_LOOKS.warning, label: 'Disturbs pods' }
  return blind
    ? { ...SEVERITY_LOOKS.info, label: 'Not simulated' }
    : { tone: 'good', Icon: CircleCheck, label: 'No harm' }
}

function Verdict({ summary, caveats, brokenPolicies, unmatched, stale }: Answer & { stale: boolean }) {
  const blind = caveats.some(({ id }) => id === 'no-nodes')
  const { tone, Icon, label } = lookOf(summary, brokenPolicies.length, blind)
  return (
    <>
      <Icon className="toned" data-tone={tone} role="img" aria-label={label} />
      <Sentence summary={summary} />
      <span className="row answer-marks">
        <StaleMark stale={stale} />
        <Remarks
          noun="broken team rule"
          title="Team rules that this plan breaks"
          look={SEVERITY_LOOKS.error}
          items={brokenPolicies}
        />
        <Remarks
          noun="unmatched edit"
          title="Edits whose target has gone"
          look={SEVERITY_LOOKS.warning}
          items={unmatched}
        />
        <Caveats items={caveats} />
        {!blind && (
          <Badge
            title={
              summary.certain
                ? 'It holds however the scheduler breaks ties'
                : 'It depends on how the scheduler breaks ties'
            }
          >
            {summary.certain ? 'Certain' : 'Likely'}
          </Badge>
        )}
      </span>
    </>
  )
}

const isTaint = (edit: Edit): edit is EditOf<'taint'> => edit.op === 'taint' && !edit.disabled

/** The planned taint that is selected, or else the last one. */
function useComparedTaint(plan: Plan): string | undefined {
  const selection = useSelection()
  const taints = plan.edits.filter(isTaint)
  return (taints.find(({ taint }) => selection.some(({ id }) => id === taint)) ?? taints.at(-1))?.taint
}

const PlannedEffects = memo(function PlannedEffects({ plan, text }: { plan: Plan; text: string }) {
  const taint = parseTaint(text)
  const compared = plan.edits.filter(isTaint).filter((edit) => edit.taint === text)
  const held = useHeldTaints()
  const planUnder = (effect: Effect): Plan => {
    const edits = plan.edits.map((edit) =>
      effect !== taint.effect && isTaint(edit) && edit.taint === text
        ? { ...edit, taint: formatTaint({ ...taint, effect }) }
        : edit,
    )
    return { ...plan, edits: followEffect(plan.edits, edits, held) }
  }
  const [pair, where] = [formatTaint({ ...taint, effect: undefined }), listSome(compared.map(describeTarget), 1)]
  return (
    <div className="planned-effects">
      <p className="small" title={`${pair} on ${where}`}>
        <code className="truncate">{pair}</code>
        <span className="muted">on {where}</span>
      </p>
      <EffectCards
        compact
        chosen={taint.effect}
        planUnder={planUnder}
        onChoose={(effect) => setPlan(planUnder(effect))}
      />
    </div>
  )
})

export function AnswerBar() {
  const plan = usePlan()
  const compared = useComparedTaint(plan)
  const { data, stale, error, retry } = useOutcome()
  const lacksPools = useLacksPools()
  const line = () => {
    if (planSteps(plan).length === 0) {
      return (
        <>
          <Lightbulb className="muted" />
          <p className="muted">
            Nothing is planned.{' '}
            {lacksPools
              ? 'Drag a workload onto a taint and export the patch, or sketch a pool to try it on.'
              : 'Add a taint, drag a workload onto one, or pick a goal, and what it does appears here.'}
          </p>
        </>
      )
    }
    if (error)
      return (
        <Notice
          severity="error"
          action={
            <Button size="sm" onClick={retry}>
              Try again
            </Button>
          }
        >
          {error.message}
        </Notice>
      )
    return data && data.steps.length + data.unmatched.length > 0 ? (
      <Verdict {...data} stale={stale} />
    ) : (
      <>
        <Spinner /> Simulating…
      </>
    )
  }
  return (
    <section className="answer-bar" aria-label="Outcome" aria-busy={stale}>
      <div className="answer-line" aria-live="polite">
        {line()}
      </div>
      {compared && <PlannedEffects plan={plan} text={compared} />}
    </section>
  )
}
