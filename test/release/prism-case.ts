import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as sdk from '@casino/sdk'
import { type ContractOperation, loadContract } from '../../scripts/contract.js'
import { appFolder, setUpApp } from './folders.js'
import { prismParameters } from './prism-parameters.js'
import { withServer } from './serve.js'

// These read their change back, and so notice that a mock saves nothing.
const READ_BACK = ['updateProfile', 'setAutoTransfer']

/** Runs an operation's action. Prism must accept the request, and the SDK must read the reply. */
async function tryOperation(baseUrl: string, operation: ContractOperation): Promise<void> {
  const { operationId, method, path } = operation
  const ownCall = RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}$`, 'i')
  const called: string[] = []
  const violations: string[] = []
  const client = sdk.createCasinoClient({
    baseUrl,
    idempotency: true,
    serverTimeZone: 'America/Sao_Paulo',
    async fetch(request) {
      const response = await fetch(request)
      called.push(`${request.method} ${new URL(request.url).pathname}`)
      // An action may pass over a refusal, so its success alone proves nothing.
      const violation = response.headers.get('sl-violations')
      if (violation || !response.ok) violations.push(violation ?? (await response.clone().text()))
      return response
    },
  })
  client.session.setToken('token')

  const action = Reflect.get(sdk, operationId)
  const failure = await action(client, Reflect.get(prismParameters, operationId)).then(
    () => undefined,
    (error: unknown) => error,
  )
  assert.ok(violations.length === 0, violations.join('\n'))
  const isNotSaved = failure instanceof sdk.CasinoError && failure.reason === 'not-saved'
  if (!(isNotSaved && READ_BACK.includes(operationId))) assert.ifError(failure)
  assert.ok(
    called.some((call) => ownCall.test(call)),
    `${method} ${path} was not called`,
  )
}

/** Every operation of the contract, through the SDK, against Prism's mock of that contract. */
export async function throughPrism(cwd: string): Promise<void> {
  const { document, operations } = await loadContract()
  await setUpApp(cwd, appFolder('prism'), ['--ignore-scripts'])
  writeFileSync(join(cwd, 'contract.json'), JSON.stringify(document))

  const prism = 'node_modules/@stoplight/prism-cli/dist/index.js'
  await withServer(
    [prism, 'mock', 'contract.json', '--errors', '--port', '0'],
    { cwd },
    async (url) => {
      const failures: string[] = []
      for (const operation of operations) {
        await tryOperation(url, operation).catch((error) =>
          failures.push(`${operation.operationId}: ${error}`),
        )
      }
      assert.ok(failures.length === 0, failures.join('\n'))
      console.log(`prism: ${operations.length} operations`)
    },
  )
}
