import '@casino/ui/theme.css'
import type { ReactElement, ReactNode } from 'react'
import { Providers } from './providers'

/** Names an icon, so that the browser asks for none. */
export const metadata = { title: 'Next.js consumer', icons: 'data:,' }

/** The document around every page. */
export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="pt-BR">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  )
}
