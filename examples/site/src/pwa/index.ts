export { recoverFromMissingChunks } from './recover-from-missing-chunks.js'
export { registerWorker } from './register-worker.js'
export { useHoldReload } from './use-hold-reload.js'
export { type InstallPrompt, useInstallPrompt } from './use-install-prompt.js'
