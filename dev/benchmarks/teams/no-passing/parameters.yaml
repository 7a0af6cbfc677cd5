team:
  search.receivers: 0
