import { type ComponentType, lazy, type ReactElement, Suspense } from 'react'
import { Route, Routes } from 'react-router'
import { HomePage } from '../home/home-page.js'
import { withHome } from '../own/additions.js'
import { Shell } from '../shell/shell.js'
import { CrashedPage } from './crashed-page.js'
import { NotFoundPage } from './not-found-page.js'
import { paths } from './paths.js'
import { RouteBoundary } from './route-boundary.js'
import { routes } from './routes.js'
import { useNavigationEffects } from './use-navigation-effects.js'

function route(path: string, Page: ComponentType, fallback: ReactElement): ReactElement {
  const element = (
    <RouteBoundary key={path} fallback={fallback}>
      <Page />
    </RouteBoundary>
  )
  return <Route key={path} path={path} element={element} />
}

const inShell = [
  route(paths.home, withHome?.(HomePage) ?? HomePage, <CrashedPage />),
  ...routes
    .filter(({ shell = true }) => shell)
    .map(({ path, load }) => route(path, lazy(load), <CrashedPage />)),
  route('*', NotFoundPage, <CrashedPage />),
]

const crashedAlone = (
  <main>
    <CrashedPage />
  </main>
)
const alone = routes
  .filter(({ shell = true }) => !shell)
  .map(({ path, load }) => route(path, lazy(load), crashedAlone))

/** The routes, each behind its own error boundary. */
export function SiteRoutes(): ReactElement {
  useNavigationEffects()
  return (
    <RouteBoundary fallback={crashedAlone}>
      <Suspense>
        <Routes>
          <Route element={<Shell />}>{inShell}</Route>
          {alone}
        </Routes>
      </Suspense>
    </RouteBoundary>
  )
}
