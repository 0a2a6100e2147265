- name: sign-in
  tab:
    casino.token: rotated
  device: {}
  opened:
    token: rotated
- name: started deposit
  tab:
    casino.token: rotated
    casino.started-deposit: '{"version":1,"value":{"memberId":"1","amount":5000,"knownOrders":["R20261127001166","R20261122001142","R20261117001118","R20261111001101","R20261104001076","R20261021001063","R20261004001030","R20260828001003"],"payUrl":"https://api.test/__sandbox/cashier/eea5aa65ce86679e994ba945?lang=pt"}}'
  device: {}
  opened:
    - memberId: '1'
      amount: 5000
      knownOrders:
        - R20261127001166
        - R20261122001142
        - R20261117001118
        - R20261111001101
        - R20261104001076
        - R20261021001063
        - R20261004001030
        - R20260828001003
      payUrl: https://api.test/__sandbox/cashier/eea5aa65ce86679e994ba945?lang=pt
- name: unsettled transfer
  tab:
    casino.token: rotated
    casino.unsettled: '{"version":1,"value":[{"id":"4feornbt361","kind":"withdrawal","sentAt":"2026-12-01T15:00:00.000Z","memberId":"1","amount":5000}]}'
  device: {}
  opened:
    - id: 4feornbt361
      kind: withdrawal
      sentAt: 2026-12-01T15:00:00.000Z
      memberId: '1'
      amount: 5000
- name: idle clock
  tab:
    casino.token: rotated
    casino.idle-clock: '{"version":1,"value":{"memberId":"1","times":{"activeAt":1796137199999}}}'
  device: {}
  opened:
    activeAt: 1796137199999
- name: play clock
  tab:
    casino.token: rotated
    casino.play-clock: '{"version":1,"value":{"memberId":"1","times":{"startedAt":1796137199998,"remindedAt":1796137199999}}}'
  device: {}
  opened:
    startedAt: 1796137199998
    remindedAt: 1796137199999
- name: reminder interval
  tab:
    casino.token: rotated
  device:
    casino.reminder-intervals: '{"version":1,"value":{"1":15}}'
  opened: 15
- name: announcements closed for the visit
  tab:
    casino.closed-announcements: '{"version":1,"value":["1"]}'
  device: {}
  opened: false
- name: announcements closed for good
  tab: {}
  device:
    casino.closed-announcements: '{"version":1,"value":["1"]}'
  opened: false
- name: invitation code
  tab: {}
  device:
    casino.invite: ABC123
  opened: ABC123
- name: language
  tab: {}
  device:
    casino.language: en
  opened: en
- name: background
  tab: {}
  device:
    casino.background: https://api.test/__sandbox/pictures/site/background.svg
  opened: https://api.test/__sandbox/pictures/site/background.svg
- name: last reload
  tab:
    casino.reloaded-at: '1796137200000'
  device: {}
  opened: 60000
