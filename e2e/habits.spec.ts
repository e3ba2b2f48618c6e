import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/test.ts'

const TAINT = 'Taint pool spot with retire:NoExecute'
const CORDON = 'Cordon node general-01'

async function pasteCommand(app, command) {
  await app.menu('More edits', 'Paste a kubectl command')
  await app.dialog.getByRole('textbox', { name: 'Command' }).fill(command)
  await app.button('Add to plan').click()
}

test('a reload keeps the plan, the view and the selection, and the token stays out of the address', async ({
  app,
  page,
}) => {
  await app.openExample()
  await app.taint('spot', 'retire:NoExecute')
  await app.find('shop/checkout')
  await app.tab('Matrix')
  expect(page.url()).not.toContain('token')
  await page.reload()
  await app.settled()
  expect(await app.edits()).toEqual([TAINT])
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Matrix')
  await expect(app.details.getByRole('heading', { name: /checkout/ })).toBeVisible()
})

test('two tabs share a plan, and edits that cross are both kept', async ({ app, page, context, expectedNoise }) => {
  expectedNoise.push(/409/)
  await app.openExample()
  const other = app.on(await context.newPage())
  await other.page.goto(page.url())
  await other.settled()
  await pasteCommand(app, 'kubectl cordon general-01')
  await expect.poll(() => other.edits()).toEqual([CORDON])

  const held = new Promise((resolve) => page.route('**/plan', resolve, { times: 1 }))
  await pasteCommand(app, 'kubectl cordon general-02')
  await other.taint('spot', 'retire:NoExecute')
  await (await held).continue()
  const all = [CORDON, TAINT, 'Cordon node general-02']
  await expect.poll(() => app.edits()).toEqual(all)
  await expect.poll(() => other.edits()).toEqual(all)
})

test('a restart loses no edit, not even one made while taintplan was down', async ({
  app,
  page,
  bff,
  expectedNoise,
}) => {
  expectedNoise.push(/net::ERR_|401/)
  await app.openExample()
  await app.taint('spot', 'retire:NoExecute')
  await bff.stop()
  await expect(page.getByText('Disconnected')).toBeVisible()
  await pasteCommand(app, 'kubectl cordon general-01')

  await app.start('--port', new URL(page.url()).port)
  const saved = page.waitForResponse(/\/plan$/)
  await app.button(/^Example cluster 1 edit/).click()
  await saved
  await app.settled()
  expect(await app.edits()).toEqual([TAINT, CORDON])

  await bff.stop()
  await app.start()
  await app.button(/^Example cluster 2 edits/).click()
  await app.settled()
  expect(await app.edits()).toEqual([TAINT, CORDON])
})

test('an autosave that cannot be read is named with its cause, beside those that can', async ({ app, page, bff }) => {
  await app.openExample()
  const saved = page.waitForResponse(/\/plan$/)
  await pasteCommand(app, 'kubectl cordon general-01')
  await saved
  const folder = join(bff.folder, 'taintplan/workspaces/0123456789abcdef')
  mkdirSync(folder)
  writeFileSync(join(folder, 'workspace.json'), '{"version":')
  await page.goto(new URL(page.url()).origin)
  await expect(page.getByRole('region', { name: 'Resume' })).toContainText(`${folder}/workspace.json: it is not JSON`)
  await expect(app.button(/^Example cluster 1 edit/)).toBeVisible()
})

test('edits are switched off, moved, changed, undone, saved and opened', async ({ app, page, bff }) => {
  await app.openExample()
  await app.taint('spot', 'retire:NoExecute')
  await pasteCommand(app, 'kubectl cordon general-01')
  await expect(app.outcome).toContainText(/[1-9]\d* pods evicted/)
  await app.plan.getByRole('checkbox', { name: TAINT }).uncheck()
  await expect(app.outcome).not.toContainText(/[1-9]\d* pods evicted/)
  await page.keyboard.press('Control+z')
  await expect(app.plan.getByRole('checkbox', { name: TAINT })).toBeChecked()

  await app.menu(`Actions for: ${CORDON}`, 'Move up')
  expect(await app.edits()).toEqual([CORDON, TAINT])
  await app.button(TAINT).dragTo(app.button(CORDON))
  expect(await app.edits()).toEqual([TAINT, CORDON])

  await app.button(TAINT).click()
  await app.field('Value').fill('soon')
  await page.keyboard.press('Enter')
  const changed = ['Taint pool spot with retire=soon:NoExecute', CORDON]
  await expect.poll(() => app.edits()).toEqual(changed)

  const file = await app.download(() => app.menu('Plan actions', 'Save the plan file'))
  expect(file.text).toContain('taint: retire=soon:NoExecute')
  await app.menu('Plan actions', 'Clear the plan')
  expect(await app.edits()).toEqual([])

  const path = join(bff.folder, 'plan.yaml')
  writeFileSync(path, `${file.text}  - op: cordon\n    node: long-gone\n`)
  await app.openPlan(path)
  await expect.poll(() => app.edits()).toEqual([...changed, 'Cordon node long-gone'])
  await expect(app.plan).toContainText('Passed over: no node is named "long-gone"')
})

test('the palette selects the best match of each new list, and the arrows move from there', async ({ app, page }) => {
  await app.openExample()
  await page.keyboard.press('/')
  const options = app.dialog.getByRole('option')
  for (const [query, best] of [
    ['kube-system', 'kube-system/'],
    ['spot', 'Pool of'],
    ['shop', 'shop/'],
    ['gpu', 'Pool of'],
  ]) {
    await page.locator('.palette input').fill(query)
    await expect(options.first()).toContainText(best)
    await expect(options.first()).toHaveAttribute('aria-selected', 'true')
    await page.keyboard.press('ArrowDown')
    await expect(options.nth(1)).toHaveAttribute('aria-selected', 'true')
  }
})

test('the keyboard alone plans a taint and tolerates it', async ({ app, page: { keyboard } }) => {
  await app.openExample()
  const choose = async (text) => {
    await keyboard.type(text)
    await expect(app.dialog.getByRole('listbox').getByRole('option', { selected: true })).toContainText(text)
    await keyboard.press('Enter')
  }
  await keyboard.press('/')
  await choose('spot')
  await keyboard.press('t')
  await expect(app.field('Key')).toBeFocused()
  await keyboard.type('retire')
  await keyboard.press('Enter')
  await expect(app.dialog).toBeHidden()

  await keyboard.press('o')
  await choose('data/Deployment/etl')
  await app.field('Key').focus()
  await keyboard.type('retire')
  await keyboard.press('Enter')
  await expect
    .poll(() => app.edits())
    .toEqual([
      'Let data/Deployment/etl tolerate retire="":NoSchedule',
      'Wait for rollouts and evictions',
      'Taint pool spot with retire:NoSchedule',
    ])
  await keyboard.press('4')
  await expect(app.page.getByRole('tab', { selected: true })).toHaveAccessibleName('Findings')
})

test('forms refuse what Kubernetes would, and keep blank seconds apart from 0', async ({ app }) => {
  await app.openExample()
  await app.button('Tolerate').click()
  await app.pick('Workloads', 'ml')
  await app.field('Key').fill('Example.com/x')
  await expect(app.dialog.getByRole('alert')).toContainText('lower-case DNS name')
  await expect(app.button('Add to plan')).toBeDisabled()
  await app.field('Key').fill('x')
  await app.dialog.getByRole('combobox', { name: 'Operator' }).selectOption('Exists')
  await app.dialog.getByRole('radio', { name: 'NoExecute' }).click()
  await app.dialog.getByLabel('Seconds before eviction').fill('0')
  await app.addToPlan()
  expect(await app.edits()).toEqual([
    'Let ml/Deployment/inference tolerate x=*:NoExecute for 0s',
    'Let ml/Deployment/trainer tolerate x=*:NoExecute for 0s',
  ])
  await app.plan.getByRole('button', { name: /^Let ml\/Deployment\/trainer/ }).click()
  await app.dialog.getByLabel('Seconds before eviction').fill('')
  await app.button('Save').click()
  expect((await app.edits())[1]).toBe('Let ml/Deployment/trainer tolerate x=*:NoExecute')
})

test('several things are selected and edited at once, and undone at once', async ({ app }) => {
  await app.openExample()
  await app.button(/^general\b/, app.view).click()
  await app.button(/^gpu\b.*pods/, app.view).click({ modifiers: ['Shift'] })
  await app.button('Add a taint', app.page.getByRole('region', { name: 'Edit the selection' })).click()
  await app.field('Key').fill('retire')
  await app.addToPlan()
  expect(await app.edits()).toEqual([
    'Taint pool general with retire:NoSchedule',
    'Taint pool gpu with retire:NoSchedule',
  ])
  await app.button('Undo').click()
  expect(await app.edits()).toEqual([])
  await app.button('Redo').click()
  expect(await app.edits()).toHaveLength(2)
})

test('a taint that is in place is compared under each effect, and changed in one click', async ({ app, page }) => {
  await app.openExample()
  await app.find('debug=kernel-panic')
  await app.button(/^Compare effects/, app.details).click()
  await expect(page.getByRole('region', { name: 'Under NoExecute' })).toContainText(/\d pods? evicted/)
  await app.dialog.getByRole('radio', { name: 'NoExecute' }).check()
  await app.addToPlan()
  expect(await app.edits()).toEqual([
    expect.stringMatching(/^Remove taint debug=kernel-panic:NoSchedule from node general-\d+$/),
    expect.stringMatching(/^Taint node general-\d+ with debug=kernel-panic:NoExecute$/),
  ])
})

test('the chosen theme outlasts a reload', async ({ app, page }) => {
  await app.start()
  await app.button('Switch theme').click()
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})

test('the last answer stays, marked as old, and a newer edit cancels the work', async ({ app, page }) => {
  await app.openExample()
  await app.taint('spot', 'retire:NoExecute')
  const answer = await app.outcome.locator('.sentence').innerText()
  await page.route('**/outcome', () => undefined)
  await pasteCommand(app, 'kubectl cordon general-01')
  await expect(app.outcome.getByText('Old answer')).toBeVisible()
  await expect(app.outcome.locator('.sentence')).toHaveText(answer)

  const cancelled = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/outcome'))
  await app.button('Undo').click()
  expect((await cancelled).postData()).toContain('cordon')
})
