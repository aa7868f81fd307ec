version: 1
title: Falling stones, as a web page, with style
exercise: falling-stones
submission: {form: page}
limits: {time: 4s}
include: [page.yaml]
generate:
  cases: 30
  seed: 1
  points: 4
style: {preset: five-lines, points: 6}
