// `npm run dev`, for the brand that `BRAND` names.
import { dev } from '../build/commands/dev.js'
import { runCommand } from '../build/mistake.js'

await runCommand(() => dev(process.env))
