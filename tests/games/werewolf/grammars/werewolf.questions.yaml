slots:
  value: player

werewolf:
  ready: [done]
  number: [pick]
