from-outside: "goal -> (!touch S (touch & !(in ball their-box)))"
