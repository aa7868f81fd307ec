version: 1
title: Number baseball, as a console game, with style
exercise: baseball
submission: {form: console}
include: [console.yaml]
generate:
  cases: 100
  seed: 1
  points: 5
style: {preset: woowacourse, points: 3}
