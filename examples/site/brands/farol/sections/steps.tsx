import { useLocalText } from '@casino/site'
import { Card } from '@casino/ui'
import type { ReactElement } from 'react'

const steps = [
  { 'pt-BR': 'Crie sua conta', en: 'Create your account' },
  { 'pt-BR': 'Defina seus limites', en: 'Set your limits' },
  { 'pt-BR': 'Escolha um jogo', en: 'Choose a game' },
]

/** A home section of the brand's own: `section:steps`. */
export default function Steps(): ReactElement {
  const text = useLocalText()
  return (
    <Card title={text({ 'pt-BR': 'Como começar', en: 'How to start' })}>
      <ol className="farol-steps">
        {steps.map((step) => (
          <li key={step.en}>{text(step)}</li>
        ))}
      </ol>
    </Card>
  )
}
