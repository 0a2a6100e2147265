import { useGameSession } from '@casino/hooks'
import type { Game } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Loaded } from './loaded.js'
import { SignIn } from './sign-in.js'
import { Story } from './story.js'

/** A game in its frame. A visitor signs in first, and the game then opens by itself. */
export function Play({ game, onLeave }: { game: Game; onLeave(): void }): ReactElement {
  const session = useGameSession({ game })
  return (
    <>
      <button type="button" className="button-quiet mb-6" onClick={onLeave}>
        Voltar aos jogos
      </button>
      {session.status === 'idle' ? (
        <SignIn />
      ) : (
        <Story kicker={game.providerName} title={game.name}>
          <Loaded query={{ ...session, refetch: session.retry }}>
            {({ url }) => (
              <iframe
                src={url}
                title={game.name}
                sandbox="allow-scripts allow-forms allow-same-origin"
                className="h-[80dvh] w-full border-2"
              />
            )}
          </Loaded>
        </Story>
      )}
    </>
  )
}
