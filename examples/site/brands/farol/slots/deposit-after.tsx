import { useLocalText } from '@casino/site'
import type { ReactElement } from 'react'

/** A line under the deposit form. */
export default function OwnAccount(): ReactElement {
  const text = useLocalText()
  return (
    <p>
      {text({
        'pt-BR': 'Pague com uma conta no seu nome.',
        en: 'Pay from an account in your name.',
      })}
    </p>
  )
}
