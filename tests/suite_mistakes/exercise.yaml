exercise: stack-calculater
cases: [{seed: 1, expect: []}]
