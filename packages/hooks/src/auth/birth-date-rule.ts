import { cleanTypedText } from '@casino/sdk'
import { type Rule, textRule } from '../forms/rule.js'

const ISO = /^(?<year>\d{4})[-/. ](?<month>\d\d?)[-/. ](?<day>\d\d?)$/
const DAY_FIRST = /^(?<day>\d\d?)[-/. ](?<month>\d\d?)[-/. ](?<year>\d{4})$/
const DIGITS = /^(?<day>\d\d)(?<month>\d\d)(?<year>\d{4})$/

/** Today's calendar date in São Paulo, so that the device's zone can't make anyone older. */
function todayInBrazil(): string {
  return new Date().toLocaleDateString('sv', { timeZone: 'America/Sao_Paulo' })
}

/** A birth date, day first or as `YYYY-MM-DD`, of someone who is 18 on `today`. Gives the latter. */
export function birthDateRule({ today }: { today?: string } = {}): Rule<string> {
  return textRule((text, refuse) => {
    const typed = cleanTypedText(text)
    if (typed === '') return refuse('rule.birth-date.required')

    const {
      year = '',
      month = '',
      day = '',
    } = (ISO.exec(typed) ?? DAY_FIRST.exec(typed) ?? DIGITS.exec(typed))?.groups ?? {}
    const monthAndDay = `${month.padStart(2, '0')}-${day.padStart(2, '0')}`
    const date = `${year}-${monthAndDay}`
    if (year < '1900' || !new Date(date).toJSON()?.startsWith(date))
      return refuse('rule.birth-date.invalid')
    // Compared as text, someone born on 29 February comes of age on 1 March.
    const comesOfAge = `${Number(year) + 18}-${monthAndDay}`
    const adult = comesOfAge.length === 10 && comesOfAge <= (today ?? todayInBrazil())
    return adult ? date : refuse('rule.birth-date.under-age')
  })
}
