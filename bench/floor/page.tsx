// The least that a page on the site's libraries can be: one call, and the site's first banner.
import type { paths } from '@casino/sdk'
import type { ReactElement } from 'react'
import { createRoot } from 'react-dom/client'
import { BrowserRouter, Link, Route, Routes } from 'react-router'
import {
  createClient,
  QueryClient,
  QueryClientProvider,
  useMutation,
  useQuery,
} from './libraries.js'

const api = createClient<paths>()
const params = { query: { lang: 'pt' } }

function Home(): ReactElement {
  const games = useQuery({
    queryKey: ['games'],
    queryFn: () => api.GET('/api/games/popular', { params }),
  })
  const logout = useMutation({ mutationFn: () => api.POST('/api/auth/logout', { params }) })
  return (
    <div data-part="banner" data-size="hero" data-games={games.status} data-logout={logout.status}>
      <div data-part="banner-body">
        <h2 data-part="banner-title">Boas-vindas ao Aurora</h2>
        <p data-part="banner-text">Slots, crash e mesas ao vivo, com depósito e saque por Pix.</p>
        <Link to="/game">Ver os jogos</Link>
      </div>
      <img data-part="banner-art" src="/banner.svg" alt="" width={480} height={360} />
    </div>
  )
}

createRoot(document.getElementById('root') ?? document.body).render(
  <QueryClientProvider client={new QueryClient()}>
    <BrowserRouter>
      <Routes>
        <Route path="/" element={<Home />} />
      </Routes>
    </BrowserRouter>
  </QueryClientProvider>,
)
