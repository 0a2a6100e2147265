import { WORDS } from '../pages/words.js'
import { formatMoney } from '../server/language.js'
import { forAnyone, forMember } from '../server/operation.js'
import type { Route } from '../server/route.js'
import { DAY, HOUR, isoTime, startOf, wallTime } from '../world/calendar.js'
import { ANNOUNCEMENTS, SETTLED, SUPPORT, WELCOME } from './texts.js'

const LATEST = 20

/** Support, notifications and announcements. */
export const informationRoutes: Route[] = [
  forAnyone('get', '/api/informationcenter/support', ({ language, listed }) => ({
    data: listed(SUPPORT).map(({ link, [language]: [name, description] }, index) => ({
      id: index + 1,
      name,
      description,
      link,
    })),
  })),

  forMember('get', '/api/informationcenter/notification', ({ member, language, listed }) => {
    const settled = (['deposits', 'withdrawals'] as const).flatMap((list) =>
      member[list].slice(-LATEST).flatMap(({ orderNumber: id, amount, status, settledAt = 0 }) => {
        if (status !== 'completed' && status !== 'failed') return []
        const money = formatMoney(language, amount)
        const content = `<p><strong>${money}</strong> · ${WORDS[language].order} ${id}</p>`
        return [{ id, title: SETTLED[list][status][language], content, at: settledAt }]
      }),
    )
    const [title, content] = WELCOME[language]
    const notices = [...settled, { id: 'welcome', title, content, at: member.createdAt }]
    return {
      data: listed(notices.sort((a, b) => b.at - a.at))
        .slice(0, LATEST)
        .map(({ at, ...notice }) => ({ ...notice, created_at: isoTime(at) })),
    }
  }),

  forAnyone('get', '/api/informationcenter/announcement', ({ world, language, listed }) => ({
    data: listed(ANNOUNCEMENTS).map(({ [language]: [title, content] }, index) => ({
      id: index + 1,
      title,
      content,
      is_popup: index === 0 ? 1 : 0,
      created_at: wallTime(startOf('week', world.now()) - 7 * DAY * index - 14 * HOUR),
    })),
  })),
]
