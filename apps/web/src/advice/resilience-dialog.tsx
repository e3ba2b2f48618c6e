import type { Loss } from '@taintplan/advisor'
import { count } from '@taintplan/model'
import { LifeBuoy } from 'lucide-react'
import { useState } from 'react'
import { Caveats } from '../answer/remarks.tsx'
import { SubjectLink } from '../answer/subject-link.tsx'
import { useAsk } from '../api/ask.ts'
import { workspaceApi } from '../api/client.ts'
import { useHasEdits } from '../scene/moment.tsx'
import { closeDialog } from '../state/dialog.ts'
import { showView } from '../state/location.ts'
import { addEdits } from '../state/plan.ts'
import {
  Answered,
  Button,
  Dialog,
  EmptyState,
  LookBadge,
  Notice,
  SEVERITY_LOOKS,
  Spinner,
  VERDICT_LOOKS,
  VirtualList,
} from '../ui/index.ts'
import './advice.css'

function LossBadge({ casualties }: Loss) {
  const down = casualties.filter((each) => each.down).length
  if (down > 0) return <LookBadge look={SEVERITY_LOOKS.error}>{down} down</LookBadge>
  if (casualties.length > 0) return <LookBadge look={SEVERITY_LOOKS.warning}>{casualties.length} short</LookBadge>
  return <LookBadge look={VERDICT_LOOKS.runs}>Survives</LookBadge>
}

function LossRow({ loss }: { loss: Loss }) {
  const { type, name, nodes, sentence, casualties, edit } = loss
  const play = () => {
    addEdits([{ op: 'settle' }, edit])
    closeDialog()
    showView('timeline')
  }
  return (
    <div className="list-row loss">
      <div>
        <h3>{name}</h3>
        <p className="muted small">
          {type}, {count(nodes, 'node')}
        </p>
      </div>
      <span>
        <LossBadge {...loss} />
      </span>
      <div>
        <p>{sentence}</p>
        {casualties.length > 0 && (
          <details className="small">
            <summary>{count(casualties.length, 'workload')} affected</summary>
            <VirtualList
              label={`Workloads affected by losing ${name}`}
              items={casualties}
              rowHeight={24}
              maxHeight={200}
            >
              {({ workload, message }) => (
                <p>
                  <SubjectLink kind="workload" id={workload} />{' '}
                  <span className="muted">{message.replace(workload, '')}</span>
                </p>
              )}
            </VirtualList>
          </details>
        )}
      </div>
      <Button
        size="sm"
        title="Add this loss to the plan, and see its timeline"
        aria-label={`Play it: the loss of ${type} ${name}`}
        onClick={play}
      >
        Play it
      </Button>
    </div>
  )
}

export function ResilienceDialog() {
  const [known, setKnown] = useState(0)
  const asked = useAsk(workspaceApi.resilience, { known })
  if (asked.data?.remaining && asked.data.losses.length > known) setKnown(asked.data.losses.length)
  return (
    <Dialog
      title="Resilience"
      description={`What goes down if a zone or a pool is lost${useHasEdits() ? ' after the plan' : ''}, and for how long.`}
      size="lg"
      onClose={closeDialog}
    >
      <Answered asked={asked}>
        {({ losses, remaining, notes, caveats }) => (
          <div className="stack">
            {notes.map((note) => (
              <Notice key={note}>{note}</Notice>
            ))}
            {caveats.length > 0 && (
              <p>
                <Caveats items={caveats} />
              </p>
            )}
            {losses.length === 0 ? (
              <EmptyState icon={LifeBuoy} title="No zone or pool to lose">
                Add nodes, or sketch a pool, and ask again.
              </EmptyState>
            ) : (
              <VirtualList label="Losses" items={losses} rowHeight={62} maxHeight={innerHeight * 0.68}>
                {(loss) => <LossRow loss={loss} />}
              </VirtualList>
            )}
            {remaining && (
              <p className="row muted" role="status">
                <Spinner /> {count(remaining, 'more loss', 'more losses')} to simulate
              </p>
            )}
          </div>
        )}
      </Answered>
    </Dialog>
  )
}
