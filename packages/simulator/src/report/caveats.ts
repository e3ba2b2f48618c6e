import {
  type AppliedStep,
  compareText,
  type Feature,
  finish,
  hasLabels,
  listSome,
  type Pod,
  parseTaint,
  podsByWorkload,
  type Snapshot,
  type Task,
  type Workload,
} from '@taintplan/model'
import { admissionOf } from '../admission/admit.ts'
import { featureState, minorVersion } from '../admission/features.ts'
import { sameMatch } from '../admission/merge.ts'
import { comparesNumbers, isExtended } from '../admission/plugins.ts'
import { append, memoizeOn } from '../cache.ts'
import { tableOf } from '../cluster/node-table.ts'
import { declaredIn, redeclared, workloadsWhere } from '../engine/declarations.ts'
import type { Life } from '../engine/life.ts'
import { sameTemplate } from '../engine/revision.ts'
import type { World } from '../engine/world.ts'
import type { Caveat } from '../outcome.ts'
import { provenances } from '../provenance.ts'
import type { Candidate } from '../scheduler/candidate.ts'
import { gapCaveats } from './gaps.ts'

/** A workload whose next pods matter to the answer. */
interface Subject {
  readonly snapshot: Snapshot
  readonly workload: Workload
  readonly pod: Candidate
}

const unknownState = (snapshot: Snapshot, feature: Feature) => featureState(snapshot, feature) === undefined
const namespaceOf = ({ snapshot, workload }: Subject) => annotatedNamespaces(snapshot).get(workload.namespace)
const annotatedNamespaces = memoizeOn(
  ({ namespaces }: Snapshot) => [namespaces],
  ({ namespaces }) => new Map(namespaces.map((each) => [each.name, each])),
)
const assumeOff = (feature: Feature) => `The input does not show whether ${feature} is on. It is taken to be off.`

/** Whether a running pod has tolerations or a selector that neither its template nor admission accounts for. */
function showsWebhook({ snapshot, workload }: Subject): boolean {
  const running: Pod | undefined = podsByWorkload(snapshot.pods).get(workload.id)?.[0]
  const template = running?.owner?.template
  if (!running || !template) return false
  const { tolerations, nodeSelector } = admissionOf(snapshot).ofSpec(workload, template.spec).spec
  const explained = running.spec.tolerations.every((entry) => tolerations.some((each) => sameMatch(each, entry)))
  return !explained || !hasLabels(nodeSelector, running.spec.nodeSelector)
}

/** Each gives a message when it applies. Workloads with the same message share a caveat. */
const WORKLOAD_DOUBTS: Record<string, (subject: Subject) => string | false | undefined> = {
  'other-scheduler': ({ pod }) =>
    pod.spec.schedulerName && `Scheduler ${pod.spec.schedulerName} is simulated as if it were the default one.`,
  'resource-claims': ({ pod }) =>
    pod.spec.usesResourceClaims && 'Resource claims are not simulated, and may rule out more nodes.',
  'unlocated-volume': ({ pod }) =>
    pod.volumes.unlocated.length > 0 &&
    'The input does not show where some volumes are. A zonal or local one cannot follow its pod.',
  'unknown-class': ({ snapshot, workload }) => {
    const { unknown } = admissionOf(snapshot).ofWorkload(workload)
    return unknown.length > 0 && `The input lacks ${listSome(unknown)}, which may change where pods go.`
  },
  webhook: (subject) =>
    showsWebhook(subject) &&
    'Running pods have tolerations or a node selector that their template lacks, perhaps from a webhook. New pods are simulated without them.',
  'extended-resource-toleration': ({ snapshot, pod }) =>
    pod.demand.needs.some(
      ({ resource: key }) =>
        isExtended(key) &&
        tableOf(snapshot.nodes).taints.has(key) &&
        !pod.spec.tolerations.some((each) => each.key === key),
    ) &&
    unknownState(snapshot, 'ExtendedResourceToleration') &&
    assumeOff('ExtendedResourceToleration'),
  'pod-toleration-restriction': (subject) =>
    Boolean(namespaceOf(subject)?.defaultTolerations ?? namespaceOf(subject)?.allowedTolerations) &&
    unknownState(subject.snapshot, 'PodTolerationRestriction') &&
    assumeOff('PodTolerationRestriction'),
  'pod-node-selector': (subject) =>
    namespaceOf(subject)?.nodeSelector &&
    unknownState(subject.snapshot, 'PodNodeSelector') &&
    assumeOff('PodNodeSelector'),
  'comparison-operators': ({ snapshot, pod }) =>
    pod.spec.tolerations.some(comparesNumbers) &&
    unknownState(snapshot, 'TaintTolerationComparisonOperators') &&
    'Lt and Gt tolerations are taken to work. They need the TaintTolerationComparisonOperators gate.',
}

const SUBJECTS_BETWEEN_YIELDS = 200

function* doubtsAbout(subjects: readonly Subject[]): Task<Caveat[]> {
  const doubts = Object.entries(WORKLOAD_DOUBTS).map(([id, ask]) => ({
    id,
    ask,
    byMessage: new Map<string, string[]>(),
  }))
  for (const [turn, subject] of subjects.entries()) {
    for (const { ask, byMessage } of doubts) {
      const message = ask(subject)
      if (message) append(byMessage, message, subject.workload.id)
    }
    if (turn % SUBJECTS_BETWEEN_YIELDS === 0) yield
  }
  return doubts.flatMap(({ id, byMessage }) =>
    [...byMessage].map(([message, workloads]) => ({ id, message, workloads: workloads.sort(compareText) })),
  )
}

function doubtsAboutCluster(snapshot: Snapshot, placesPods: boolean): Caveat[] {
  const version = minorVersion(snapshot) ?? 34
  const doubts = {
    'no-nodes':
      snapshot.nodes.length === 0 &&
      'The input has no nodes, so no pod is placed. Add a cluster, a dump or a sketched pool.',
    'unknown-room':
      placesPods &&
      !tableOf(snapshot.nodes).layout.unknownRoom.isEmpty() &&
      'Some nodes do not say how much room they have. They are taken to have enough.',
    version:
      placesPods &&
      (version < 34 || version > 35) &&
      `The rules are those of Kubernetes 1.34 and 1.35, and this cluster runs ${snapshot.kubernetesVersion}.`,
  }
  return [
    ...Object.entries(doubts).flatMap(([id, message]) => (message ? [{ id, message }] : [])),
    ...gapCaveats(snapshot.gaps),
  ]
}

export function explanationCaveats(snapshot: Snapshot, workload: Workload, pod: Candidate): Caveat[] {
  return [...doubtsAboutCluster(snapshot, true), ...finish(doubtsAbout([{ snapshot, workload, pod }]))]
}

const RECONCILED =
  /^node\.kubernetes\.io\/(not-ready|unreachable|unschedulable|network-unavailable|(memory|disk|pid)-pressure)$/

/** The API server has not been seen to accept it. */
const isUnproven = ({ rejections, deployed }: Workload) => rejections !== undefined || !deployed
const unprovenIn = workloadsWhere(isUnproven)

export function* outcomeCaveats(
  world: World,
  steps: readonly AppliedStep[],
  waitsFor: ReadonlyMap<Life, string>,
): Task<Caveat[]> {
  const { snapshot, base } = world
  const keepers = [...world.keepers.values()].filter(({ history }) => history.affected)
  const subjects = keepers.flatMap(({ workload, history }) => {
    const pod = history.entrants.at(-1)?.candidate
    return pod ? [{ snapshot, workload, pod }] : []
  })
  const guessed = provenances.get(base.pods)?.guessed
  const edited = redeclared(base.workloads, snapshot.workloads)
  const isRefused = (workload: Workload) => admissionOf(snapshot).ofWorkload(workload).refusals.length > 0

  const isRetemplated = ({ id, template }: Workload) =>
    !sameTemplate(declaredIn(base.workloads, id)?.template ?? template, template)
  const listed: [string, string, string[]][] = [
    [
      'refused',
      'The API server would refuse these workloads or their pods, so they make no new ones.',
      [
        ...new Set(
          [
            ...unprovenIn(snapshot.workloads).filter(isRefused),
            ...keepers
              .filter(({ current, missing, rolling }) => (missing > 0 || rolling) && current.blueprint().refusal)
              .map(({ workload }) => workload),
          ].map(({ id }) => id),
        ),
      ],
    ],
    [
      'assumed-pods',
      'The input shows no running pods for these workloads, so the simulator placed them. Real ones may be on other nodes.',
      keepers.map(({ workload }) => workload.id).filter((id) => guessed?.has(id)),
    ],
    [
      'unfollowed-rollout',
      'The plan changes the pod template of these workloads, which restarts their pods wherever they run.',
      snapshot.nodes.length > 0 ? [] : edited.filter(isRetemplated).map(({ id }) => id),
    ],
    [
      'never-ready',
      'No running pod of these workloads is Ready. Their new pods are taken to become so.',
      keepers.filter(({ history }) => history.wasAllUnready && history.landings).map(({ workload }) => workload.id),
    ],
    [
      'running-timers',
      'These workloads have eviction timers that were already running, since a time that the input does not give. They may fire sooner.',
      [...world.unknownTimers],
    ],
    [
      'autoscaler',
      'Pods that wait for a pool to grow stay Pending here. How soon a node comes is up to the autoscaler.',
      keepers
        .filter(({ history }) => history.entrants.some((life) => waitsFor.has(life)))
        .map(({ workload }) => workload.id),
    ],
  ]
  const managed = steps
    .flatMap(({ edits }) => edits)
    .flatMap(({ edit }) => (edit.op === 'taint' && RECONCILED.test(parseTaint(edit.taint).key) ? [edit.taint] : []))
  return [
    ...doubtsAboutCluster(snapshot, subjects.length > 0),
    ...listed.flatMap(([id, message, workloads]) =>
      workloads.length > 0 ? [{ id, message, workloads: workloads.sort(compareText) }] : [],
    ),
    ...(yield* doubtsAbout(subjects)),
    ...[...new Set(managed)].map((taint) => ({
      id: 'managed-taint',
      message: `Kubernetes takes ${taint} off a healthy node again. Here it stays.`,
    })),
  ]
}
