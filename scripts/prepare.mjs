// npm runs this in its clone when the kit is installed from a git URL, and the packages must then
// be built. pnpm runs it after every install, when they needn't be.
if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  const { tsImport } = await import('tsx/esm/api')
  await tsImport('./packages/build.ts', import.meta.url)
}
