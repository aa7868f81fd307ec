title: pasted
cases: [{expect: []}]
