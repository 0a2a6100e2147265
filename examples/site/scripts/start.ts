// `npm start`, for the brand that `BRAND` names.
import { start } from '../build/commands/start.js'
import { runCommand } from '../build/mistake.js'

await runCommand(() => start(process.env))
