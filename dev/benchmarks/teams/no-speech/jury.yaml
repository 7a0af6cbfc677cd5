rules:
  silence:
    drop: talk
