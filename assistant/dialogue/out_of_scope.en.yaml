talk: [what a lovely day]
