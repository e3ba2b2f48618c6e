import { finish, planOf } from '@taintplan/model'
import { describe, expect, test } from 'vitest'
import { baseline, simulate, simulateChange } from '../src/index.ts'
import { aCluster, aNode, aWorkload, taint, tolerating, whatIf } from './builders.ts'

const nodes = [aNode('old-1'), aNode('new-1')]
const tolerate = ({ id }) => ({ op: 'tolerate', workload: id, toleration: tolerating('retire') })
const settle = { op: 'settle' }

describe('who replaces an evicted pod', () => {
  const evict = (options, at) =>
    whatIf(aCluster(nodes, [aWorkload('w', { on: ['old-1'], ...options })]), [taint('old-1')], { at })

  test('nobody, for a bare pod', () => {
    const { of, outcome } = evict({ kind: 'Pod', spec: { usesEmptyDir: true } })
    expect(of('w')).toMatchObject({ lost: 1, down: { atSeconds: 0 }, after: { placed: 0, pending: 0, certain: true } })
    expect(outcome.evictions).toMatchObject([{ losesEmptyDir: true, replacement: { state: 'none' } }])
  })

  test('a static pod is not evicted at all', () => {
    expect(evict({ kind: 'Pod', controller: { static: true } }).times).toEqual({})
  })

  test('a StatefulSet, under the same name, once the old pod has ended', () => {
    expect(evict({ kind: 'StatefulSet' }, 29).of('w').after).toMatchObject({ placed: 0, certain: false })
    expect(evict({ kind: 'StatefulSet' }).outcome.moves.at(-1)).toMatchObject({
      atSeconds: 30,
      pod: 'ns/w-0',
      node: 'new-1',
    })
  })

  test('a Job, after its back-off, unless its backoffLimit is used up', () => {
    expect(evict({ kind: 'Job' }).outcome.moves.at(-1)).toMatchObject({ atSeconds: 10, type: 'arrives' })
    expect(evict({ kind: 'Job' }).summary.harm).toBe(false)
    expect(evict({ kind: 'Job', controller: { failuresLeft: 0 } }).of('w')).toMatchObject({
      lost: 1,
      lostReason: expect.stringContaining('backoffLimit'),
    })
  })

  test('an ordered StatefulSet stops at its first Pending pod, and a parallel one does not', () => {
    const stuck = (ordered) =>
      evict({
        kind: 'StatefulSet',
        on: ['old-1', 'old-1', 'old-1'],
        controller: { ordered },
        spec: { nodeSelector: { pool: 'old' } },
      }).of('w')
    expect(stuck(true)).toMatchObject({
      after: { pending: 1 },
      lost: 2,
      lostReason: expect.stringContaining('waits for w-0'),
    })
    expect(stuck(false)).toMatchObject({ after: { pending: 3, certain: true }, lost: 0 })
  })
})

describe('DaemonSets', () => {
  const agent = aWorkload('agent', { kind: 'DaemonSet', on: ['old-1', 'new-1'] })
  const cluster = aCluster([...nodes, aNode('gpu-1', { taints: ['retire:NoExecute'] })], [agent])

  test.each([
    { name: 'NoExecute takes the node away', edit: taint('old-1'), nodes: ['new-1'] },
    { name: 'NoSchedule leaves the pod', edit: taint('old-1', 'x:NoSchedule'), nodes: ['new-1', 'old-1'] },
    { name: 'a drain leaves the pod', edit: { op: 'drain', node: 'old-1' }, nodes: ['new-1', 'old-1'] },
    { name: 'a toleration adds a node', edit: tolerate(agent), nodes: ['gpu-1', 'new-1', 'old-1'] },
    {
      name: 'a new node gets a pod',
      edit: { op: 'resize-pool', pool: 'new', nodes: 2 },
      nodes: ['new-1', 'new-new-1', 'old-1'],
    },
    { name: 'a removed node loses it', edit: { op: 'resize-pool', pool: 'old', nodes: 0 }, nodes: ['new-1'] },
    {
      name: 'a selector takes nodes away',
      edit: { op: 'set-node-selector', workload: agent.id, nodeSelector: { pool: 'new' } },
      nodes: ['new-1'],
    },
  ])('$name', ({ edit, nodes }) => {
    expect(whatIf(cluster, [edit]).of('agent').after).toMatchObject({ nodes, placed: nodes.length })
  })

  test('a Pending pod may linger on a node that is taken away', () => {
    const base = aCluster(nodes, [aWorkload('agent', { kind: 'DaemonSet', on: ['old-1'], cpu: '9' })])
    const pods = base.pods.map((pod) => ({ ...pod, nodeName: undefined, phase: 'Pending', ready: false }))
    expect(whatIf({ ...base, pods }, [taint('old-1')]).of('agent').after).toMatchObject({ pending: 0, certain: false })
  })

  test('a pod under NoSchedule is not made again when a rollout deletes it', () => {
    const { of } = whatIf(cluster, [taint('old-1', 'x:NoSchedule'), settle, { op: 'restart', workload: agent.id }])
    expect(of('agent').after.nodes).toEqual(['new-1'])
  })

  test.each([0, 1])('a rollout with maxSurge %i goes node by node', (maxSurge) => {
    const rolled = { ...agent, controller: { ...agent.controller, maxSurge, maxUnavailable: 1 - maxSurge } }
    const { of } = whatIf(aCluster(nodes, [rolled]), [{ op: 'restart', workload: agent.id }])
    expect(of('agent')).toMatchObject({ lowestAvailable: 1 + maxSurge, rollout: { state: 'complete', restarted: 2 } })
  })
})

describe('a template edit', () => {
  const web = (more) => aWorkload('web', { on: ['old-1', 'old-1'], ...more })
  const edited = (workload, ...more) => whatIf(aCluster([nodes[0]], [workload]), [tolerate(workload), ...more])

  test('protects running pods only once the rollout has finished', () => {
    expect(edited(web(), taint('old-1')).times).toEqual({ 'web-0': 0, 'web-1': 0 })
    const { outcome, of, summary } = edited(web(), settle, taint('old-1'))
    expect(outcome.evictions).toEqual([])
    expect(outcome.restarts.map(({ replacement }) => replacement.state)).toEqual(['placed', 'placed'])
    expect(outcome.steps[1].startSeconds).toBe(outcome.steps[0].endSeconds)
    expect(of('web')).toMatchObject({ lowestAvailable: 2, rollout: { state: 'complete', restarted: 2 } })
    expect(summary).toMatchObject({ harm: false, sentence: '2 pods restarted.' })
  })

  test('stalls where there is no room for the surge', () => {
    expect(edited(web({ cpu: 2 })).of('web')).toMatchObject({
      after: { placed: 2, pending: 1 },
      rollout: { state: 'stalled', outdated: 2 },
    })
  })

  test('Recreate takes every pod down first', () => {
    expect(edited(web({ cpu: 2, controller: { update: 'Recreate' } })).of('web')).toMatchObject({
      down: { untilSeconds: 40 },
      rollout: { state: 'complete' },
    })
  })

  test.each([
    { kind: 'Deployment', controller: { paused: true }, outdated: 2 },
    { kind: 'StatefulSet', controller: { update: 'OnDelete' }, outdated: 2 },
    { kind: 'StatefulSet', controller: { partition: 1 }, outdated: 1 },
    { kind: 'ReplicaSet', controller: {}, outdated: 2 },
    { kind: 'CronJob', controller: {}, outdated: 2 },
  ])('leaves old pods of a $kind with $controller to the taint', ({ outdated, ...options }) => {
    expect(edited(web(options)).of('web').rollout).toMatchObject({ state: 'waiting', outdated })
    expect(edited(web(options), settle, taint('old-1')).outcome.evictions).toHaveLength(outdated)
  })

  test.each(['StatefulSet', 'Job'])('replaces the pods of a %s', (kind) => {
    expect(edited(web({ kind }), settle, taint('old-1')).of('web')).toMatchObject({
      evicted: 0,
      after: { placed: 2 },
      rollout: { restarted: 2 },
    })
  })

  test('reaches a bare pod in place', () => {
    expect(edited(web({ kind: 'Pod', on: ['old-1'] }), settle, taint('old-1')).of('web')).toMatchObject({
      evicted: 0,
      rollout: { restarted: 0 },
    })
  })

  test('an outcome can be simulated on, with the same result as one plan', () => {
    const { after } = edited(web({ kind: 'StatefulSet', controller: { update: 'OnDelete' } })).outcome
    expect(whatIf(after, [taint('old-1')]).of('web')).toMatchObject({ evicted: 2, after: { placed: 2 } })
  })
})

describe('workloads that are only in files', () => {
  const files = [
    aWorkload('web', { replicas: 5 }),
    aWorkload('agent', { kind: 'DaemonSet' }),
    aWorkload('nightly', { kind: 'CronJob' }),
  ]

  test('are placed once, agents first', () => {
    const snapshot = aCluster([nodes[0]], files)
    const before = finish(baseline(snapshot))
    expect(whatIf(snapshot, []).outcome.workloads.map(({ before }) => [before.placed, before.pending])).toEqual([
      [3, 2],
      [1, 0],
      [0, 0],
    ])
    expect(finish(baseline(snapshot))).toBe(before)
    expect(finish(baseline({ ...before })).pods).toBe(before.pods)
  })

  test('are never Pending without nodes, and start on a sketched pool of unknown room', () => {
    const snapshot = aCluster([], files)
    expect(whatIf(snapshot, [tolerate(files[0])])).toMatchObject({
      summary: { harm: false },
      outcome: { caveats: [{ id: 'no-nodes' }, { id: 'unfollowed-rollout' }], after: { pods: [] } },
    })
    const { of, outcome } = whatIf(snapshot, [{ op: 'add-pool', pool: 'p', nodes: 2 }])
    expect(of('web').after).toMatchObject({ placed: 5, certain: false })
    expect(of('agent').after.placed).toBe(2)
    expect(outcome.caveats.map(({ id }) => id)).toEqual(['unknown-room'])
  })

  test('make no pods if the API server would refuse them', () => {
    const { of, outcome } = whatIf(
      aCluster(nodes, [aWorkload('bad', { rejections: [{ about: 'other', message: 'no' }] })]),
      [taint('old-1')],
    )
    expect(of('bad').after).toMatchObject({ placed: 0, pending: 0 })
    expect(outcome.caveats).toMatchObject([{ id: 'refused', workloads: ['ns/Deployment/bad'] }])
  })

  test('with drift, an evicted pod comes back from the running template', () => {
    const running = aCluster(nodes, [aWorkload('web', { on: ['old-1'] })])
    const pods = running.pods.map((pod) => ({ ...pod, owner: { ...pod.owner, outdated: true } }))
    const drifted = { ...running, pods, workloads: [aWorkload('web', { on: [], replicas: 1, cpu: 64 })] }
    expect(whatIf(drifted, [taint('old-1')]).of('web').after).toMatchObject({ placed: 1, pending: 0 })
  })
})

test('a change between two trees rolls, adds and removes workloads, and leaves equal ones alone', () => {
  const tree = (web, other) => [
    aWorkload('web', { on: ['old-1'], ...web }),
    aWorkload('same', { on: ['new-1'] }),
    other,
  ]
  const base = aCluster(nodes, tree({}, aWorkload('gone', { on: ['new-1'] })))
  const head = { ...base, workloads: tree({ spec: { nodeSelector: { pool: 'new' } } }, aWorkload('added')) }
  const { workloads, evictions, restarts } = finish(simulateChange(base, head))
  expect(workloads.map(({ id, affected, after, down }) => [id.slice(14), affected, after.placed, down])).toEqual([
    ['web', true, 1, undefined],
    ['same', false, 1, undefined],
    ['added', true, 1, undefined],
    ['gone', true, 0, undefined],
  ])
  expect(evictions).toEqual([])
  expect(restarts).toMatchObject([{ pod: 'ns/web-0', replacement: { node: 'new-1' } }])
})

describe('a gang', () => {
  const group = (name, replicas, style = 'Hard') =>
    aWorkload(name, { kind: 'Gang', replicas, controller: { group: name, style } })
  const counts = (workloads, edits = []) =>
    whatIf(aCluster(nodes, workloads), edits).outcome.workloads.map(({ after }) => [after.placed, after.pending])

  test('is placed all or nothing', () => {
    expect(counts([group('a', 5), group('b', 3)])).toEqual([
      [5, 0],
      [3, 0],
    ])
    expect(counts([group('a', 5), group('b', 4)])).toEqual([
      [0, 5],
      [0, 4],
    ])
    expect(counts([group('a', 5), group('b', 1)], [taint('old-1')])).toEqual([
      [0, 5],
      [0, 1],
    ])
  })

  /** Fails where `whatIf` would hang. */
  function settled(workloads, edits) {
    const task = simulate(aCluster(nodes, workloads), planOf(edits))
    for (let turn = 0; turn < 1000; turn++) {
      const { done, value } = task.next()
      if (done) return value.workloads
    }
    throw new Error('it does not settle')
  }

  test('is not placed in part while its groups are being made again', () => {
    const groups = [9, 0].map((priority) =>
      aWorkload(`p${priority}`, {
        kind: 'Gang',
        on: ['old-1', 'new-1', 'new-1'],
        spec: { priority, gracePeriodSeconds: 0 },
      }),
    )
    expect(settled(groups, [taint('old-1')]).map(({ after }) => [after.placed, after.pending])).toEqual([
      [0, 3],
      [0, 3],
    ])
  })

  test('that needs a node which evicts it after a while is in a loop', () => {
    const gang = aWorkload('a', { kind: 'Gang', replicas: 8, spec: { tolerations: [tolerating('retire', 60)] } })
    expect(settled([gang], [taint('old-1')])).toMatchObject([{ loop: { everySeconds: 60, nodes: ['old-1'] } }])
  })

  test('hands its room to its real pods, which wait for it unless it is Soft', () => {
    const member = aWorkload('job', { kind: 'Job', replicas: 6, taskGroup: 'ns/Gang/a' })
    expect(counts([group('a', 6), member])).toEqual([
      [6, 0],
      [6, 0],
    ])
    expect(counts([group('a', 9), member])).toEqual([
      [0, 9],
      [0, 6],
    ])
    expect(counts([group('a', 9, 'Soft'), member])).toEqual([
      [0, 9],
      [6, 0],
    ])
  })
})

test('the other pods of a Job that fails are listed', () => {
  const job = aWorkload('job', { kind: 'Job', on: ['old-1', 'new-1'], controller: { failuresLeft: 0 } })
  expect(whatIf(aCluster(nodes, [job]), [taint('old-1')]).outcome.evictions).toMatchObject([
    { cause: 'taint' },
    { cause: 'job-failed' },
  ])
})

test('nothing that waits for readiness is certain when no running pod is Ready', () => {
  const cluster = aCluster(nodes, [aWorkload('db', { kind: 'StatefulSet', on: ['old-1', 'old-1'] })])
  const unready = { ...cluster, pods: cluster.pods.map((pod) => ({ ...pod, ready: false })) }
  expect([cluster, unready].map((each) => whatIf(each, [taint('old-1')]).of('db').after.certain)).toEqual([true, false])
})

test('a change that only reorders a selector restarts nothing', () => {
  const tree = (nodeSelector) => [aWorkload('web', { on: ['old-1'], spec: { nodeSelector } })]
  const base = aCluster(nodes, tree({ pool: 'old', 'kubernetes.io/hostname': 'old-1' }))
  const head = { ...base, workloads: tree({ 'kubernetes.io/hostname': 'old-1', pool: 'old' }) }
  expect(finish(simulateChange(base, head)).restarts).toEqual([])
})

test('of workloads from files that compete for room, neither is certain; one that can never fit is', () => {
  const workloads = [aWorkload('a', { cpu: 3 }), aWorkload('b', { cpu: 3 }), aWorkload('huge', { cpu: 9 })]
  const { outcome } = whatIf(aCluster([nodes[0]], workloads), [])
  expect(outcome.workloads.map(({ after }) => [after.placed, after.certain])).toEqual([
    [1, false],
    [0, false],
    [0, true],
  ])
})
