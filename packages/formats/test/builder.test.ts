import { formatTaint, LIMITS } from '@taintplan/model'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createTrimmer, SnapshotBuilder, snapshotOf } from '../src/index.ts'
import { messagesOf, tolerationsOf } from './helpers.ts'
import { CLUSTER, controller, inFile, liveBuilder, node, object, pod, podSpec, refTo } from './objects.ts'

const api = controller('Deployment', 'api', { replicas: 2 })
const replicaSet = controller('ReplicaSet', 'api-abc', { owner: api, replicas: 2 })
const DEFAULT = { key: 'node.kubernetes.io/not-ready', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 }
const live = (...objects) => liveBuilder(...objects).build().snapshot
const homes = ({ pods }) => Object.fromEntries(pods.map(({ name, workloadId }) => [name, workloadId]))

describe('pods roll up', () => {
  test('through a ReplicaSet, and share a spec and an owner', () => {
    const { workloads, pods } = live(
      api,
      replicaSet,
      pod('a', replicaSet),
      pod('b', replicaSet),
      pod('done', replicaSet, { phase: 'Failed' }),
    )
    expect(workloads.map(({ id }) => id)).toEqual(['shop/Deployment/api'])
    expect(pods.map(({ workloadId }) => workloadId)).toEqual(['shop/Deployment/api', 'shop/Deployment/api'])
    expect(pods[0].spec).toBe(pods[1].spec)
    expect(pods[0].owner).toBe(pods[1].owner)
    expect(pods[0].owner.outdated).toBeUndefined()
  })

  test('to an outdated owner when the template has moved on', () => {
    const { pods } = live(
      controller('Deployment', 'api', { tolerations: [{ key: 'new' }] }),
      replicaSet,
      pod('a', replicaSet),
    )
    expect(pods[0].owner).toMatchObject({ outdated: true, template: { spec: { tolerations: [] } } })
  })

  test('to a Deployment that the input lacks, with a template taken from a pod', () => {
    const orphan = pod('a', replicaSet, {
      labels: { 'pod-template-hash': 'abc' },
      tolerations: [{ key: 'own' }, DEFAULT],
    })
    const [workload] = snapshotOf([orphan]).workloads
    expect(workload).toMatchObject({ id: 'shop/Deployment/api', replicas: 1, deployed: true })
    expect(workload.place).toBeUndefined()
    expect(tolerationsOf(workload)).toEqual(['own=""'])
  })

  test("past an operator's Deployment to the custom resource", () => {
    const pipe = object('camel.apache.org/v1', 'Pipe', 'feed', {})
    const integration = object('camel.apache.org/v1', 'Integration', 'feed', {}, pipe)
    const child = controller('Deployment', 'feed', { owner: integration })
    const set = controller('ReplicaSet', 'feed-1', { owner: child })
    const snapshot = live(pipe, integration, child, set, pod('a', set), pod('b', set))
    expect(snapshot.workloads).toMatchObject([
      { id: 'shop/Pipe/feed', replicas: 2, place: { object: { kind: 'Pipe' } } },
    ])
    expect(snapshot.pods[0].owner.outdated).toBeUndefined()
  })

  test('to their roles, also through the pod that made them', () => {
    const spark = object('sparkoperator.k8s.io/v1beta2', 'SparkApplication', 'etl', { driver: {}, executor: {} })
    const driver = pod('driver', spark, { labels: { 'spark-role': 'driver' } })
    expect(homes(live(spark, driver, pod('exec-1', driver, { labels: { 'spark-role': 'executor' } })))).toEqual({
      driver: 'shop/SparkApplication/etl/driver',
      'exec-1': 'shop/SparkApplication/etl/executor',
    })
  })

  test('to an owner that shows no template, which is then not patched through its children', () => {
    const stack = object('example.com/v1', 'Stack', 'mon', { size: 'large' })
    const [web, db] = [
      controller('Deployment', 'web', { owner: stack }),
      controller('StatefulSet', 'db', { owner: stack }),
    ]
    const snapshot = live(stack, web, db, pod('db-0', db))
    expect(snapshot.workloads.map(({ id, place }) => [id, place])).toEqual([
      ['shop/Stack/mon/db', undefined],
      ['shop/Stack/mon/web', undefined],
    ])
    expect(homes(snapshot)).toEqual({ 'db-0': 'shop/Stack/mon/db' })
  })

  test('to some workload even when owners form a loop', () => {
    const [a, b] = [controller('ReplicaSet', 'a'), controller('ReplicaSet', 'b')]
    const snapshot = live(
      controller('ReplicaSet', 'a', { owner: b }),
      controller('ReplicaSet', 'b', { owner: a }),
      pod('p', a),
    )
    expect(snapshot.workloads.map(({ id }) => id)).toContain(snapshot.pods[0].workloadId)
  })

  test("without the node that a DaemonSet's pod is pinned to", () => {
    const agent = controller('DaemonSet', 'agent')
    const pinned = (name) => {
      const nodeSelectorTerms = [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [name] }] }]
      return pod(name, agent, {
        affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
      })
    }
    const { pods } = live(agent, pinned('n1'), pinned('n2'))
    expect(pods.map(({ daemonNode }) => daemonNode)).toEqual(['n1', 'n2'])
    expect(pods[0].spec).toBe(pods[1].spec)
  })

  test('but a bare or static pod is its own workload, declared without what admission added', () => {
    const { workloads } = live(
      pod('bare', undefined, { tolerations: [DEFAULT, { key: 'later' }] }),
      pod('etcd', node('n1')),
    )
    expect(workloads.map(({ controller, template }) => [controller.static, template.nodeName])).toEqual([
      [false, undefined],
      [true, 'n1'],
    ])
    expect(tolerationsOf(workloads[0])).toEqual(['later=""'])
  })

  test('and siblings that differ keep their own specs', () => {
    const variant = fc.record(
      {
        tolerations: fc.subarray([{ key: 'a' }, { key: 'b', operator: 'Exists' }, DEFAULT]),
        nodeSelector: fc.dictionary(fc.constantFrom('a', 'b'), fc.constantFrom('x', 'y')),
        labels: fc.dictionary(fc.constantFrom('a', 'b'), fc.constantFrom('x', 'y')),
        volumes: fc.subarray([{ emptyDir: {} }, { persistentVolumeClaim: { claimName: 'c' } }]),
        hostNetwork: fc.boolean(),
        containers: fc.subarray([
          { image: 'a', ports: [{ containerPort: 80 }] },
          { image: 'a', resources: { limits: { cpu: 1 } } },
        ]),
      },
      { requiredKeys: [] },
    )
    const property = fc.property(fc.array(variant, { maxLength: 8 }), (variants) => {
      const pods = variants.map((each, n) => pod(`p${n}`, replicaSet, each))
      expect(live(replicaSet, ...pods).pods).toEqual(pods.map((each) => live(replicaSet, each).pods[0]))
    })
    fc.assert(property, { seed: 1 })
  })
})

describe('a watch', () => {
  test('changes nothing by a heartbeat, and only one pod by an event', () => {
    const builder = liveBuilder(api, replicaSet, node('n1'), pod('a', replicaSet), pod('b', replicaSet))
    const before = builder.build().snapshot
    const beat = {
      ...node('n1'),
      status: { conditions: [{ type: 'Ready', status: 'True', lastHeartbeatTime: 'now' }] },
    }
    expect(
      [beat, { ...api, status: { replicas: 1 } }, pod('a', replicaSet)].map(
        (each) => builder.put(each, CLUSTER).changed,
      ),
    ).toEqual([false, false, false])
    expect(builder.put(pod('b', replicaSet, { nodeName: 'n2' }), CLUSTER).changed).toBe(true)
    const after = builder.build().snapshot
    expect(Object.keys(after).filter((key) => after[key] !== before[key])).toEqual(['pods'])
    expect(after.pods.map((each, index) => each === before.pods[index])).toEqual([true, false])
  })

  test('keeps the pods of many owners in order, and counts them for an owner that has no number', () => {
    const owners = ['a', 'b', 'c', 'd'].map((name) => controller('ReplicaSet', name))
    owners.push(object('example.com/v1', 'Thing', 'b', {}))
    const lasting = [...owners, ...owners.map((owner) => pod(`${owner.kind}-${owner.metadata.name}`, owner))]
    const event = fc.tuple(fc.nat(owners.length - 1), fc.nat(2), fc.constantFrom('n1', 'n2', undefined), fc.boolean())
    const property = fc.property(fc.array(event, { maxLength: 20, size: 'max' }), (events) => {
      const builder = liveBuilder(...lasting)
      const present = new Map()
      for (const [owner, ordinal, nodeName, builds] of events) {
        const each = pod(`p-${owner}-${ordinal}`, owners[owner], { nodeName })
        if (nodeName) builder.put(each, CLUSTER)
        else builder.remove(refTo(each))
        present.set(each.metadata.name, nodeName ? [each] : [])
        if (builds) expect(builder.build().snapshot).toEqual(live(...lasting, ...[...present.values()].flat()))
      }
    })
    fc.assert(property, { seed: 3, numRuns: 50 })
  })

  test('ends at the Snapshot of a fresh read, whatever came between', () => {
    const integration = object('camel.apache.org/v1', 'Integration', 'it', {})
    const traits = { toleration: { enabled: true, taints: ['a:NoSchedule'] } }
    const versions = [
      api,
      controller('Deployment', 'api', { nodeSelector: { a: 'b' } }),
      replicaSet,
      integration,
      object('camel.apache.org/v1', 'IntegrationPlatform', 'p', { traits }),
      { apiVersion: 'karpenter.sh/v1', kind: 'NodePool', metadata: { name: 'k' }, spec: {} },
      object('v1', 'Service', 's', { selector: { a: 'b' } }),
      object('v1', 'Service', 's', {}),
      ...['a', 'b'].flatMap((name) => [
        pod(name, replicaSet),
        pod(name),
        pod(name, integration),
        pod(name, replicaSet, { phase: 'Succeeded' }),
      ]),
      ...['n1', 'n2'].flatMap((name) => [
        node(name),
        node(name, { unschedulable: true }, { 'karpenter.sh/nodepool': 'k' }),
      ]),
    ]
    versions.push(
      pod('c', replicaSet),
      pod('c', replicaSet, { nodeName: 'n2' }),
      pod('d', integration),
      pod('e', pod('a')),
    )
    const event = fc.tuple(fc.constantFrom(...versions), fc.constantFrom('put', 'put', 'remove'), fc.boolean())
    const property = fc.property(fc.array(event, { maxLength: 30, size: 'max' }), (events) => {
      const builder = liveBuilder(node('n0'))
      const present = new Map()
      for (const [each, action, builds] of events) {
        const key = JSON.stringify(refTo(each))
        if (action === 'put') builder.put(each, CLUSTER)
        else builder.remove(refTo(each))
        present.set(key, action === 'put' ? each : undefined)
        if (builds) builder.build()
      }
      expect(builder.build().snapshot).toEqual(live(...[...present.values()].filter(Boolean).reverse(), node('n0')))
    })
    fc.assert(property, { seed: 2, numRuns: 200 })
  })
})

describe('files and a cluster', () => {
  test('give the template and place from the file, the rest from the cluster, and drift', () => {
    const builder = liveBuilder(api, replicaSet, pod('a', replicaSet))
    builder.put(
      controller('Deployment', 'api', { tolerations: [{ key: 'new', operator: 'Exists' }] }),
      inFile('api.yaml'),
    )
    builder.put(controller('Deployment', 'next'), inFile('next.yaml'))
    const { snapshot, warnings } = builder.build()
    expect(snapshot.workloads).toMatchObject([
      {
        replicas: 2,
        deployed: true,
        place: { origin: { file: 'api.yaml' } },
        drift: [{ field: 'tolerations', file: 'new=*', cluster: 'none' }],
      },
      { name: 'next', deployed: false },
    ])
    expect(warnings).toEqual([])
  })

  test("keep a node's transient taints and capacity", () => {
    const taints = [{ key: 'node.kubernetes.io/not-ready', effect: 'NoSchedule' }]
    const builder = liveBuilder({ ...node('n1', { taints }), status: { allocatable: { cpu: 2 } } })
    builder.put(node('n1', { taints: [{ key: 'a', effect: 'NoSchedule' }] }), inFile('n1.yaml'))
    const [combined] = builder.build().snapshot.nodes
    expect(combined.taints.map(formatTaint)).toEqual(['a:NoSchedule', 'node.kubernetes.io/not-ready:NoSchedule'])
    expect(combined).toMatchObject({ allocatable: { cpu: 2000 }, drift: [{ field: 'taints' }] })
  })

  test('use the last whole definition of an object, and say so', () => {
    const builder = new SnapshotBuilder()
    const patch = (spec) => object('apps/v1', 'Deployment', 'api', { template: { spec } })
    builder.put(api, inFile('staging.yaml'))
    builder.put(api, inFile('prod.yaml', 7))
    builder.put(patch(podSpec()), inFile('image.yaml'))
    expect(builder.put(patch({ tolerations: [] }), inFile('patch.yaml'))).toMatchObject({
      used: false,
      reason: expect.stringContaining('-k'),
    })
    const message = 'Deployment api is defined more than once; the one at prod.yaml:7 is used'
    expect(builder.build().warnings).toEqual(['staging.yaml', 'image.yaml'].map((file) => ({ file, line: 1, message })))
  })

  test('leave the pods of a dump that has none to be placed', () => {
    expect(snapshotOf([{ ...api, metadata: { ...api.metadata, uid: 'u' } }]).workloads[0].deployed).toBe(false)
  })
})

describe('malformed input', () => {
  test.each([
    [{ tolerations: [{ key: 'a', value: true }] }, 'tolerations.0.value', /boolean true; put it in quotes/],
    [{ tolerations: [{ key: 'a', effect: 'noschedule' }] }, 'tolerations.0.effect', /in that case/],
    [{ tolerations: [{ key: 'a', operator: 'Gt', value: '1' }] }, 'tolerations.0.operator', /1\.35/],
    [{ tolerations: 'all' }, 'tolerations', /must be a list/],
    [{ nodeSelector: { cores: 8 } }, 'nodeSelector.cores', /number 8/],
    [{ overhead: { memory: '1GB' } }, 'overhead.memory', /not a quantity/],
    [{ affinity: [] }, 'affinity', /must be a map/],
  ])('%j is rejected at its field', (spec, path, message) => {
    const [{ rejections }] = snapshotOf([controller('Deployment', 'api', spec)]).workloads
    expect(rejections.map((each) => [each.place.path.join('.'), each.message])).toEqual([
      [`spec.template.spec.${path}`, expect.stringMatching(message)],
    ])
  })

  test('numeric operators are valid where they are switched on, or stored', () => {
    const tolerations = [{ key: 'a', operator: 'Gt', value: '1' }]
    const written = controller('Deployment', 'api', { tolerations })
    expect(
      messagesOf(snapshotOf([written], { features: { TaintTolerationComparisonOperators: true } }).workloads[0]),
    ).toEqual([])
    expect(snapshotOf([written, pod('a', undefined, { tolerations })]).workloads.flatMap(messagesOf)).toEqual([])
  })

  test('a repeated taint is rejected', () => {
    const taints = ['x', 'y'].map((value) => ({ key: 'a', value, effect: 'NoSchedule' }))
    expect(messagesOf(snapshotOf([node('n1', { taints })]).nodes[0])).toEqual([
      expect.stringContaining('unique by key and effect'),
    ])
  })

  test("an object with no name takes its file's, which only a pod template may", () => {
    const nameless = [
      controller('Deployment', undefined),
      object('v1', 'Pod', undefined, { tolerations: [{ key: 'a' }] }),
    ]
    expect(snapshotOf(nameless).workloads.map((each) => [each.id, ...messagesOf(each)])).toEqual([
      ['shop/Deployment/objects', 'a Deployment needs a metadata.name'],
      ['shop/Pod/objects'],
    ])
  })

  test('a count past a limit is refused', () => {
    const builder = new SnapshotBuilder()
    builder.put(controller('Deployment', 'api', { replicas: 2e9 }), inFile('a.yaml', 3))

    expect(builder.build().problems).toMatchObject([
      { file: 'a.yaml', line: 3, message: expect.stringContaining(`limit of ${LIMITS.replicas}`) },
    ])
    const many = Array.from({ length: 6 }, (_, n) => controller('Deployment', `d${n}`, { replicas: LIMITS.replicas }))
    expect(() => snapshotOf(many)).toThrow(`limit of ${LIMITS.pods}`)
  })

  test('__proto__ and constructor are ordinary keys', () => {
    const nodeSelector = JSON.parse('{"__proto__": "a", "constructor": "b"}')
    const written = controller('Deployment', 'constructor', { nodeSelector })
    for (const each of [written, createTrimmer()(written)]) {
      expect(Object.entries(snapshotOf([each]).workloads[0].template.spec.nodeSelector)).toEqual(
        Object.entries(nodeSelector),
      )
    }
  })
})

test('Secrets and ConfigMaps are of no use, and trim to nothing', () => {
  for (const kind of ['Secret', 'ConfigMap']) {
    const secret = { ...object('v1', kind, 'a', undefined, api), data: { tolerations: [{ key: 'a' }] } }
    expect([new SnapshotBuilder().put(secret, CLUSTER).used, createTrimmer()(secret)]).toEqual([false, undefined])
  }
})

test('a pod in a file with no conditions is Ready if it runs, and a cluster’s is not', () => {
  const withStatus = (status) => ({ ...pod('a', replicaSet), spec: { nodeName: 'n1' }, status })
  const readiness = (status) => snapshotOf([api, replicaSet, withStatus(status)]).pods[0].ready
  const unready = { phase: 'Running', conditions: [{ type: 'Ready', status: 'False' }] }
  expect([{ phase: 'Running' }, undefined, { phase: 'Pending' }, unready].map(readiness)).toEqual([
    true,
    true,
    false,
    false,
  ])
  expect(live(api, replicaSet, withStatus({ phase: 'Running' })).pods[0].ready).toBe(false)
})
