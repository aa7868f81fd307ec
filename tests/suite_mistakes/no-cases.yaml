title: nothing
cases: []
