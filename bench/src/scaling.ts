import { basename } from 'node:path'
import { EMPTY_PLAN, type Plan, planOf } from '@taintplan/model'
import { type ShapeName, TENTH, taintTenth } from '@taintplan/testkit'
import { openInBff } from './bff.ts'
import { dumpOf, planFile } from './dumps.ts'
import { commandCost, probeCost, type Samples, type Settings, sideBySide } from './measure.ts'
import { printRow } from './table.ts'

const [SMALL, LARGE] = [500, 5000]
const WORKLOAD = 'team-1/Deployment/app-1'
const toleration = { key: 'maintenance', operator: 'Exists' }
const oneWorkload = planOf([{ op: 'tolerate', workload: WORKLOAD, toleration }])
const oneNode = planOf([{ op: 'taint', node: `${TENTH.pool}-0`, taint: 'broken:NoExecute' }])
const both = planOf([...oneWorkload.edits, { op: 'settle' }, ...taintTenth().edits])
const RENAME = { from: 'dedicated=batch:NoSchedule', to: 'team=batch:NoSchedule' }

function commands(plan: string): Record<string, string[]> {
  return {
    explain: ['explain', '-o', 'json'],
    simulate: ['simulate', '--plan', plan, '--compare-effects', '-o', 'json'],
    lint: ['lint'],
    'advise dedicate': ['advise', 'dedicate', TENTH.pool, '-w', WORKLOAD],
    resilience: ['resilience'],
    rollout: ['rollout', '--plan', plan],
    'export (diff)': ['export', '--plan', plan, '--format', 'diff'],
    verify: ['verify', '--plan', plan],
    snapshot: ['snapshot'],
  }
}

const FORMATS = ['diff', 'files', 'kustomize', 'json-patch', 'merge-patch', 'manifests', 'script', 'markdown']

/** In the order that a user meets them, so each finds what the earlier ones have cached. */
const ROUTES: [name: string, path: string, plan: Plan, details?: object][] = [
  ['graph', 'views/graph', EMPTY_PLAN],
  ['completions', 'completions', EMPTY_PLAN],
  ['search', 'views/search', EMPTY_PLAN, { query: 'app-1' }],
  ['inspector', 'views/inspector', EMPTY_PLAN, { selection: [{ kind: 'workload', id: WORKLOAD }] }],
  ['matrix', 'views/matrix', EMPTY_PLAN],
  ['findings', 'findings', EMPTY_PLAN],
  ['outcome, one workload', 'outcome', oneWorkload],
  ['outcome, one node', 'outcome', oneNode],
  ['outcome, a tenth', 'outcome', both],
  ['outcome list', 'outcome/list', both, { topic: 'evicted' }],
  ['timeline', 'views/timeline', both],
  ['advice: run', 'advice', EMPTY_PLAN, { intent: { type: 'run', workload: WORKLOAD, pool: 'batch' } }],
  ['advice: dedicate', 'advice', EMPTY_PLAN, { intent: { type: 'dedicate', pool: TENTH.pool, workloads: [WORKLOAD] } }],
  ['advice: keep', 'advice', taintTenth(), { intent: { type: 'keep', namespaces: ['team-1'] } }],
  ['advice: rename', 'advice', EMPTY_PLAN, { intent: { type: 'rename', ...RENAME } }],
  ['advice: least privilege', 'advice', EMPTY_PLAN, { intent: { type: 'least-privilege' } }],
  ['resilience', 'resilience', EMPTY_PLAN],
  ['rollout', 'rollout', both],
  ...FORMATS.map((format): (typeof ROUTES)[number] => [`export: ${format}`, 'export/download', both, { format }]),
]

async function routeCosts(settings: Settings, nodes: number, shape: ShapeName): Promise<Samples> {
  const bff = await openInBff(await dumpOf(settings, nodes, shape))
  const costs: Samples = []
  try {
    for (const [name, path, plan, details] of ROUTES) costs.push([name, await bff.cost(path, { plan, ...details })])
  } finally {
    await bff.stop()
  }
  return costs
}

const target = { atMost: 12, memoryAtMost: 12 }

export async function commandScaling(settings: Settings, shape: ShapeName): Promise<void> {
  const [small, large] = [await dumpOf(settings, SMALL, shape), await dumpOf(settings, LARGE, shape)]
  for (const [name, args] of Object.entries(commands(planFile(settings, 'both', both)))) {
    const cost = (dump: string) => commandCost([...args, '-f', basename(dump)], settings.folder)
    printRow({ work: `\`${name}\``, shape, ours: await cost(large), beside: await cost(small), target })
  }
}

export async function routeScaling(settings: Settings, shape: ShapeName): Promise<void> {
  const at = (nodes: number) => () => routeCosts(settings, nodes, shape)
  for (const row of await sideBySide(settings.runs, at(LARGE), at(SMALL))) printRow({ ...row, shape, target })
  for (const kind of ['Pod', 'Deployment']) {
    const event = (nodes: number) =>
      probeCost('watch-event', JSON.stringify({ kind, nodes, shape, seed: settings.seed }))
    printRow({
      work: `a watch event: ${kind}`,
      shape,
      ours: await event(LARGE),
      beside: await event(SMALL),
      target: { atMost: 12 },
    })
  }
}
