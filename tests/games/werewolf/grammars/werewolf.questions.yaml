slots:
  value: player

werewolf:
  always: [rename]
  ready: [done]
  number: [pick]
