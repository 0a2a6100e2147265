import { cleanTypedText } from '../values/typed-text.js'

const PARAMETER = 'invite'

/** The address of a registration page, with an inviter's code in its `invite` parameter. */
export function createInviteLink(registrationUrl: string | URL, code: string): string {
  const link = new URL(registrationUrl)
  link.searchParams.set(PARAMETER, code)
  return link.href
}

/** The code in an invite link, a path or a query string. What can't be a code counts as none. */
export function readInviteCode(link: string): string | undefined {
  const query = /\?([^#]*)/.exec(link)?.[1]
  const code = cleanTypedText(new URLSearchParams(query).get(PARAMETER) ?? '')
  return /^[\w-]{1,64}$/.test(code) ? code : undefined
}
