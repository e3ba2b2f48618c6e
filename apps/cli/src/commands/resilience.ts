import { resilience } from '@taintplan/advisor'
import { count, finish } from '@taintplan/model'
import type { InputFlags, OutputFlags } from '../flags.ts'
import { load, reportRejections } from '../load.ts'
import { inNamespace, narrowCaveats } from '../narrow.ts'
import { bullets, print, printJson, section } from '../output.ts'
import { caveatLines } from '../text/outcome.ts'

export async function reportResilience(flags: InputFlags & OutputFlags): Promise<void> {
  const workspace = await load(flags)
  const { losses: all, notes, caveats: doubts } = finish(resilience(workspace.snapshot))
  const shown = inNamespace(flags.namespace)
  const losses = all.map((loss) => ({ ...loss, casualties: loss.casualties.filter(({ workload }) => shown(workload)) }))
  const caveats = narrowCaveats(doubts, flags.namespace)
  if (flags.output === 'json') printJson({ losses, notes, caveats })
  else {
    const sections = losses.flatMap(({ type, name, nodes, sentence, casualties }) =>
      section(`Losing ${type} ${name} (${count(nodes, 'node')})`, [
        `  ${sentence}`,
        ...bullets(casualties.map(({ message }) => message)),
      ]),
    )
    print([...sections, ...section('Not answered', bullets(notes)), ...caveatLines(caveats)].slice(1))
  }
  reportRejections(workspace)
}
