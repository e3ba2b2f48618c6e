import { snapshotOf } from '@taintplan/formats'
import { blockingTaints, groupBy, nodesByName } from '@taintplan/model'
import { generateCluster, SHAPES, taintTenth } from '@taintplan/testkit'
import { expect, test } from 'vitest'
import { podRequests } from '../src/index.ts'
import { aCluster, aNode, aWorkload, taint, whatIf } from './builders.ts'

test.each(Object.keys(SHAPES))('with more nodes than a sample, %s overfills no node and loses no pod', (shape) => {
  const snapshot = snapshotOf(generateCluster({ nodes: 130, shape, seed: 1 }))
  const { outcome, summary } = whatIf(snapshot, taintTenth('NoExecute').edits)
  expect(summary.counts.replaced).toBeGreaterThan(100)
  const nodes = nodesByName(outcome.after.nodes)
  const known = new Set(snapshot.pods.map(({ id }) => id))
  for (const [name, pods] of groupBy(outcome.after.pods, ({ nodeName }) => nodeName)) {
    const arrived = pods.filter(({ id }) => name && !known.has(id))
    if (arrived.length === 0) continue
    const { allocatable, taints } = nodes.get(name)
    expect(pods.reduce((sum, { spec }) => sum + podRequests(spec).cpu, 0)).toBeLessThanOrEqual(allocatable.cpu)
    expect(arrived.flatMap(({ spec }) => blockingTaints(taints, spec.tolerations))).toEqual([])
  }
  const total = ({ placed, pending }) => placed + pending
  expect(
    outcome.workloads.filter(({ before, after, lost }) => !after.nodes && total(before) !== total(after) + lost),
  ).toEqual([])
})

test('workloads of one priority share scarce room by turns', () => {
  const on = ['old-1', 'old-1', 'old-1', 'old-1']
  const nodes = [aNode('old-1', { room: { cpu: 8 } }), aNode('new-1')]
  const { of } = whatIf(aCluster(nodes, [aWorkload('a', { on }), aWorkload('b', { on })]), [taint('old-1')])
  expect([of('a').after.placed, of('b').after.placed]).toEqual([2, 2])
})

test('freed room goes to the Pending pods of highest priority that fit in it', () => {
  const waiting = (name, priority, cpu) =>
    aWorkload(name, { on: [undefined, undefined], cpu, spec: { priority, preemptionPolicy: 'Never' } })
  const holder = aWorkload('holder', { on: ['one-1'], cpu: '4' })
  const workloads = [holder, waiting('low', 1, '1'), waiting('high', 5, '1500m'), waiting('huge', 9, '5')]
  const { of } = whatIf(aCluster([aNode('one-1')], workloads), [{ op: 'scale', workload: holder.id, replicas: 0 }])
  expect(['huge', 'high', 'low'].map((name) => of(name).after.placed)).toEqual([0, 2, 1])
})

test.each([400, 995])('a PreferNoSchedule pool of %i of 1,000 nodes takes no pod while the rest have room', (size) => {
  const nodes = Array.from({ length: 1000 }, (_, i) =>
    aNode(i < size ? `avoided-${i}` : `plain-${i}`, { room: { cpu: 32 } }),
  )
  const edits = [
    { op: 'taint', pool: 'avoided', taint: 'x:PreferNoSchedule' },
    { op: 'scale', workload: 'ns/Deployment/web', replicas: 40 },
  ]
  const { landings } = whatIf(aCluster(nodes, [aWorkload('web', { on: [] })]), edits).of('web')
  expect(landings).toEqual([{ pool: 'plain', pods: 40, despitePreference: 0 }])
})
